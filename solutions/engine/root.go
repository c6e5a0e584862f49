package engine

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

const (
	// solveNodes is the effort spent on a chain of fours at the root.
	solveNodes = 4000
	// whim is the most that chance adds to a move's score, so that no two
	// games go the same way.
	whim = 12
	// maxDepth, in plies, ends a search that has no other limit.
	maxDepth = 64
)

// A choice is a legal move at the root.
type choice struct {
	move
	whim int
	// checked is set once the opponent's chains of fours after the move have
	// been solved, and losesIn if one of them wins.
	checked bool
	losesIn int
	// lost is set once the search has proven that the move loses.
	lost bool
}

// A verdict is the best move so far.
type verdict struct {
	at           point
	score, depth int
}

// choose returns the move to play, which is nowhere only if none is legal.
func (s *search) choose(r *rand.Rand) verdict {
	me, you := s.turn, s.turn.other()
	if centre := len(s.board) / 2; len(s.past) == 0 && s.vacant.has(pointAt(centre, centre)) {
		return verdict{at: pointAt(centre, centre)}
	}
	if p := s.find(me, makesFive); p != nowhere {
		return verdict{at: p, score: won - 1}
	}
	for p := range s.fours[you].all() {
		if s.outlook(p, you).threat == makesFive && s.allowed(p, me) {
			return verdict{at: p}
		}
	}
	choices := s.choices(r)
	if len(choices) == 0 {
		return verdict{}
	}
	best := verdict{at: choices[0].at}
	if s.threats[you][makesFive] > 0 {
		best.score = -won + 2 // the only block is forbidden
		return best
	}
	if plies, p := s.solve(solveNodes); plies > 0 {
		return verdict{at: p, score: won - plies}
	}

	s.pass()
	danger, _ := s.solve(solveNodes)
	s.pass()
	// Each round is a ply deeper, and starts with the best move of the last.
	for depth := 1; depth <= maxDepth && !s.stopped; depth++ {
		found := s.round(choices, depth, danger > 0)
		if found.at == nowhere {
			break
		}
		if found.score < -maxGuess && (depth > 1 || s.stopped) {
			// Take a move that there was no time to refute. If all are lost,
			// keep the one whose flaw took longest to see.
			if i := slices.IndexFunc(choices, func(c choice) bool { return !c.lost }); i >= 0 {
				best.at = choices[i].at
			}
			best.score = found.score
			break
		}
		best = found
		if best.score > maxGuess || len(choices) == 1 {
			break
		}
	}
	return best
}

// choices returns the legal candidates, most urgent first, or else any legal
// points at all.
func (s *search) choices(r *rand.Rand) []choice {
	var choices []choice
	candidates, _ := s.candidates()
	near := s.near
	near.keepOnly(&s.vacant)
	for _, set := range []*pointSet{&candidates, &near, &s.vacant} {
		for _, m := range s.appendMoves(nil, set) {
			if s.allowed(m.at, s.turn) {
				choices = append(choices, choice{move: m, whim: r.IntN(whim + 1)})
			}
		}
		if len(choices) > 0 {
			break
		}
	}
	slices.SortStableFunc(choices, func(a, b choice) int {
		return cmp.Or(cmp.Compare(b.urge, a.urge), cmp.Compare(b.whim, a.whim))
	})
	return choices
}

// round searches every choice to a depth, and moves each new best to the
// front. If it is stopped, it returns the best of those that it finished.
func (s *search) round(choices []choice, plies int, inDanger bool) verdict {
	best := verdict{score: -won, depth: plies}
	depth := (plies - 1) * onePly
	for i := range choices {
		c := &choices[i]
		if c.lost && best.score >= -maxGuess {
			continue
		}
		alpha := best.score
		if abs(alpha) <= maxGuess {
			alpha -= c.whim
		}
		less := reduction(i, max(0, int(choices[0].urge-c.urge)), depth) * 11 / 16
		score := s.scoreMove(c.at, i == 0, depth, less, 0, alpha, won)
		if score > alpha && inDanger {
			score = min(score, s.afterChains(c))
		}
		if s.stopped {
			break
		}
		c.lost = score < -maxGuess
		if score <= alpha {
			continue
		}
		if abs(score) <= maxGuess {
			score = min(score+c.whim, maxGuess)
		}
		best.at, best.score = c.at, score
		first := *c
		copy(choices[1:], choices[:i])
		choices[0] = first
	}
	return best
}

// afterChains returns the score of a loss if the choice leaves the opponent a
// chain of fours, even one that the search would miss, and otherwise won.
func (s *search) afterChains(c *choice) int {
	if !c.checked {
		s.play(c.at)
		c.losesIn, _ = s.solve(2 * solveNodes)
		s.undo()
		c.checked = true
	}
	if c.losesIn > 0 {
		return -won + 1 + c.losesIn
	}
	return won
}
