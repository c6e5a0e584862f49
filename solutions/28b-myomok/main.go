// Myomok is five in a row for two people at one keyboard. Only this file reads
// and prints: the rules are in board.go and game.go.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"

	ask "hanpan/solutions/10-ask"
)

const menu = "\nOmok\n1 Play   2 Rules   3 Quit\nYour choice: "

const rules = `Rules: take turns to put a stone on an empty point. White begins.
Five or more in a row win: across, down or along a diagonal.
A full board with no winner is a draw.`

// The menu's choices.
const (
	choicePlay  = 1
	choiceRules = 2
	choiceQuit  = 3
)

func main() {
	in := bufio.NewReader(os.Stdin)
	for {
		choice, err := ask.Number(in, os.Stdout, menu, choicePlay, choiceQuit)
		if err != nil {
			return // the input has ended
		}
		switch choice {
		case choicePlay:
			if err := playGame(in); err != nil {
				return
			}
		case choiceRules:
			fmt.Println(rules)
		case choiceQuit:
			return
		}
	}
}

// playGame plays one game. It returns an error if the input ends first.
func playGame(in *bufio.Reader) error {
	g := newGame()
	fmt.Print(g.board.picture())
	for !g.over() {
		fmt.Println("Turn:", g.turn)
		if err := takeTurn(in, g); err != nil {
			return err
		}
		fmt.Print(g.board.picture())
	}
	fmt.Println("Winner:", g.winner)
	return nil
}

// takeTurn asks until the game accepts a move.
func takeTurn(in *bufio.Reader, g *game) error {
	for {
		line, err := ask.Line(in, os.Stdout, "Row and column? ")
		if err != nil {
			return err
		}
		p, err := parsePoint(line)
		if err == nil {
			err = g.play(p)
		}
		if err == nil {
			return nil
		}
		fmt.Println("Refused:", err)
	}
}

// parsePoint reads a row and a column. Whether the point is on the board is
// for the board to say.
func parsePoint(text string) (point, error) {
	fields := strings.Fields(text)
	if len(fields) == 2 {
		row, rowErr := strconv.Atoi(fields[0])
		col, colErr := strconv.Atoi(fields[1])
		if rowErr == nil && colErr == nil {
			return point{row, col}, nil
		}
	}
	return point{}, fmt.Errorf("%q is not two numbers, such as 4 5", text)
}
