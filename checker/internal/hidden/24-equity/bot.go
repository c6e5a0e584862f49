package equity

import (
	"fmt"
	"math/rand/v2"
	"slices"

	bettingprobe "hanpan/checker/internal/hidden/23-betting/probe"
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
	best := holding{lang.Literal("3G 8G"), showdown.HandsOf("3G 8G", "8G 3G")}
	opens := deed{"it opens {howOften}", betting.Action.Raises}
	raises := deed{"it raises {howOften}", betting.Action.Raises}
	dies := deed{"it dies {howOften}", func(a betting.Action) bool { return a == betting.Die }}
	stays := deed{"it stays in {howOften}", func(a betting.Action) bool { return a != betting.Die }}

	return []judge.Check{
		choose.Property(4, "choose-property", "The bot acts legally, and never dies for nothing", spots, vetChoice),
		judge.Custom(4, "choose-repeats", "The bot takes its luck from r", func(t *judge.T) {
			in := probe.Spot{Cards: hwatu.Cards("2Y 8Y"), Round: rounds.After(two), Seed: t.Rand.Uint64(), Times: 200}
			if got := choose.Run(t, in, in); !slices.Equal(got[0], got[1]) {
				t.Fail(judge.Failure{Call: showSpot(in), Why: "Two sources with the same seed led to different actions. Nothing but v and r may decide: not the functions of package rand, or what an earlier call left in a package variable."})
			}
		}),
		habits("strong-hands", "Strong hands bet and raise", choose,
			habit{strong, rounds.After(two), opens, mostly,
				"That is promise 3: a strong hand bets."},
			habit{strong, rounds.After(five), opens, mostly,
				"Promise 3 holds at a table of five too, although Chance falls with every rival."},
			habit{best, rounds.After(two, betting.Half), raises, mostly,
				"That is promise 3: nothing beats 3G 8G, and here it may raise."}),
		habits("weak-hands", "Weak hands bluff now and then", choose,
			habit{weak, rounds.After(two), opens, sometimes,
				"That is promise 4: with nothing bet, a weak hand mostly checks, and bluffs now and then."},
			habit{weak, rounds.After(five), opens, sometimes,
				"Promise 4 holds at a table of five too."}),
		habits("price", "The price decides a call", choose,
			habit{weak, rounds.After(two, betting.Full), dies, mostly,
				"That is promise 5: against a full bet, a call costs more than a weak hand's chance is worth."},
			habit{middling, rounds.After(two, betting.Pping), stays, mostly,
				"That is promise 5: against a pping, a call is cheap for this hand's chance."}),
	}
}

func showSpot(in probe.Spot) string {
	return lang.Text("Choose(v, r), where v has Cards {cards} and a Round with\n{round}", in.Cards, rounds.Show(in.Round))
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
			reason, _ := betting.ReasonOf(err)
			return lang.Error("cannot play {action:q}: {reason}", a, bettingprobe.Worded(reason))
		}
		if a == betting.Die && in.Round.High() == 0 {
			return lang.Error("it could have checked for nothing")
		}
		if a == betting.Die && slices.Equal(in.Cards, hwatu.Cards("3G 8G")) {
			return lang.Error("nothing beats 3G 8G")
		}
	}
	return nil
}

// holding is a sort of hand.
type holding struct {
	name  lang.Message
	hands []showdown.Hand
}

func handsWhere(name lang.Message, keep func(showdown.Hand) bool) holding {
	all := slices.Collect(equity.Hands(hwatu.Deck()))
	return holding{name, slices.DeleteFunc(all, func(h showdown.Hand) bool { return !keep(h) })}
}

// rate is a promise of the text, and the share of 1,000 tries that is accepted
// for it: five standard errors wider, so that a bot on the line passes.
type rate struct {
	promise   lang.Message
	low, high float64
}

var (
	mostly    = rate{"more than half of the time", 0.42, 1}
	sometimes = rate{"between 5% and 40% of the time", 0.015, 0.48}
)

// deed is a sort of action, and the sentence that says how often a bot makes it.
type deed struct {
	told lang.Message
	is   func(betting.Action) bool
}

// habit is how often a bot must do something with a sort of hand.
type habit struct {
	holding holding
	round   betting.Round
	deed    deed
	rate    rate
	why     lang.Message
}

func habits(id string, name lang.Message, choose judge.Func[probe.Spot, []betting.Action], all ...habit) judge.Check {
	return judge.Custom(4, id, name, func(t *judge.T) {
		for _, h := range all {
			var inputs []probe.Spot
			times := 1000/len(h.holding.hands) + 1
			for _, hand := range h.holding.hands {
				inputs = append(inputs, probe.Spot{Cards: hand[:], Round: h.round, Seed: t.Rand.Uint64(), Times: times})
			}
			did := 0
			for _, a := range slices.Concat(choose.Run(t, inputs...)...) {
				if h.deed.is(a) {
					did++
				}
			}
			if share := float64(did) / float64(times*len(inputs)); share < h.rate.low || share > h.rate.high {
				t.Fail(judge.Failure{
					Call: lang.Text("Choose(v, r), where v has {sortOfHand} and a Round with\n{round}", h.holding.name, rounds.Show(h.round)),
					Got:  lang.Text(h.deed.told, lang.With("{percent:.0f}% of the time", 100*share)),
					Want: lang.Text(h.deed.told, h.rate.promise),
					Why:  h.why,
				})
			}
		}
	})
}
