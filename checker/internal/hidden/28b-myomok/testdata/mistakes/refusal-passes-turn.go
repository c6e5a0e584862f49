// Task 4: a refused move passes the turn on, as when the turn changes before the error is looked at.
package main

func (g *game) play(p point) error {
	if err := g.board.place(p, g.turn); err != nil {
		g.turn = g.turn.other()
		return err
	}
	for _, d := range directions {
		if g.board.run(p, d) >= winningRun {
			g.winner = g.turn
		}
	}
	g.moves++
	g.turn = g.turn.other()
	return nil
}
