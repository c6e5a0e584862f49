// Task 2: Black begins. In this game White does.
package main

func newGame() *game {
	return &game{turn: black}
}
