package engine

import (
	"cmp"
	"context"
	"math"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
)

// BestLine returns the play that the engine expects, starting with the
// result's own move. The result must be its latest, for this view. The line
// ends with a five, or where the engine remembers no more.
func (e *Engine) BestLine(ctx context.Context, v renju.View, result Result) []grid.Point {
	s := e.search(ctx, v, math.MaxInt)
	length := cmp.Or(result.WinsIn, result.LosesIn, result.Depth, 1)
	var line []grid.Point
	for p := pointAt(result.Point.Row, result.Point.Col); len(line) < length; p = s.expected() {
		if !s.vacant.has(p) || !s.allowed(p, s.turn) {
			break
		}
		line = append(line, p.onGrid())
		if s.outlook(p, s.turn).threat == makesFive {
			break
		}
		s.play(p)
	}
	return line
}

// expected returns the best move known, or nowhere. The table holds no move
// that is forced or part of a chain of fours.
func (s *search) expected() point {
	for _, who := range []side{s.turn, s.turn.other()} {
		if p := s.find(who, makesFive); p != nowhere {
			return p
		}
	}
	if plies, p := s.solve(solveNodes); plies > 0 {
		return p
	}
	return s.table.load(s.hash, 0).move
}
