package engine

import (
	"math/bits"
	"sync"
)

// A shape is what a stone on an empty point would make along one line. Each
// is defined by what one more stone can turn it into.
type shape uint8

const (
	dead shape = iota // no room for five
	overline
	closedOne
	openOne
	closedTwo
	openTwo   // one or two ways to an open three
	wideTwo   // three ways
	widestTwo // four ways or more
	closedThree
	openThree // one way to an open four
	wideThree // two ways
	closedFour
	splitFours // two fours on one line, as in X.XXX.X
	openFour
	five
	shapeCount
)

// A cell is the two bits that a point takes in a line.
type cell uint8

const (
	empty cell = iota
	blackStone
	whiteStone
	wall
)

// An arm is the view from a point along half a line, for one side. Nothing
// behind an enemy stone or a wall matters, so there are only 63: a bit for
// each point in sight, nearest lowest, set for an own stone, then a closing 1.
type arm uint8

const (
	armCount = 2 << reach
	armBits  = 2 * reach
	armMask  = 1<<armBits - 1
)

// armTable turns the cells before and after a point into both sides' arms.
type armTable struct{ before, after [1 << armBits][2]arm }

var arms = sync.OnceValue(func() *armTable {
	t := new(armTable)
	for cells := range 1 << armBits {
		for _, s := range sides {
			t.before[cells][s] = armOf(s, func(i int) cell { return cell(cells >> (armBits - 2 - 2*i) & 3) })
			t.after[cells][s] = armOf(s, func(i int) cell { return cell(cells >> (2 * i) & 3) })
		}
	}
	return t
})

func armOf(s side, at func(distance int) cell) arm {
	var a arm
	i := 0
	for ; i < reach && (at(i) == empty || at(i) == s.stone()); i++ {
		if at(i) != empty {
			a |= 1 << i
		}
	}
	return a | 1<<i
}

// run counts the own stones that touch the point.
func (a arm) run() int { return min(bits.TrailingZeros8(^uint8(a)), a.length()) }

func (a arm) length() int { return bits.Len8(uint8(a)) - 1 }

// shapeTable gives the shape between two arms.
type shapeTable [armCount][armCount]shape

func (t *shapeTable) between(a, b arm) shape { return t[a%armCount][b%armCount] }

var (
	shapesFiveOrMore  = sync.OnceValue(func() *shapeTable { return newShapeTable(false) })
	shapesExactlyFive = sync.OnceValue(func() *shapeTable { return newShapeTable(true) })
)

func newShapeTable(exact bool) *shapeTable {
	t := new(shapeTable)
	// One more stone makes an arm a larger number, so counting down meets
	// every shape after those that it can become.
	for a := arm(armCount - 1); a > 0; a-- {
		for b := arm(armCount - 1); b > 0; b-- {
			t[a][b] = t.classify(a, b, exact)
		}
	}
	return t
}

func (t *shapeTable) classify(a, b arm, exact bool) shape {
	run := a.run() + 1 + b.run()
	switch {
	case run > 5 && exact:
		return overline
	case run >= 5:
		return five
	}

	var ways [shapeCount]int
	for i := range reach - 1 {
		if i < a.length() && a>>i&1 == 0 {
			ways[t[a|1<<i][b]]++
		}
		if i < b.length() && b>>i&1 == 0 {
			ways[t[a][b|1<<i]]++
		}
	}
	threes := ways[openThree] + ways[wideThree]
	switch {
	case ways[five] > 1 && run == 4:
		return openFour
	case ways[five] > 1:
		return splitFours
	case ways[five] == 1:
		return closedFour
	case ways[openFour] > 1:
		return wideThree
	case ways[openFour] == 1:
		return openThree
	case ways[closedFour]+ways[splitFours] > 0:
		return closedThree
	case threes > 3:
		return widestTwo
	case threes == 3:
		return wideTwo
	case threes > 0:
		return openTwo
	case ways[closedThree] > 0:
		return closedTwo
	case ways[openTwo]+ways[wideTwo]+ways[widestTwo] > 0:
		return openOne
	case ways[closedTwo] > 0:
		return closedOne
	}
	return dead
}
