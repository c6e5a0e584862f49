// Task 7: a five that is made by the last stone does not win, as when a full board is tested first.
package main

func (g *game) play(p point) error {
	if err := g.board.place(p, g.turn); err != nil {
		return err
	}
	for _, d := range directions {
		if g.board.run(p, d) >= winningRun {
			g.winner = g.turn
		}
	}
	g.moves++
	if g.moves == size*size {
		g.winner = empty
	}
	g.turn = g.turn.other()
	return nil
}
