package equity

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"hanpan/checker/internal/hidden/24-equity/probe"
	"hanpan/checker/internal/hidden/rounds"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
)

// botChecks returns task 4's checks: the five promises of the text.
func botChecks() []judge.Check {
	choose := judge.Call(probe.Choose, showSpot).Shown(func(actions []betting.Action) string { return fmt.Sprint(actions[0]) })
	two, five := []int{5000, 5000}, []int{5000, 5000, 5000, 5000, 5000}
	strong := handsWhere("a ttaeng or better", func(h showdown.Hand) bool { return showdown.Score(h) > showdown.Alli })
	weak := handsWhere("a weak hand", func(h showdown.Hand) bool {
		return showdown.Score(h) <= 2 && showdown.PowerOf(h) == showdown.NoPower
	})
	middling := handsWhere("a score of 7 to 9", func(h showdown.Hand) bool { return 7 <= showdown.Score(h) && showdown.Score(h) <= 9 })
	best := holding{"3G 8G", showdown.HandsOf("3G 8G", "8G 3G")}
	dies := func(a betting.Action) bool { return a == betting.Die }
	stays := func(a betting.Action) bool { return a != betting.Die }

	return []judge.Check{
		choose.Property(4, "choose-property", "The bot acts legally, and never dies for nothing", spots, vetChoice),
		judge.Custom(4, "choose-repeats", "The bot takes its luck from r", func(t *judge.T) {
			in := probe.Spot{Cards: hwatu.Cards("2Y 8Y"), Round: rounds.After(two), Seed: t.Rand.Uint64(), Times: 200}
			if got := choose.Run(t, in, in); !slices.Equal(got[0], got[1]) {
				t.Fail(judge.Failure{Call: showSpot(in), Why: "Two sources with the same seed led to different actions. Nothing but v and r may decide: not the functions of package rand, or what an earlier call left in a package variable."})
			}
		}),
		habits("strong-hands", "Strong hands bet and raise", choose,
			habit{strong, rounds.After(two), "opens", betting.Action.Raises, mostly,
				"That is promise 3: a strong hand bets."},
			habit{strong, rounds.After(five), "opens", betting.Action.Raises, mostly,
				"Promise 3 holds at a table of five too, although Chance falls with every rival."},
			habit{best, rounds.After(two, betting.Half), "raises", betting.Action.Raises, mostly,
				"That is promise 3: nothing beats 3G 8G, and here it may raise."}),
		habits("weak-hands", "Weak hands bluff now and then", choose,
			habit{weak, rounds.After(two), "opens", betting.Action.Raises, sometimes,
				"That is promise 4: with nothing bet, a weak hand mostly checks, and bluffs now and then."},
			habit{weak, rounds.After(five), "opens", betting.Action.Raises, sometimes,
				"Promise 4 holds at a table of five too."}),
		habits("price", "The price decides a call", choose,
			habit{weak, rounds.After(two, betting.Full), "dies", dies, mostly,
				"That is promise 5: against a full bet, a call costs more than a weak hand's chance is worth."},
			habit{middling, rounds.After(two, betting.Pping), "stays in", stays, mostly,
				"That is promise 5: against a pping, a call is cheap for this hand's chance."}),
	}
}

func showSpot(in probe.Spot) string {
	return fmt.Sprintf("Choose(v, r), where v has Cards %v and a Round with\n%s", in.Cards, rounds.Show(in.Round))
}

func spots(r *rand.Rand) []probe.Spot {
	var all []probe.Spot
	for _, round := range rounds.Random(r, 24) {
		if round.Over() {
			continue
		}
		for _, cards := range [][]hwatu.Card{hwatu.DealByShuffle(r, 1), hwatu.DealByShuffle(r, 2), hwatu.Cards("3G 8G")} {
			all = append(all, probe.Spot{Cards: cards, Round: round, Seed: r.Uint64(), Times: 1})
		}
	}
	return all
}

func vetChoice(in probe.Spot, actions []betting.Action) error {
	for _, a := range actions {
		if _, err := in.Round.Clone().Play(a); err != nil {
			return err
		}
		if a == betting.Die && in.Round.High() == 0 {
			return errors.New("it could have checked for nothing")
		}
		if a == betting.Die && slices.Equal(in.Cards, hwatu.Cards("3G 8G")) {
			return errors.New("nothing beats 3G 8G")
		}
	}
	return nil
}

// holding is a sort of hand.
type holding struct {
	name  string
	hands []showdown.Hand
}

func handsWhere(name string, keep func(showdown.Hand) bool) holding {
	all := slices.Collect(equity.Hands(hwatu.Deck()))
	return holding{name, slices.DeleteFunc(all, func(h showdown.Hand) bool { return !keep(h) })}
}

// rate is a promise of the text, and the share of 1,000 tries that is accepted
// for it: five standard errors wider, so that a bot on the line passes.
type rate struct {
	promise   string
	low, high float64
}

var (
	mostly    = rate{"more than half of the time", 0.42, 1}
	sometimes = rate{"between 5% and 40% of the time", 0.015, 0.48}
)

// habit is how often a bot must do something with a sort of hand.
type habit struct {
	holding holding
	round   betting.Round
	verb    string
	does    func(betting.Action) bool
	rate    rate
	why     string
}

func habits(id, name string, choose judge.Func[probe.Spot, []betting.Action], all ...habit) judge.Check {
	return judge.Custom(4, id, lang.Literal(name), func(t *judge.T) {
		for _, h := range all {
			var inputs []probe.Spot
			times := 1000/len(h.holding.hands) + 1
			for _, hand := range h.holding.hands {
				inputs = append(inputs, probe.Spot{Cards: hand[:], Round: h.round, Seed: t.Rand.Uint64(), Times: times})
			}
			did := 0
			for _, a := range slices.Concat(choose.Run(t, inputs...)...) {
				if h.does(a) {
					did++
				}
			}
			if share := float64(did) / float64(times*len(inputs)); share < h.rate.low || share > h.rate.high {
				t.Fail(judge.Failure{
					Call: fmt.Sprintf("Choose(v, r), where v has %s and a Round with\n%s", h.holding.name, rounds.Show(h.round)),
					Got:  fmt.Sprintf("it %s %.0f%% of the time", h.verb, 100*share),
					Want: fmt.Sprintf("it %s %s", h.verb, h.rate.promise),
					Why:  lang.Literal(h.why),
				})
			}
		}
	})
}
