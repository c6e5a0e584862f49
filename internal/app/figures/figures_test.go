package figures

import (
	"context"
	"errors"
	"io"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/rivo/uniseg"

	"hanpan/internal/lang/langtest"
	"hanpan/internal/markdown"
	twocard "hanpan/solutions/06-twocard"
	showdown "hanpan/solutions/22-showdown"
	rollout "hanpan/solutions/41-rollout"
)

// grow returns a figure's frames, up to a limit.
func grow[F Frame](t *testing.T, f Figure, seed uint64, limit int) (frames []F) {
	t.Helper()
	if err := f.Grow(seed, func(frame Frame) bool { frames = append(frames, frame.(F)); return len(frames) < limit }); err != nil {
		t.Fatal(err)
	}
	return frames
}

func grown[F Frame](t *testing.T, f Figure, seed uint64) F {
	t.Helper()
	frames := grow[F](t, f, seed, math.MaxInt)
	return frames[len(frames)-1]
}

func TestFiguresFollowTheSeedAndFit(t *testing.T) {
	const limit = 60
	for _, f := range All() {
		frames := grow[Frame](t, f, 1, limit)
		if !reflect.DeepEqual(frames[:3], grow[Frame](t, f, 1, 3)) {
			t.Errorf("%s: the first frames are not the same again, or later ones changed them", f.Lesson)
		}
		if reflect.DeepEqual(frames[:10], grow[Frame](t, f, 2, 10)) {
			t.Errorf("%s: the seed changes nothing", f.Lesson)
		}
		wantFit(t, frames)
		t.Run(f.Lesson+" in Korean", func(t *testing.T) {
			langtest.UseKorean(t)
			wantFit(t, frames)
			last := frames[len(frames)-1]
			if lines := langtest.English(last.Text() + last.Caption()); lines != nil {
				t.Errorf("English is left: %q", lines)
			}
		})
	}
}

func wantFit(t *testing.T, frames []Frame) {
	t.Helper()
	for _, frame := range frames {
		if caption := frame.Caption(); len(markdown.Render(caption, 78)) > 2 || strings.Contains(caption, "%!") || strings.Contains(caption, "{") {
			t.Errorf("bad caption %q", caption)
		}
		for line := range strings.Lines(frame.Text()) {
			if uniseg.StringWidth(line) > 80 {
				t.Errorf("%q is too long", line)
			}
		}
	}
}

func TestWrite(t *testing.T) {
	f, _ := For("07-odds")
	var out strings.Builder
	if err := f.Write(t.Context(), &out, 1); err != nil || !strings.Contains(out.String(), "wins 6925, losses 6925, draws 791") {
		t.Errorf("got %v and\n%s", err, &out)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := f.Write(ctx, io.Discard, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupted figure gave %v", err)
	}
}

func TestOdds(t *testing.T) {
	o := grown[Odds](t, oddsFigure(), 1)
	if want := (twocard.Tally{Wins: 6925, Losses: 6925, Draws: 791}); o.Counted != want || Deals(o.Dealt) != 14641 {
		t.Errorf("counted %v and dealt %v, want %v", o.Counted, o.Dealt, want)
	}
	// There are 11 pairs and 110 other hands, of which two share the highest sum.
	for hand, wins := range map[[2]int]float64{{1, 2}: 0, {1, 3}: 2, {11, 10}: 108, {1, 1}: 110, {11, 11}: 120} {
		if got := o.Chances[hand[0]-1][hand[1]-1]; math.Abs(got-100*wins/121) > 1e-9 {
			t.Errorf("%v wins %v%%, want %v of 121", hand, got, wins)
		}
	}
	if o.Against[10][10] != Even || o.Against[0][0] != Win {
		t.Errorf("11 11 against each hand: %q", o.Against)
	}
}

func TestShuffles(t *testing.T) {
	s := grown[Shuffles](t, shuffleFigure(), 1)
	if want := [6]int{4, 5, 5, 5, 4, 4}; s.Biased.Ways != want {
		t.Errorf("the 27 ways are shared as %v, want %v", s.Biased.Ways, want)
	}
	for _, h := range []Histogram{s.Biased, s.Fair} {
		for i, count := range h.Counts {
			p := float64(h.Ways[i]) / float64(h.Runs)
			if math.Abs(float64(count)-60_000*p) > 4*math.Sqrt(60_000*p*(1-p)) {
				t.Errorf("%s gave %v %d times, want about %.0f", h.Name, Orders[i], count, 60_000*p)
			}
		}
	}
}

func TestChart(t *testing.T) {
	frames := grow[Chart](t, chartFigure(), 1, math.MaxInt)
	if got := strings.Count(frames[0].Text(), "  ."); got != 249 {
		t.Errorf("after one hand %d of the 250 cells are empty", got)
	}
	whole := strings.Join(strings.Fields(frames[len(frames)-1].Text()), " ")
	for _, rows := range []string{
		"4-8 H H H H H H H H H H 9 H D D D D H H H H H",
		"12 H H S S S H H H H H 13-14 S S S S S H H H H H 15 S S S S S H H H R H 16 S S S S S H H R R R",
		"18 S d d d d S S H H H 19-21 S S S S S S S S S S",
		"9,9 P P P P P S P P S S",
	} {
		if !strings.Contains(whole, rows) {
			t.Errorf("the chart lacks %q:\n%s", rows, whole)
		}
	}
}

func TestEdge(t *testing.T) {
	// The published edge is 0.43%, and a round's standard deviation 1.154 bets.
	frames := grow[Edge](t, edgeFigure(), 1, 65)
	for _, e := range frames[len(frames)-1] {
		noise := 2 * 115.4 / math.Sqrt(float64(e.Rounds))
		if math.Abs(e.Error/noise-1) > 0.1 || math.Abs(e.Edge-0.43) > 2*noise {
			t.Errorf("got %+v, want 0.43 give or take %.2f", e, noise)
		}
	}
}

func TestChances(t *testing.T) {
	want := map[string][3]int{
		"3-8 gwang-ttaeng": {153, 0, 0},
		"jang-ttaeng":      {150, 0, 3},
		// It beats the seven ttaeng of 1 to 9 that are left, ties five mangtong, and meets four gusa.
		"ttaeng-jabi": {7, 9, 137},
	}
	for _, r := range grown[Chances](t, chancesFigure(), 1).Ratings {
		got := [3]int{r.Count(Win), r.Count(Even), r.Count(Loss)}
		if counts, ok := want[showdown.Name(r.Hand)]; ok && got != counts {
			t.Errorf("%v: got %v, want %v", r.Hand, got, counts)
		}
		delete(want, showdown.Name(r.Hand))
		if share := (float64(got[0]) + float64(got[1])/2) / 153; r.Share() != share {
			t.Errorf("%v: its share is %v, but its outcomes make %v", r.Hand, r.Share(), share)
		}
	}
	if len(want) > 0 {
		t.Errorf("not rated: %v", want)
	}
}

func TestSearchesFindTheMinimax(t *testing.T) {
	for seed := range uint64(20) {
		s := grow[Searches](t, searchFigure(), seed, 40)[39]
		var worth func(node int) int
		worth = func(node int) int {
			if node >= 13 {
				return s.Whole.Nodes[node].Value
			}
			next := []int{worth(3*node + 1), worth(3*node + 2), worth(3*node + 3)}
			if node >= 1 && node <= 3 {
				return slices.Min(next)
			}
			return slices.Max(next)
		}
		skipped := 0
		for node, n := range s.Pruned.Nodes {
			if whole := s.Whole.Nodes[node]; whole != (Node{State: Valued, Value: worth(node)}) {
				t.Errorf("seed %d: position %d is %+v, want the value %d", seed, node, whole, worth(node))
			}
			right := n.Value == worth(node) || n.Cut && MyTurn(node) == (worth(node) > n.Value)
			if n.State == Skipped {
				skipped++
			} else if !right || n.State != Valued {
				t.Errorf("seed %d: pruning says %s of position %d, which is worth %d", seed, s.Pruned.Label(node), node, worth(node))
			}
		}
		// With the best order of moves, pruning still visits 1 + 3 + 5 + 11.
		if s.Whole.Visited != 40 || s.Pruned.Visited != 40-skipped || s.Pruned.Visited < 20 || skipped == 0 {
			t.Errorf("seed %d: visited %d and %d, and skipped %d", seed, s.Whole.Visited, s.Pruned.Visited, skipped)
		}
	}
}

func TestSearchesInOmok(t *testing.T) {
	// Ten moves are tried in a position, unless one is forced.
	if s := grown[Searches](t, searchFigure(), 1); s.OmokWhole > 11_111 || s.OmokWhole < 10_000 || s.OmokPruned > s.OmokWhole/4 {
		t.Errorf("visited %d without pruning and %d with it", s.OmokWhole, s.OmokPruned)
	}
}

func TestMean(t *testing.T) {
	// The squares about the mean add up to 12, so the variance is 4 and the standard error 1.
	if mean, noise := (Trial{Gains: []int{-2, -2, -2, 2}}).Mean(); mean != -1 || noise != 2 {
		t.Errorf("got %v give or take %v, want -1 and 2", mean, noise)
	}
}

func TestRolloutsExplainTheBotsMove(t *testing.T) {
	for seed := range uint64(8) {
		f := grown[Rollouts](t, rolloutFigure(), seed)
		usual := f.Trials[slices.IndexFunc(f.Trials, func(t Trial) bool { return t.Move == f.Usual })]
		want, most := f.Usual, 0.0
		for _, trial := range f.Trials {
			var lead, squares float64
			for i := range rollout.Guesses {
				difference := float64(trial.Gains[i] - usual.Gains[i])
				lead, squares = lead+difference, squares+difference*difference
			}
			if margin := lead - math.Sqrt(squares); margin > most {
				want, most = trial.Move, margin
			}
		}
		if f.Chosen != want {
			t.Errorf("seed %d: the bot plays %v, but the gains on show lead to %v", seed, f.Chosen, want)
		}
	}
}
