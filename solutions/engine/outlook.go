package engine

import (
	"sync"

	renju "hanpan/solutions/29-renju"
)

// A star holds a point's shapes in all four directions, four bits each.
type star uint16

func (s star) shape(dir int) shape { return shape(s >> (4 * uint(dir) & 15) & 15) }

func (s star) with(dir int, sh shape) star {
	shift := 4 * uint(dir) & 15
	return s&^(15<<shift) | star(sh)<<shift
}

// pairs returns the six pairs among the star's shapes, as indices into
// pairWeights. Games are won where lines cross, so weights belong to pairs.
func (s star) pairs() (pairs [6]int) {
	n := 0
	for i := range 4 {
		for j := range i {
			a, b := s.shape(i).worth(), s.shape(j).worth()
			low, high := int(min(a, b)), int(max(a, b))
			pairs[n] = high*(high+1)/2 + low
			n++
		}
	}
	return pairs
}

// worth returns the shape whose weights a shape has. They are learned without
// the ban on six.
func (s shape) worth() shape {
	if s == overline {
		return dead
	}
	return s
}

// A threat sums up a star, weakest first.
type threat uint8

const (
	quiet threat = iota
	makesThree
	makesTwoThrees
	makesFour
	makesFourAndMore // a four, and the start of something on another line
	makesFourThree
	makesUnstoppable // an open four, or two fours
	makesFive
	threatCount
)

// An outlook is all that the search wants to know about a star.
type outlook struct {
	// value is what the point is worth to its side, on turn and waiting.
	value [2]int16
	// urge is how much the side on turn wants the point, when the star is its
	// own and when it is the opponent's.
	urge   [2]int16
	threat threat
	// suspect marks the stars that may be forbidden. The referee decides.
	suspect bool
}

// The indices of an outlook's value and urge.
const (
	onTurn = iota
	waiting
)

// bans tells which stars are suspect for a side.
type bans uint8

const (
	noBans bans = iota
	banThrees
	banThreesFoursAndSix
)

func bansOn(r renju.Rules, s side) bans {
	switch {
	case !r.Restricts(s.onGrid()):
		return noBans
	case r == renju.Korean:
		return banThrees
	}
	return banThreesFoursAndSix
}

var outlookTables [banThreesFoursAndSix + 1]struct {
	once  sync.Once
	table *outlookTable
}

// learnedOutlooks builds each table when it is first wanted.
func learnedOutlooks(b bans) *outlookTable {
	t := &outlookTables[b]
	t.once.Do(func() { t.table = newOutlookTable(&learned, b) })
	return t.table
}

type outlookTable [1 << 16]outlook

func newOutlookTable(w *weights, b bans) *outlookTable {
	t := new(outlookTable)
stars:
	for i := range t {
		s, o := star(i), &t[i]
		var count [shapeCount]int
		for dir := range steps {
			if s.shape(dir) >= shapeCount {
				continue stars
			}
			count[s.shape(dir)]++
		}
		o.threat, o.suspect = judge(count, b)
		if o.suspect {
			s = 0 // a point that is likely to be forbidden is as good as dead
		}
		for _, pair := range s.pairs() {
			for role := range 2 {
				o.value[role] += w.value[role][pair]
				o.urge[role] += w.urge[role][pair]
			}
		}
	}
	return t
}

func judge(count [shapeCount]int, b bans) (t threat, suspect bool) {
	fours := count[closedFour] + count[openFour] + 2*count[splitFours]
	threes := count[openThree] + count[wideThree]
	starts := count[closedThree] + count[openTwo] + count[wideTwo] + count[widestTwo]
	switch {
	case count[five] > 0:
		return makesFive, false
	case fours > 1 || count[openFour] > 0:
		t = makesUnstoppable
	case fours > 0 && threes > 0:
		t = makesFourThree
	case fours > 0 && starts > 0:
		t = makesFourAndMore
	case fours > 0:
		t = makesFour
	case threes > 1:
		t = makesTwoThrees
	case threes > 0:
		t = makesThree
	}
	return t, b >= banThrees && threes > 1 || b == banThreesFoursAndSix && (fours > 1 || count[overline] > 0)
}

// pairWeights has a weight for each pair of shapes, in either order.
type pairWeights [int(shapeCount) * (int(shapeCount) + 1) / 2]int16

// weights are the engine's judgement. Each array is indexed by onTurn and
// waiting. They are log odds, in units of 1/valueUnit and 1/urgeUnit.
type weights struct {
	value, urge [2]pairWeights
	// holding is for having a threat anywhere on the board.
	holding [2][threatCount]int16
}

const (
	valueUnit = 1600
	urgeUnit  = 100
)
