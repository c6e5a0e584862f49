package omok

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"hanpan/internal/games/prompt"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	game "hanpan/solutions/28-omok"
)

const simpleRules lang.Message = `Two people take turns to put a stone on an empty point. White begins.
Five or more in a row win: across, down or along a diagonal.
A full board with no winner is a draw.`

const undoWords lang.Message = "u, undo{#typed}"

// console is the dialogue of lesson 28's Table, in the reader's language. Quitting counts as the end of the input.
type console struct {
	prompt.Console
	table game.Table
}

func (c console) menu() error {
	c.Say("Omok (오목): five in a row\n\n{rules}", simpleRules)
	for {
		switch choice, err := c.Number("\n1 Play   2 Rules   3 Quit\nYour choice: ", 1, 3); {
		case err != nil:
			return c.Leave(err)
		case choice == 1:
			return c.play()
		case choice == 3:
			return nil
		}
		c.Say("\n{rules}", simpleRules)
	}
}

func (c console) play() error {
	g := c.table.Game
	c.Say("\n{help}", c.help())
	for !g.Over() {
		turn := c.personTurn
		if g.Turn() == c.table.ComputerSide {
			turn = c.computerTurn
		}
		if err := turn(); err != nil {
			return c.Leave(err)
		}
		if c.table.Changed != nil {
			c.table.Changed()
		}
	}
	c.draw()
	if winner, line := g.Winner(); winner != grid.Empty {
		c.Say("{side} wins, from {first} to {last}.", Side(winner), c.name(line[0]), c.name(line[len(line)-1]))
	} else {
		c.Say("It is a draw: {side} has no point left to play.", Side(g.Turn()))
	}
	return nil
}

func (c console) computerTurn() error {
	p, err := c.table.Computer()
	if err == nil {
		_, err = c.table.Game.Play(p)
	}
	if err == nil {
		c.Say("{side} plays {point}.", Side(c.table.ComputerSide), c.name(p))
	}
	return err
}

func (c console) personTurn() error {
	c.draw()
	for {
		answer, err := c.answer()
		switch {
		case err != nil:
			return err
		case prompt.Is(answer, prompt.Quit):
			return io.EOF
		case prompt.Is(answer, undoWords):
			err = c.undo()
		default:
			err = c.move(answer)
		}
		if err == nil {
			return nil
		}
		for errors.Unwrap(err) != nil {
			err = errors.Unwrap(err)
		}
		c.Say("Refused: {reason}.", Reword(err))
		if errors.Is(err, game.ErrNotPoint) {
			c.Say(c.help())
		}
	}
}

// answer asks for the column too, if it is given only a row.
func (c console) answer() (string, error) {
	first, err := c.Line(lang.With("{side} to move: ", Side(c.table.Game.Turn())))
	if _, notNumber := strconv.Atoi(first); err != nil || notNumber != nil {
		return first, err
	}
	second, err := c.Line("Column: ")
	if err != nil || prompt.Is(second, prompt.Quit) || prompt.Is(second, undoWords) {
		return second, err
	}
	return first + " " + second, nil
}

func (c console) move(text string) error {
	p, err := game.ParseRowCol(text)
	if err != nil && c.table.Lettered {
		p, err = game.ParseName(strings.ReplaceAll(text, " ", ""), c.table.Game.Size())
	}
	if err == nil {
		_, err = c.table.Game.Play(p)
	}
	return err
}

// undo takes back the latest move of a person, and the computer's since.
func (c console) undo() error {
	moves := c.table.Game.Moves()
	for i, m := range slices.Backward(moves) {
		if m.Stone != c.table.ComputerSide {
			for range moves[i:] {
				_ = c.table.Game.Undo() // The moves are counted.
			}
			return nil
		}
	}
	return game.ErrNoMoves
}

func (c console) help() lang.Message {
	if !c.table.Lettered {
		return "Type a row and a column such as 4 5 (on one line or two), undo or quit."
	}
	middle := c.table.Game.Size() / 2
	return lang.With("Type a point such as {point} (or row and column from 0: {row} {column}), undo or quit.",
		c.name(grid.Point{Row: middle, Col: middle}), middle, middle)
}

func (c console) name(p grid.Point) string {
	if c.table.Lettered {
		return game.Name(p, c.table.Game.Size())
	}
	return p.String()
}

func (c console) draw() {
	g := c.table.Game
	if !c.table.Lettered {
		fmt.Fprint(c.Out, "\n", g.Board().Draw())
		return
	}
	_, marked := g.Winner()
	if last, ok := g.Last(); ok && marked == nil {
		marked = []grid.Point{last.Point}
	}
	fmt.Fprint(c.Out, "\n", game.DrawLettered(g.Board(), marked))
}
