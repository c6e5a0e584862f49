package levels

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"hanpan/internal/games"
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
	renju "hanpan/solutions/29-renju"
	threats "hanpan/solutions/31-threats"
	search "hanpan/solutions/32-search"
	"hanpan/solutions/engine"
)

// Reason is the way in which a level came to its move.
type Reason int

// The reasons, from the quickest to the slowest.
const (
	MakesFive Reason = iota
	BlocksFive
	// FirstStone is the centre of an empty board.
	FirstStone
	// Rated is the easy level's best point.
	Rated
	// Fours is the start of a win in which every move makes a four.
	Fours
	// Unsearched is the likeliest move, where no search was finished.
	Unsearched
	Searched
)

// Thought is a level's move, with what it worked out on the way.
type Thought struct {
	Level  string
	Reason Reason
	// Line is the play that the level expects. It starts with its own move.
	Line []grid.Point
	// Depth is in single moves. Nodes is how many positions were visited.
	Depth, Nodes int
	// Score is for the side that moved, in the level's own units.
	Score int
	// WinsIn and LosesIn count the moves of both sides up to a five that the
	// level has foreseen, or are 0.
	WinsIn, LosesIn int
	// Ratings are the easy level's candidates: its choice, then the best first.
	Ratings []Rating
}

// Point returns the move.
func (t Thought) Point() grid.Point { return t.Line[0] }

// Rating is lesson 31's score for a point, with the part of it that comes from
// the other side's shapes.
type Rating struct {
	Point         grid.Point
	Score, Spoils int
}

// Think makes the move that a new bot of the level would make with r, and
// tells why. It searches for at most limit, or with no clock if that is 0.
func Think(ctx context.Context, level string, r *rand.Rand, limit time.Duration, v renju.View) (t Thought, err error) {
	timed := ctx
	if limit > 0 {
		var cancel context.CancelFunc
		timed, cancel = context.WithTimeout(ctx, limit)
		defer cancel()
	}
	switch level {
	case games.Easy:
		t, err = thinkEasy(v, r)
	case games.Medium:
		t, err = thinkMedium(ctx, timed, v, r)
	case games.Hard:
		t, err = thinkHard(ctx, timed, v, r)
	default:
		err = unknownLevel(level)
	}
	if err != nil {
		return Thought{}, err
	}
	t.Level = level
	switch {
	case v.Rules.MakesFive(v.Board, t.Point(), v.Turn):
		t.Reason = MakesFive
	case v.Rules.MakesFive(v.Board, t.Point(), v.Turn.Other()):
		t.Reason = BlocksFive
	case v.Board.Count(grid.Black)+v.Board.Count(grid.White) == 0 && t.Depth == 0:
		t.Reason = FirstStone
	}
	return t, nil
}

func thinkEasy(v renju.View, r *rand.Rand) (Thought, error) {
	chosen, err := threats.Greedy(v, r)
	t := Thought{Reason: Rated, Line: []grid.Point{chosen}}
	if _, urgent := threats.Urgent(v); urgent || err != nil {
		return t, err
	}
	others := slices.DeleteFunc(threats.Candidates(v), func(p grid.Point) bool { return p == chosen })
	for _, p := range append([]grid.Point{chosen}, others...) {
		rating := Rating{Point: p, Score: threats.Score(v, p)}
		for _, d := range five.Directions() {
			rating.Spoils += threats.ShapeAt(v.Board, p, d, v.Turn.Other()).Worth()
		}
		t.Ratings = append(t.Ratings, rating)
	}
	slices.SortStableFunc(t.Ratings, func(a, b Rating) int { return cmp.Compare(b.Score, a.Score) })
	t.Nodes, t.Score = len(t.Ratings), t.Ratings[0].Score
	return t, nil
}

// mediumWin, less the moves up to a five, is lesson 32's score for a win.
const mediumWin = 999_999

// counted is a position that counts the moves which are tried on it.
type counted struct {
	search.Position
	nodes int
}

func (c *counted) Play(p grid.Point) {
	c.nodes++
	c.Position.Play(p)
}

// thinkMedium deepens as search.Medium does, which tells only its move.
func thinkMedium(ctx, timed context.Context, v renju.View, r *rand.Rand) (Thought, error) {
	if p, ok := threats.Urgent(v); ok {
		return Thought{Line: []grid.Point{p}}, nil
	}
	pos := &counted{Position: search.NewPosition(v, r)}
	if pos.Over() {
		return Thought{}, threats.ErrNoMove
	}
	t := Thought{Reason: Unsearched, Line: pos.Moves()[:1]}
	for t.Depth < search.MediumDepth {
		move, err := search.BestMove(timed, pos, t.Depth+1)
		if err != nil {
			break
		}
		t.Reason, t.Line[0], t.Depth = Searched, move, t.Depth+1
	}
	t.Nodes = pos.nodes

	// The same search, a move further on each time, finds the rest of the line again.
	pos.Play(t.Point())
	for len(t.Line) < t.Depth && !pos.Over() {
		move, err := search.BestMove(ctx, pos, t.Depth-len(t.Line))
		if err != nil {
			return Thought{}, err
		}
		pos.Play(move)
		t.Line = append(t.Line, move)
	}
	if t.Score = pos.Score(); len(t.Line)%2 == 1 {
		t.Score = -t.Score
	}
	if t.Score > mediumWin/2 {
		t.WinsIn = mediumWin - t.Score
	} else if t.Score < -mediumWin/2 {
		t.LosesIn = mediumWin + t.Score
	}
	return t, nil
}

func thinkHard(ctx, timed context.Context, v renju.View, r *rand.Rand) (Thought, error) {
	e := engine.New(r, engine.Options{Nodes: hardNodes})
	result, err := e.Think(timed, v)
	if err != nil {
		return Thought{}, err
	}
	t := Thought{
		Reason: Searched, Line: e.BestLine(ctx, v, result), Depth: result.Depth, Nodes: result.Nodes,
		Score: result.Score, WinsIn: result.WinsIn, LosesIn: result.LosesIn,
	}
	switch {
	case t.Depth == 0 && t.WinsIn > 0:
		t.Reason, t.Depth = Fours, t.WinsIn
	case t.Depth == 0:
		t.Reason = Unsearched
	}
	return t, nil
}
