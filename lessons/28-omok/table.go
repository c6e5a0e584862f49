// Given: the game at a keyboard, a line of text for each move.

package omok

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	ask "hanpan/lessons/10-ask"
	grid "hanpan/lessons/26-grid"
)

const simpleRules = `Two people take turns to put a stone on an empty point. White begins.
Five or more in a row win: across, down or along a diagonal.
A full board with no winner is a draw.
`

// Table is a game and those who sit at it.
type Table struct {
	Game *Game
	// Computer chooses the moves of ComputerSide. Leave both out for two people.
	Computer     func() (grid.Point, error)
	ComputerSide grid.Stone
	// Lettered draws and names the points as in h8, not by row and column.
	Lettered bool
	// Changed, unless it is nil, is called after each move and each undo.
	Changed func()
}

// Menu shows the simple game's rules and a menu, and plays if it is asked to.
func (t Table) Menu(in *bufio.Reader, out io.Writer) error {
	fmt.Fprint(out, "Omok (오목): five in a row\n\n", simpleRules)
	for {
		choice, err := ask.Number(in, out, "\n1 Play   2 Rules   3 Quit\nYour choice: ", 1, 3)
		if err != nil {
			return leave(out, err)
		}
		switch choice {
		case 1:
			return t.Run(in, out)
		case 2:
			fmt.Fprint(out, "\n", simpleRules)
		default:
			return nil
		}
	}
}

// Run plays until the game is over, a player quits or the input ends.
func (t Table) Run(in *bufio.Reader, out io.Writer) error {
	fmt.Fprintln(out, "\n"+t.help())
	for !t.Game.Over() {
		var err error
		if t.Game.Turn() == t.ComputerSide {
			err = t.computerTurn(out)
		} else {
			err = t.personTurn(in, out)
		}
		if err != nil {
			return leave(out, err)
		}
		if t.Changed != nil {
			t.Changed()
		}
	}
	t.draw(out)
	if winner, line := t.Game.Winner(); winner != grid.Empty {
		fmt.Fprintf(out, "%v wins, from %s to %s.\n", winner, t.name(line[0]), t.name(line[len(line)-1]))
	} else {
		fmt.Fprintf(out, "It is a draw: %v has no point left to play.\n", t.Game.Turn())
	}
	return nil
}

// leave turns the end of the input, which is no fault, into a goodbye.
func leave(out io.Writer, err error) error {
	if errors.Is(err, io.EOF) {
		fmt.Fprintln(out, "\nGoodbye.")
		return nil
	}
	return err
}

func (t Table) computerTurn(out io.Writer) error {
	p, err := t.Computer()
	if err != nil {
		return err
	}
	if _, err := t.Game.Play(p); err != nil {
		return fmt.Errorf("the computer's move was refused: %w", err)
	}
	if t.Game.Turn() == t.ComputerSide {
		return errors.New("the computer's move did not pass the turn on: look at Game.Play")
	}
	fmt.Fprintf(out, "%v plays %s.\n", t.ComputerSide, t.name(p))
	return nil
}

// personTurn asks until a move or an undo succeeds. Quitting returns io.EOF.
func (t Table) personTurn(in *bufio.Reader, out io.Writer) error {
	t.draw(out)
	for {
		answer, err := t.readAnswer(in, out)
		if err != nil {
			return err
		}
		switch answer {
		case "quit", "q":
			return io.EOF
		case "undo", "u":
			err = t.undo()
		default:
			err = t.move(answer)
		}
		if err == nil {
			return nil
		}
		// The player knows which point they typed, so the bare reason will do.
		for errors.Unwrap(err) != nil {
			err = errors.Unwrap(err)
		}
		fmt.Fprintf(out, "Refused: %v.\n", err)
		if errors.Is(err, ErrNotPoint) {
			fmt.Fprintln(out, t.help())
		}
	}
}

// readAnswer returns what the person types. A number alone is a row, so it
// asks for the column too, and returns the two as one line.
func (t Table) readAnswer(in *bufio.Reader, out io.Writer) (string, error) {
	first, err := ask.Line(in, out, fmt.Sprintf("%v to move: ", t.Game.Turn()))
	if _, notNumber := strconv.Atoi(first); err != nil || notNumber != nil {
		return first, err
	}
	second, err := ask.Line(in, out, "Column: ")
	if err != nil || slices.Contains([]string{"quit", "q", "undo", "u"}, second) {
		return second, err
	}
	return first + " " + second, nil
}

func (t Table) move(text string) error {
	p, err := ParseRowCol(text)
	if err != nil && t.Lettered {
		p, err = ParseName(strings.ReplaceAll(text, " ", ""), t.Game.Size())
	}
	if err != nil {
		return err
	}
	_, err = t.Game.Play(p)
	return err
}

// undo takes back a person's latest move, with the computer's reply to it.
func (t Table) undo() error {
	for i, m := range slices.Backward(t.Game.Moves()) {
		if m.Stone == t.ComputerSide {
			continue
		}
		for range len(t.Game.Moves()) - i {
			if err := t.Game.Undo(); err != nil {
				return err
			}
		}
		return nil
	}
	return ErrNoMoves
}

func (t Table) help() string {
	if t.Lettered {
		middle := grid.Point{Row: t.Game.Size() / 2, Col: t.Game.Size() / 2}
		return fmt.Sprintf("Type a point such as %s (or row and column from 0: %d %d), undo or quit.",
			t.name(middle), middle.Row, middle.Col)
	}
	return "Type a row and a column such as 4 5 (on one line or two), undo or quit."
}

func (t Table) name(p grid.Point) string {
	if t.Lettered {
		return Name(p, t.Game.Size())
	}
	return p.String()
}

func (t Table) draw(out io.Writer) {
	if !t.Lettered {
		fmt.Fprint(out, "\n", t.Game.Board().Draw())
		return
	}
	var marked []grid.Point
	if _, line := t.Game.Winner(); line != nil {
		marked = line
	} else if last, ok := t.Game.Last(); ok {
		marked = append(marked, last.Point)
	}
	fmt.Fprint(out, "\n", DrawLettered(t.Game.Board(), marked))
}

// DrawLettered returns a picture of the board with letters for the columns,
// row 1 at the bottom, and the marked points in round brackets.
func DrawLettered(b grid.Board, marked []grid.Point) string {
	var picture strings.Builder
	for row := range b {
		line := fmt.Sprintf("%2d ", len(b)-row)
		for col, s := range b[row] {
			format := " %s "
			if slices.Contains(marked, grid.Point{Row: row, Col: col}) {
				format = "(%s)"
			}
			line += fmt.Sprintf(format, s.Letter())
		}
		fmt.Fprintln(&picture, strings.TrimRight(line, " "))
	}
	picture.WriteString("  ")
	for col := range b {
		fmt.Fprintf(&picture, "%3c", 'a'+col)
	}
	return picture.String() + "\n"
}
