// Task 5: the win is given to the wrong side, as when the turn has passed on before the winner is noted.
package main

func (g *game) play(p point) error {
	if err := g.board.place(p, g.turn); err != nil {
		return err
	}
	for _, d := range directions {
		if g.board.run(p, d) >= winningRun {
			g.winner = g.turn.other()
		}
	}
	g.moves++
	g.turn = g.turn.other()
	return nil
}
