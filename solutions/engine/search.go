package engine

import (
	"context"
	"math"
	"sync"
	"time"
)

// Scores are for the side on turn. A guess is the log odds of winning, in
// units of 1/scoreUnit; a proven win is won less the plies that it takes.
const (
	scoreUnit = 200
	maxGuess  = 10_000
	won       = 30_000
)

// Depth is counted in fractions of a ply, because forcing moves cost less than
// a whole one and unlikely moves more. Blocking a four costs nothing. These
// numbers and the margins were tuned by playing the engine against itself.
const (
	onePly = 16

	threeCost   = 10
	defenceCost = 10
	// A four that only puts off a defence is seldom the answer.
	delayCost = 28
	// A deep position with no best move on record is seldom important.
	unknownCost = 11
	// overdraft is how far below zero a move may take the depth and still be tried.
	overdraft = 26

	maxPly = 100
)

// aheadMargin and behindMargin are how much a guess is likely to change within
// a depth. The side on turn can gain more than it can lose.
func aheadMargin(depth int) int  { return 12 + 116*depth/onePly }
func behindMargin(depth int) int { return 160 + 256*depth/onePly }

// killerUrge is added for the move that last refuted another at the same ply.
const killerUrge = 64

// A search is the work on one move.
type search struct {
	*position
	*memory
	ctx      context.Context
	nodes    int
	maxNodes int
	stopped  bool
}

func newSearch(ctx context.Context, b *position, m *memory, maxNodes int) *search {
	return &search{position: b, memory: m, ctx: ctx, maxNodes: maxNodes}
}

// memory is what an engine keeps from move to move.
type memory struct {
	table    table
	deadEnds [deadEndCount]uint64
	moves    [maxPly][]move
	killers  [maxPly]point
}

// logs holds 64 times the logarithm of one more than each index.
var logs = sync.OnceValue(func() *[points]int {
	var t [points]int
	for i := range t {
		t[i] = int(64 * math.Log(float64(i+1)))
	}
	return &t
})

// visit counts a node, and reports whether the search must stop.
func (s *search) visit() bool {
	if s.stopped {
		return true
	}
	s.nodes++
	if s.nodes >= s.maxNodes || s.nodes%256 == 0 && s.timeIsUp() {
		s.stopped = true
	}
	return s.stopped
}

// timeIsUp reads the clock itself: on one core, the context's timer would have
// to wait for the search to be interrupted.
func (s *search) timeIsUp() bool {
	deadline, ok := s.ctx.Deadline()
	return s.ctx.Err() != nil || ok && time.Now().After(deadline)
}

// score returns the position's score if it lies between alpha and beta, and
// otherwise a bound on it. Once the search has stopped, it means nothing.
func (s *search) score(depth, ply, alpha, beta int) int {
	if s.visit() {
		return 0
	}
	me, you := s.turn, s.turn.other()
	if s.threats[me][makesFive] > 0 {
		return won - ply - 1
	}
	if block := s.find(you, makesFive); block != nowhere {
		if s.threats[you][makesFive] > 1 || !s.allowed(block, me) {
			return -won + ply + 2
		}
		return s.scoreAfter(block, depth, ply, alpha, beta)
	}
	if plies := s.sureWin(); plies > 0 {
		return won - ply - plies
	}
	if fastest := won - ply - 5; alpha >= fastest {
		return fastest
	}

	guess := s.evaluate()
	if depth <= 0 || ply >= maxPly {
		return s.leaf(guess, ply, beta)
	}
	known := s.table.load(s.hash, ply)
	// Short cuts are for side lines, where the question is only yes or no.
	if beta-alpha == 1 {
		calm := s.threats[you][makesUnstoppable] == 0
		switch {
		case known.settles(depth, alpha, beta):
			return int(known.score)
		case calm && beta > -maxGuess && guess-aheadMargin(depth) >= beta:
			return guess
		case alpha < maxGuess && guess+behindMargin(depth) <= alpha:
			return s.leaf(guess, ply, beta)
		}
	}
	if known.bound == 0 {
		if plies := s.quickChain(); plies > 0 {
			return won - ply - plies
		}
	}
	if known.move == nowhere && depth > 3*onePly {
		depth -= unknownCost
	}
	return s.scoreMoves(known.move, depth, ply, alpha, beta)
}

func (s *search) scoreAfter(p point, depth, ply, alpha, beta int) int {
	s.play(p)
	score := -s.score(depth, ply+1, -beta, -alpha)
	s.undo()
	return score
}

// leaf trusts the guess, unless a chain of fours wins.
func (s *search) leaf(guess, ply, beta int) int {
	if guess < beta {
		if plies := s.quickChain(); plies > 0 {
			return won - ply - plies
		}
	}
	return guess
}

// scoreMoves tries the moves in order of urge, starting with the one that was
// best before. The later and less urgent a move, the less depth it gets.
func (s *search) scoreMoves(first point, depth, ply, alpha, beta int) int {
	set, pressed := s.candidates()
	moves := s.appendMoves(s.moves[ply][:0], &set)
	s.moves[ply] = moves
	for i := range moves {
		if moves[i].at == s.killers[ply] {
			moves[i].urge += killerUrge
		}
	}

	best, bestMove, kind := -won+ply+4, nowhere, atMost
	tried, topUrge := 0, int32(math.MinInt32)
	for i := range moves {
		if i > 0 || first == nowhere || !bringFirst(moves, first) {
			bringBest(moves[i:])
		}
		m := moves[i]
		if !s.allowed(m.at, s.turn) {
			continue
		}
		topUrge = max(topUrge, m.urge)
		next := depth - s.cost(m.at, pressed)
		less := reduction(tried, int(topUrge-m.urge), depth)
		if pressed {
			less = less * 5 / 4
		}
		// A loss is believed only when every move has been tried.
		if best >= -maxGuess && next-less < -overdraft {
			break
		}
		score := s.scoreMove(m.at, tried == 0, next, less, ply, alpha, beta)
		if s.stopped {
			return 0
		}
		tried++
		best = max(best, score)
		if score > alpha {
			alpha, bestMove, kind = score, m.at, exactly
		}
		if score >= beta {
			kind = atLeast
			s.killers[ply] = m.at
			break
		}
	}
	if tried == 0 && !pressed {
		return 0 // nowhere to play
	}
	s.table.store(s.hash, ply, depth, best, kind, bestMove)
	return best
}

// scoreMove searches the first move in full. Of any other, it first asks only
// whether it beats alpha, and at less depth.
func (s *search) scoreMove(p point, first bool, depth, less, ply, alpha, beta int) int {
	s.play(p)
	defer s.undo()
	if !first {
		score := -s.score(depth-less, ply+1, -alpha-1, -alpha)
		if score > alpha && less > 0 && depth > 0 && score <= maxGuess {
			score = -s.score(depth, ply+1, -alpha-1, -alpha)
		}
		if score <= alpha || score >= beta {
			return score
		}
	}
	return -s.score(depth, ply+1, -beta, -alpha)
}

// cost is the depth that a move uses up.
func (s *search) cost(p point, pressed bool) int {
	switch t := s.outlook(p, s.turn).threat; {
	case pressed && t >= makesFour:
		return delayCost
	case pressed:
		return defenceCost
	case t == makesThree || t == makesTwoThrees:
		return threeCost
	}
	return onePly
}

// reduction is the depth that a move loses for coming after some others, and
// for being less urgent than the first by gap.
func reduction(after, gap, depth int) int {
	return (onePly+depth*7/64)*logs()[after]/64 + gap*onePly/(2*urgeUnit)
}
