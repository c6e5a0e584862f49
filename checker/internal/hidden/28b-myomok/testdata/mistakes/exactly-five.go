// Task 5: six in a row do not win, as with == 5 in place of >= 5.
package main

func (g *game) play(p point) error {
	if err := g.board.place(p, g.turn); err != nil {
		return err
	}
	for _, d := range directions {
		if g.board.run(p, d) == winningRun {
			g.winner = g.turn
		}
	}
	g.moves++
	g.turn = g.turn.other()
	return nil
}
