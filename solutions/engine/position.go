package engine

import (
	"math/bits"
	"math/rand/v2"
	"sync"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
)

// A side is a player.
type side uint8

const (
	black side = iota
	white
)

var sides = [2]side{black, white}

func (s side) other() side { return s ^ 1 }
func (s side) stone() cell { return blackStone + cell(s) }

func (s side) onGrid() grid.Stone { return [2]grid.Stone{grid.Black, grid.White}[s] }

// A position is a board that knows what a stone on each empty point would
// make. A move changes that only along its four lines, and undo puts back
// what it changed.
type position struct {
	summary
	rules  renju.Rules
	board  grid.Board // the stones again, for the referee
	turn   side
	cells  [points]cell
	lines  [4][2 * stride]uint64 // the cells again, line by line
	stars  [points][2]star
	vacant pointSet

	past    []pastMove
	changes []starChange

	arms     *armTable
	keys     *hashKeys
	shapes   [2]*shapeTable
	outlooks [2]*outlookTable
	weights  *weights
	// sight has the low bit of each cell of a window whose shapes can change
	// with the one in the middle. It is narrower if six in a row win too.
	sight uint64
}

// A summary is the part of a position that is cheaper to copy than to undo.
type summary struct {
	hash    uint64
	value   [2][2]int32           // by side: the sum of all outlooks' values
	threats [2][threatCount]int16 // by side: how many points make each threat
	fours   [2]pointSet           // by side: the points that make a four or better
	near    pointSet              // the points that are worth trying
}

type pastMove struct {
	before  summary
	at      point
	changes int
}

type starChange struct {
	at           point
	black, white star
}

// hashKeys are the random numbers whose xor names a position.
type hashKeys struct {
	stone [points][2]uint64
	turn  uint64
}

var keys = sync.OnceValue(func() *hashKeys {
	r := rand.New(rand.NewPCG(5, 5))
	k := &hashKeys{turn: r.Uint64()}
	for p := range k.stone {
		k.stone[p] = [2]uint64{r.Uint64(), r.Uint64()}
	}
	return k
})

// newPosition returns the view's position, judged by w and by the outlooks
// that were made from it.
func newPosition(v renju.View, w *weights, outlooks func(bans) *outlookTable) *position {
	size := len(v.Board)
	b := &position{rules: v.Rules, board: grid.New(size), arms: arms(), keys: keys(), weights: w, sight: 0x055554}
	// What is remembered of one kind of game says nothing of another.
	b.hash = rand.NewPCG(uint64(v.Rules), uint64(size)).Uint64()
	for _, s := range sides {
		b.shapes[s], b.outlooks[s] = shapesFiveOrMore(), outlooks(bansOn(v.Rules, s))
		if !v.Rules.Wins(s.onGrid(), 6) {
			b.shapes[s], b.sight = shapesExactlyFive(), 0x155555
		}
	}
	b.layOut(v.Board)
	for p := range v.Board.Points() {
		if stone := v.Board.At(p); stone != grid.Empty && stone != Blocked {
			b.handTo(stone)
			b.play(pointAt(p.Row, p.Col))
		}
	}
	b.handTo(v.Turn)
	return b
}

func (b *position) handTo(stone grid.Stone) {
	if b.turn.onGrid() != stone {
		b.pass()
	}
}

// layOut carves the empty board out of the wall, and leaves blocked points in it.
func (b *position) layOut(from grid.Board) {
	for p := range from.Points() {
		at := pointAt(p.Row, p.Col)
		if from.At(p) != Blocked {
			b.vacant.add(at)
			continue
		}
		b.board.Set(p, Blocked)
		b.hash ^= b.keys.stone[at][black] ^ b.keys.stone[at][white]
	}
	for dir := range b.lines {
		for line := range b.lines[dir] {
			b.lines[dir][line] = ^uint64(0)
		}
	}
	for p := range b.cells {
		b.cells[p] = wall
	}
	for p := range b.vacant.all() {
		b.flipCell(p, wall)
	}
	for p := range b.vacant.all() {
		for _, s := range sides {
			for dir := range steps {
				b.stars[p][s] = b.stars[p][s].with(dir, b.shapeIn(b.window(p, dir), s))
			}
			b.replace(p, s, &outlook{}, b.outlook(p, s))
		}
	}
}

func (b *position) flipCell(p point, c cell) {
	b.cells[p] ^= c
	for dir := range steps {
		line, along := p.onLine(dir)
		b.lines[dir][line] ^= uint64(c) << (2 * along & 63)
	}
}

// window returns the cells in reach of p along a line, in its low bits.
func (b *position) window(p point, dir int) uint64 {
	line, along := p.onLine(dir)
	return b.lines[dir][line] >> (2 * (along - reach) & 63)
}

func (b *position) shapeIn(window uint64, s side) shape {
	before, after := b.arms.before[window&armMask][s], b.arms.after[window>>(armBits+2)&armMask][s]
	return b.shapes[s].between(before, after)
}

func (b *position) outlook(p point, s side) *outlook { return &b.outlooks[s][b.stars[p][s]] }

// replace brings the summary up to date with a point's new outlook.
func (b *position) replace(p point, s side, was, is *outlook) {
	b.value[s][onTurn] += int32(is.value[onTurn] - was.value[onTurn])
	b.value[s][waiting] += int32(is.value[waiting] - was.value[waiting])
	if was.threat != is.threat {
		b.retally(p, s, was.threat, is.threat)
	}
}

func (b *position) retally(p point, s side, was, is threat) {
	b.threats[s][was]--
	b.threats[s][is]++
	if (was >= makesFour) != (is >= makesFour) {
		b.fours[s].flip(p)
	}
}

// play puts a stone of the side on turn on the empty point p.
func (b *position) play(p point) {
	b.past = append(b.past, pastMove{b.summary, p, len(b.changes)})
	for _, s := range sides {
		b.replace(p, s, b.outlook(p, s), &outlook{})
	}
	b.flipCell(p, b.turn.stone())
	b.vacant.flip(p)
	b.board.Set(p.onGrid(), b.turn.onGrid())
	b.hash ^= b.keys.stone[p][b.turn]
	b.markNear(p)
	for dir := range steps {
		b.refreshLine(p, dir)
	}
	b.pass()
}

// refreshLine works out the shapes of the empty points in sight of p. Half of
// the engine's time is spent here, so it skips the rest by a mask, not by ifs.
func (b *position) refreshLine(p point, dir int) {
	line, along := p.onLine(dir)
	cells, step := b.lines[dir][line], steps[dir]
	start := p - point(along)*step
	for free := ^(cells | cells>>1) & (b.sight << (2 * (along - reach) & 63)); free != 0; free &= free - 1 {
		bit := bits.TrailingZeros64(free)
		q := (start + point(bit/2)*step) & (points - 1)
		window := cells >> ((bit - 2*reach) & 63)
		before, after := &b.arms.before[window&armMask], &b.arms.after[window>>(armBits+2)&armMask]
		was := b.stars[q]
		isBlack := was[black].with(dir, b.shapes[black].between(before[black], after[black]))
		isWhite := was[white].with(dir, b.shapes[white].between(before[white], after[white]))
		b.changes = append(b.changes, starChange{q, was[black], was[white]})
		b.stars[q][black], b.stars[q][white] = isBlack, isWhite
		b.replace(q, black, &b.outlooks[black][was[black]], &b.outlooks[black][isBlack])
		b.replace(q, white, &b.outlooks[white][was[white]], &b.outlooks[white][isWhite])
	}
}

// nearby is where moves are tried around a stone, a row at a time: two points
// away, or three along a line.
var nearby = [7]uint64{
	0b1001001,
	0b0111110,
	0b0111110,
	0b1111111,
	0b0111110,
	0b0111110,
	0b1001001,
}

func (b *position) markNear(p point) {
	for i, row := range nearby {
		first := p + point(i-3)*stride - 3
		b.near[first>>6] |= row << (first & 63)
	}
}

// undo takes back the last stone.
func (b *position) undo() {
	last := &b.past[len(b.past)-1]
	b.past = b.past[:len(b.past)-1]
	for _, c := range b.changes[last.changes:] {
		b.stars[c.at][black], b.stars[c.at][white] = c.black, c.white
	}
	b.changes = b.changes[:last.changes]
	b.summary = last.before
	b.turn = b.turn.other()
	b.flipCell(last.at, b.turn.stone())
	b.vacant.flip(last.at)
	b.board.Set(last.at.onGrid(), grid.Empty)
}

// pass hands over the move. A second pass takes it back.
func (b *position) pass() {
	b.turn = b.turn.other()
	b.hash ^= b.keys.turn
}

// allowed reports whether a side may play on the empty point p.
func (b *position) allowed(p point, s side) bool {
	return !b.outlook(p, s).suspect || b.rules.Forbid(b.board, p.onGrid(), s.onGrid()) == nil
}

func (b *position) restricted(s side) bool { return b.rules.Restricts(s.onGrid()) }

// find returns a point where the side may make the threat, a four or better.
func (b *position) find(s side, t threat) point {
	if b.threats[s][t] == 0 {
		return nowhere
	}
	for p := range b.fours[s].all() {
		if b.outlook(p, s).threat == t && b.allowed(p, s) {
			return p
		}
	}
	return nowhere
}

// evaluate guesses the score of the side on turn.
func (b *position) evaluate() int {
	me, you := b.turn, b.turn.other()
	sum := int(b.value[me][onTurn] + b.value[you][waiting] + int32(b.weights.holding[onTurn][quiet]))
	for t := makesThree; t < threatCount; t++ {
		if b.threats[me][t] > 0 {
			sum += int(b.weights.holding[onTurn][t])
		}
		if b.threats[you][t] > 0 {
			sum += int(b.weights.holding[waiting][t])
		}
	}
	return max(-maxGuess, min(sum/(valueUnit/scoreUnit), maxGuess))
}
