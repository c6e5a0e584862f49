// Given: the rule sets' names, and the questions that need no recursion.

package renju

import (
	"errors"
	"fmt"
	"strings"

	grid "hanpan/lessons/26-grid"
	five "hanpan/lessons/27-five"
	omok "hanpan/lessons/28-omok"
)

// The reasons for which Forbid refuses a move.
var (
	ErrOverline    = errors.New("six or more in a row are forbidden")
	ErrDoubleFour  = errors.New("a double four is forbidden")
	ErrDoubleThree = errors.New("a double three is forbidden")
)

// Rules is one of the five rule sets.
type Rules int

// The zero Rules is Freestyle.
const (
	Freestyle Rules = iota
	Simple
	Standard
	Korean
	Renju
)

// The sizes that a board may have, under every rule set but Simple.
const (
	MinSize     = 5
	DefaultSize = 15
	MaxSize     = 20
)

var names = [...]string{"freestyle", "simple", "standard", "korean", "renju"}

// All returns the rule sets.
func All() []Rules {
	return []Rules{Freestyle, Simple, Standard, Korean, Renju}
}

// String returns the rule set's name, in lower case.
func (r Rules) String() string {
	if r < 0 || int(r) >= len(names) {
		return fmt.Sprintf("Rules(%d)", int(r))
	}
	return names[r]
}

// ParseRules returns the rule set of the given name, in either case.
func ParseRules(name string) (Rules, error) {
	for _, r := range All() {
		if strings.EqualFold(name, r.String()) {
			return r, nil
		}
	}
	return Freestyle, fmt.Errorf("omok has no rules called %q: choose from %s", name, strings.Join(names[:], ", "))
}

// Size returns the size of the rule set's usual board.
func (r Rules) Size() int {
	if r == Simple {
		return omok.SimpleSize
	}
	return DefaultSize
}

// CheckSize returns an error if the rule set has no board of the given size.
func (r Rules) CheckSize(size int) error {
	if r == Simple && size != r.Size() {
		return fmt.Errorf("the simple game has a board of %d, not %d: choose other rules for that size", r.Size(), size)
	}
	if size < MinSize || size > MaxSize {
		return fmt.Errorf("a board's size is from %d to %d, not %d", MinSize, MaxSize, size)
	}
	return nil
}

// First returns the side that moves first.
func (r Rules) First() grid.Stone {
	if r == Simple {
		return omok.SimpleFirst
	}
	return grid.Black
}

// Restricts reports whether the rule set has forbidden moves for side s.
func (r Rules) Restricts(s grid.Stone) bool {
	return r == Korean || (r == Renju && s == grid.Black)
}

// MakesFive reports whether a stone of side s on p is part of a winning row.
// The stone need not be on the board yet.
func (r Rules) MakesFive(b grid.Board, p grid.Point, s grid.Stone) bool {
	for _, d := range five.Directions() {
		if r.Wins(s, five.Run(b, p, d, s)) {
			return true
		}
	}
	return false
}

// FivePoints returns the free points where one more stone would put the stone
// on p into a row of exactly five along d. There are at most two.
func FivePoints(b grid.Board, p grid.Point, d five.Direction) []grid.Point {
	s := b.At(p)
	var points []grid.Point
	for _, end := range five.Ends(b, p, d, s) {
		if b.Free(end) && five.Run(b, end, d, s) == 5 {
			points = append(points, end)
		}
	}
	return points
}

// Forbidden returns the free points that side s may not play, row by row.
func (r Rules) Forbidden(b grid.Board, s grid.Stone) []grid.Point {
	scratch := b.Clone()
	var points []grid.Point
	for p := range b.Points() {
		if b.Free(p) && r.Forbid(scratch, p, s) != nil {
			points = append(points, p)
		}
	}
	return points
}
