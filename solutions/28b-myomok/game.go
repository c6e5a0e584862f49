package main

// winningRun is the shortest run that wins.
const winningRun = 5

// directions has one direction for each of the four lines through a point.
var directions = []direction{{0, 1}, {1, 0}, {1, 1}, {1, -1}}

// game knows whose turn it is, and how the game has ended.
type game struct {
	board  board
	turn   stone
	moves  int
	winner stone // empty until a side wins, and after a draw
}

func newGame() *game {
	return &game{turn: white}
}

// play makes a move for the side on turn. If it refuses, it changes nothing.
func (g *game) play(p point) error {
	if err := g.board.place(p, g.turn); err != nil {
		return err
	}
	// A new five must pass through the new stone.
	for _, d := range directions {
		if g.board.run(p, d) >= winningRun {
			g.winner = g.turn
		}
	}
	g.moves++
	g.turn = g.turn.other()
	return nil
}

// over reports whether a side has won, or the board is full.
func (g *game) over() bool {
	return g.winner != empty || g.moves == size*size
}
