// Given: a toy game, small enough to search by hand.

package search

import (
	"strconv"
	"strings"

	grid "hanpan/solutions/26-grid"
)

// Tree returns a game that is written out in full. A position is its score for
// the side on turn, then in brackets the positions that its moves lead to:
// "0(-3 5)" scores 0 and has two moves. The moves are the points of row 0, from
// column 0 up. Tree panics if a score is not a number.
func Tree(text string) Position {
	top := &node{}
	open := []*node{top}
	for word := range strings.FieldsSeq(strings.NewReplacer("(", " ( ", ")", " ) ").Replace(text)) {
		parent := open[len(open)-1]
		switch word {
		case "(":
			open = append(open, parent.next[len(parent.next)-1])
		case ")":
			open = open[:len(open)-1]
		default:
			score, err := strconv.Atoi(word)
			if err != nil {
				panic(err)
			}
			parent.next = append(parent.next, &node{score: score})
		}
	}
	return &tree{path: []*node{top.next[0]}}
}

type node struct {
	score int
	next  []*node
}

type tree struct{ path []*node }

func (t *tree) here() *node { return t.path[len(t.path)-1] }

func (t *tree) Over() bool { return len(t.here().next) == 0 }

func (t *tree) Moves() []grid.Point {
	moves := make([]grid.Point, len(t.here().next))
	for i := range moves {
		moves[i].Col = i
	}
	return moves
}

func (t *tree) Play(move grid.Point) { t.path = append(t.path, t.here().next[move.Col]) }

func (t *tree) Undo() { t.path = t.path[:len(t.path)-1] }

func (t *tree) Score() int { return t.here().score }
