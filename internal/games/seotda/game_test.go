package seotda_test

import (
	"flag"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	hwatu "hanpan/solutions/20-hwatu"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
	seotda "hanpan/solutions/25-seotda"
)

// TestMain seeds the property tests. Pass -rapid.seed for other cases.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func sit(t failer, seed uint64, leader int, chips ...int) *seotda.Game {
	t.Helper()
	g, err := seotda.Resume(seotda.Saved{Version: seotda.Version, Seed: seed, Hand: 1, Leader: leader, Chips: chips})
	if err != nil {
		t.Fatalf("Resume: %v", err)
	}
	return g
}

// play makes the moves, and returns the events of the last.
func play(t failer, g *seotda.Game, moves ...seotda.Move) (events []seotda.Event) {
	t.Helper()
	for _, m := range moves {
		var err error
		if events, err = g.Play(m); err != nil {
			t.Fatalf("Play(%s): %v", m, err)
		}
	}
	return events
}

// firstDeal looks for a seed whose first showdown, after the moves, ends in the event that is wanted.
func firstDeal(t *testing.T, chips []int, moves []seotda.Move, wanted func(seotda.Event) bool) (*seotda.Game, seotda.Event) {
	t.Helper()
	for seed := range uint64(1000) {
		g := sit(t, seed, 0, chips...)
		events := play(t, g, moves...)
		if i := slices.IndexFunc(events, wanted); i >= 0 {
			return g, events[i]
		}
	}
	t.Fatal("no seed gives that showdown")
	return nil, seotda.Event{}
}

const deal, check, pping, call, full, die = seotda.Deal, betting.Check, betting.Pping, betting.Call, betting.Full, betting.Die

var three = []int{10_000, 10_000, 10_000}

func TestReplayKeepsThePotAndThoseStillIn(t *testing.T) {
	g, _ := firstDeal(t, three, []seotda.Move{deal, die, pping, call, check, check},
		func(e seotda.Event) bool { return e.Kind == seotda.Replayed })
	play(t, g, deal)
	v := g.View(1)
	if v.Round.Pot != 500 || !slices.Equal(v.Round.StillIn(), []int{1, 2}) || v.Round.Limit != 9800 {
		t.Errorf("after the replay the round is %+v, want a pot of 500, seats 1 and 2, and a limit of 9800", v.Round)
	}
	if g.Turn() != 1 || len(v.Cards) != 1 || len(v.Table[0]) != 0 || v.Hand != 1 {
		t.Errorf("seat %d acts at %+v; want seat 1, after the folded leader, on one new card of the same hand", g.Turn(), v)
	}
	if events := play(t, g, check, check); events[len(events)-1].Kind != seotda.DealtSecond {
		t.Errorf("the replay's first round ends in %+v, want the second card", events)
	}
}

func TestOnlyTiedSeatsPlayAgain(t *testing.T) {
	g, tie := firstDeal(t, three, []seotda.Move{deal, check, check, check, check, check, check},
		func(e seotda.Event) bool { return e.Kind == seotda.Tied && len(e.Seats) == 2 })
	play(t, g, deal)
	if r := g.View(0).Round; !slices.Equal(r.StillIn(), tie.Seats) || r.Pot != 300 {
		t.Errorf("after seats %v tied, the round is %+v; want only them, and the pot of 300", tie.Seats, r)
	}
}

func TestAtTheCapThereIsNoMoreBetting(t *testing.T) {
	g, _ := firstDeal(t, []int{19_750, 250}, []seotda.Move{deal, full, call},
		func(e seotda.Event) bool { return e.Kind == seotda.Replayed })
	if pot := g.View(0).Round.Pot; pot != 500 {
		t.Errorf("the pot is %d, want twice the short stack of 250", pot)
	}
	if events := play(t, g, deal); !slices.ContainsFunc(events, func(e seotda.Event) bool { return e.Kind == seotda.Showed }) {
		t.Errorf("the replay brings %+v, want the showdown at once", events)
	}
}

func TestLastSeatWinsWithoutShowingAndLeads(t *testing.T) {
	g := sit(t, 1, 0, three...)
	events := play(t, g, deal, die, die)
	want := []seotda.Event{{Kind: seotda.Acted, Seat: 1, Action: die}, {Kind: seotda.Won, Seat: 2, Chips: 300}}
	if diff := cmp.Diff(want, events); diff != "" {
		t.Errorf("events (-want +got):\n%s", diff)
	}
	if cards := g.View(0).Table[2]; !slices.Equal(cards, []hwatu.Card{{}}) {
		t.Errorf("the winner's cards show as %v, want one face down", cards)
	}
	if play(t, g, deal); g.Turn() != 2 {
		t.Errorf("seat %d leads, want the winner, seat 2", g.Turn())
	}
}

func TestSeatThatCannotAnteLeaves(t *testing.T) {
	g := sit(t, 1, 0, 150, 14_850, 15_000)
	events := play(t, g, deal, die, die)
	if last := events[len(events)-1]; last.Kind != seotda.Left || last.Seat != 0 {
		t.Errorf("the hand ends in %+v, want seat 0 to leave with 50 chips", last)
	}
	play(t, g, deal)
	if r := g.View(0).Round; r.Pot != 200 || r.Seats[0].Chips != 50 || r.Limit != 14_650 {
		t.Errorf("the next round is %+v; want two antes, seat 0's 50 chips untouched, and seat 1's stack as the cap", r)
	}

	g = sit(t, 1, 0, 150, 19_850)
	if play(t, g, deal, die); g.Phase() != seotda.Finished || g.Legal() != nil {
		t.Errorf("with one seat left the phase is %v and %v is legal", g.Phase(), g.Legal())
	}
}

// TestAnyMatch holds the invariants over any run of moves, legal or not, from any stacks.
func TestAnyMatch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seats := rapid.IntRange(seotda.MinSeats, seotda.MaxSeats).Draw(t, "seats")
		chips := []int{seats * seotda.Stack}
		for range seats - 1 {
			stack := rapid.IntRange(50, seotda.Stack).Draw(t, "stack")
			chips[0] -= stack
			chips = append(chips, stack)
		}
		g := sit(t, rapid.Uint64().Draw(t, "seed"), rapid.IntRange(0, seats-1).Draw(t, "leader"), chips...)
		for range 150 {
			m := rapid.SampledFrom(append(betting.Actions(), deal, call, check, "fold")).Draw(t, "move")
			before, legal := g.View(0), slices.Contains(g.Legal(), m)
			if _, err := g.Play(m); legal != (err == nil) {
				t.Fatalf("Play(%s) = %v, but Legal says %v", m, err, legal)
			}
			if !legal && !cmp.Equal(before, g.View(0)) {
				t.Fatalf("the refused %s changed the table", m)
			}
			checkChips(t, g)
			checkCards(t, g)
		}
		checkResume(t, g)
	})
}

func checkChips(t failer, g *seotda.Game) {
	r, began := g.View(0).Round, g.Saved().Chips
	total, shortest := r.Pot, len(began)*seotda.Stack
	for _, chips := range began {
		if chips >= seotda.Ante {
			shortest = min(shortest, chips)
		}
	}
	for i, seat := range r.Seats {
		total += seat.Chips
		if seat.Chips < 0 || began[i]-seat.Chips > shortest {
			t.Fatalf("seat %d has %d of its %d chips, with a cap of %d", i, seat.Chips, began[i], shortest)
		}
	}
	if total != len(began)*seotda.Stack {
		t.Fatalf("the table has %d chips: %+v", total, r)
	}
}

func checkCards(t failer, g *seotda.Game) {
	var dealt []hwatu.Card
	for seat := range g.Saved().Chips {
		v := g.View(seat)
		dealt = append(dealt, v.Cards...)
		for other, cards := range v.Table {
			hidden := other != seat && (v.Phase == seotda.Betting || v.Round.Seats[other].Folded)
			if hidden && slices.ContainsFunc(cards, func(c hwatu.Card) bool { return c != hwatu.Card{} }) {
				t.Fatalf("seat %d sees seat %d's %v", seat, other, cards)
			}
		}
	}
	if c, twice := hwatu.Repeated(dealt); twice {
		t.Fatalf("%v is dealt twice", c)
	}
}

// checkResume plays a match and its saved twin on, side by side.
func checkResume(t failer, g *seotda.Game) {
	twin, err := seotda.Resume(g.Saved())
	if err != nil {
		t.Fatalf("Resume(%+v): %v", g.Saved(), err)
	}
	for i := 0; i < 30 && g.Phase() != seotda.Finished; i++ {
		want, got := play(t, g, g.Ask(equity.Choose)), play(t, twin, twin.Ask(equity.Choose))
		if diff := cmp.Diff(want, got) + cmp.Diff(g.View(0), twin.View(0)); diff != "" {
			t.Fatalf("the resumed match goes another way (-want +got):\n%s", diff)
		}
	}
}
