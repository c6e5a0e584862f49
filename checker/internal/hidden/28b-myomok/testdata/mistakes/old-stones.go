// Task 8: a new game still has stones of the last one, as when the board is made only once.
package main

var kept game

func newGame() *game {
	kept.turn, kept.moves, kept.winner = white, 0, empty
	return &kept
}
