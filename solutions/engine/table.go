package engine

import "math/bits"

// A table remembers what earlier searches found, since many orders of moves
// lead to one position. A new entry simply replaces the one in its place.
type table []entry

type entry struct {
	check uint32 // the half of the hash that did not choose the place
	score int16
	depth int16
	move  point
	bound bound
}

const entryBytes = 12

// A bound tells how an entry's score relates to the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exactly = atLeast | atMost
)

// newTable returns the largest table that fits, with a power of two entries.
func newTable(bytes int) table {
	return make(table, 1<<(bits.Len(uint(max(bytes/entryBytes, 1)))-1))
}

func (t table) place(hash uint64) *entry { return &t[hash&uint64(len(t)-1)] }

// load returns the zero entry for a position that the table does not hold.
func (t table) load(hash uint64, ply int) entry {
	e := *t.place(hash)
	if e.check != uint32(hash>>32) {
		return entry{}
	}
	e.score = int16(shiftWin(int(e.score), -ply))
	return e
}

func (t table) store(hash uint64, ply, depth, score int, b bound, move point) {
	e, check := t.place(hash), uint32(hash>>32)
	if move == nowhere && e.check == check {
		move = e.move
	}
	*e = entry{check, int16(shiftWin(score, ply)), int16(depth), move, b}
}

// shiftWin brings a win or a loss nearer by some plies. The search counts
// plies from the root, and the table from the position itself.
func shiftWin(score, plies int) int {
	switch {
	case score > maxGuess:
		return score + plies
	case score < -maxGuess:
		return score - plies
	}
	return score
}

// settles reports whether the entry makes a search in the window needless.
func (e entry) settles(depth, alpha, beta int) bool {
	score := int(e.score)
	deep := int(e.depth) >= depth
	return e.bound&atLeast != 0 && score >= beta && (deep || score > maxGuess) ||
		e.bound&atMost != 0 && score <= alpha && (deep || score < -maxGuess)
}
