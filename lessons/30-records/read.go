// Given: a whole record, read in and played through.

package records

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	grid "hanpan/lessons/26-grid"
	renju "hanpan/lessons/29-renju"
)

// MaxBytes is the size of the largest record that Read takes.
const MaxBytes = 8 << 20

// Read reads the main line of the first game in r, and returns the game after
// its last move. A record that names no known rule set is played under rules.
// A fault in the record is returned as an *Error.
func Read(r io.Reader, rules renju.Rules) (*renju.Game, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("the file is over %d MiB, which is too large for a record", MaxBytes>>20)
	}
	text := strings.TrimPrefix(string(data), "\ufeff")
	props, err := mainLine(text)
	if err != nil {
		return nil, err
	}

	// SGF lets properties come in any order, but the size depends on the
	// rules, and the stones on the size.
	replay := replay{start: renju.View{Rules: rules}}
	for _, pass := range []func(Property) error{replay.readKind, replay.readSize, replay.readStones} {
		for _, prop := range props {
			if err := pass(prop.Property); err != nil {
				return nil, faultAt(text, prop.at, fmt.Errorf("%s: %w", brief(prop.Property), err))
			}
		}
	}
	return replay.begin(), nil
}

// brief returns the start of a property, in a form that is safe to print.
func brief(prop Property) string {
	quoted := fmt.Sprintf("%.20q", prop.Values[0])
	return prop.Name + "[" + quoted[1:len(quoted)-1] + "]"
}

// replay builds a game from properties, and ignores those it does not know.
type replay struct {
	start renju.View
	game  *renju.Game // nil until the first move
}

func (r *replay) readKind(prop Property) error {
	value := strings.TrimSpace(prop.Values[0])
	switch prop.Name {
	case "GM":
		if value != "4" {
			return errors.New("this is a record of another game: omok is GM[4]")
		}
	case "FF":
		if version, err := strconv.Atoi(value); err != nil || version < 1 || version > 4 {
			return errors.New("only versions 1 to 4 of SGF can be read")
		}
	case "RU":
		if rules, err := renju.ParseRules(value); err == nil {
			r.start.Rules = rules
		}
	}
	return nil
}

func (r *replay) readSize(prop Property) error {
	if prop.Name != "SZ" {
		return nil
	}
	width, height, both := strings.Cut(strings.TrimSpace(prop.Values[0]), ":")
	size, err := strconv.Atoi(width)
	if err != nil || (both && height != width) {
		return errors.New("a board is square, and its size is a number")
	}
	if err := r.start.Rules.CheckSize(size); err != nil {
		return err
	}
	r.start.Board = grid.New(size)
	return nil
}

func (r *replay) readStones(prop Property) error {
	switch prop.Name {
	case "B":
		return r.play(grid.Black, prop.Values)
	case "W":
		return r.play(grid.White, prop.Values)
	case "AB":
		return r.setUp(grid.Black, prop.Values)
	case "AW":
		return r.setUp(grid.White, prop.Values)
	case "AE":
		return r.setUp(grid.Empty, prop.Values)
	case "PL":
		r.start.Turn = map[string]grid.Stone{"B": grid.Black, "W": grid.White}[prop.Values[0]]
	}
	return nil
}

func (r *replay) play(s grid.Stone, values []string) error {
	if len(values) > 1 {
		return errors.New("a move has one point")
	}
	if values[0] == "" {
		return nil // Some programs end a record with a pass.
	}
	if r.game == nil {
		r.start.Turn = s
	}
	game := r.begin()
	p, err := r.point(values[0])
	if err != nil {
		return err
	}
	if s != game.Turn() && !game.Over() {
		return fmt.Errorf("it is %v's turn, and omok has no passing", game.Turn())
	}
	if _, err := game.Play(p); err != nil {
		return fmt.Errorf("%w (%v rules)", errors.Unwrap(err), game.Rules())
	}
	return nil
}

// setUp puts s on each value: a point, or a rectangle such as "aa:cc".
func (r *replay) setUp(s grid.Stone, values []string) error {
	if r.game != nil {
		return errors.New("stones can be set up only before the first move")
	}
	for _, value := range values {
		first, last, isRectangle := strings.Cut(value, ":")
		if !isRectangle {
			last = first
		}
		from, err := r.point(first)
		if err != nil {
			return err
		}
		to, err := r.point(last)
		if err != nil {
			return err
		}
		for row := min(from.Row, to.Row); row <= max(from.Row, to.Row); row++ {
			for col := min(from.Col, to.Col); col <= max(from.Col, to.Col); col++ {
				r.board().Set(grid.Point{Row: row, Col: col}, s)
			}
		}
	}
	if slices.Contains(r.start.Winners(), s) {
		return errors.New("the stones that are set up have won already, so there is no game to play")
	}
	return nil
}

func (r *replay) point(text string) (grid.Point, error) {
	size := len(r.board())
	p, ok := ParsePoint(strings.TrimSpace(text), size)
	if !ok {
		return p, fmt.Errorf("a point on this board is two letters from a to %c", 'a'+size-1)
	}
	return p, nil
}

// board returns the starting board, of the usual size if the record gave none.
func (r *replay) board() grid.Board {
	if r.start.Board == nil {
		r.start.Board = grid.New(r.start.Rules.Size())
	}
	return r.start.Board
}

// begin returns the game, which it starts if no move has.
func (r *replay) begin() *renju.Game {
	if r.game == nil {
		r.start.Board = r.board()
		if r.start.Turn == grid.Empty {
			r.start.Turn = usualTurn(r.start.Rules, r.start.Board)
		}
		r.game = r.start.Game()
	}
	return r.game
}
