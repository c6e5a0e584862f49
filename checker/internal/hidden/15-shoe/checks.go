// Package shoe holds the hidden tests of lesson 15.
package shoe

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"hanpan/checker/internal/hidden/15-shoe/probe"
	"hanpan/checker/internal/hidden/cardcases"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	cards "hanpan/solutions/12-cards"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	left := judge.Call(probe.Left, func(decks int) string { return fmt.Sprintf("New(%d, r).Left()", decks) })
	draws := judge.Call(probe.Draws, showScript).Shown(showStates)
	sweeps := judge.Call(probe.Sweeps, showScript).Shown(showStates)
	cuts := judge.Call(probe.Cuts, showScript).Shown(showStates)
	const manyShoes lang.Message = "New(1, r) and 52 draws, 1040 times"
	orders := judge.Call(probe.Orders, func(uint64) string { return manyShoes.String() })
	type steps = []probe.Step

	return []judge.Check{
		left.Table(1, "left-table", "A new shoe holds 52 cards for each deck", []judge.Case[int, int]{
			{In: 1, Want: 52, Why: "One deck is 52 cards."},
			{In: 6, Want: 312, Why: "Six decks are 6 x 52 cards."},
			{In: 8, Want: 416, Why: "Eight decks are 8 x 52 cards."},
		}),
		draws.Property(2, "draws-property", "Each card is drawn once for each deck", scripts(
			probe.Script{Decks: 1, Steps: steps{{Draws: 1}}},
			probe.Script{Decks: 1, Steps: steps{{Draws: 51}, {Draws: 1}}},
			probe.Script{Decks: 3, Steps: steps{{Draws: 100}, {Draws: 56}}},
		), keepsPiles(false)),
		judge.Custom(2, "draws-fair", "Draws are fair, and repeat for a seed", func(t *judge.T) {
			script := probe.Script{Decks: 1, Seed: t.Rand.Uint64(), Steps: steps{{Draws: 8}}}
			if both := draws.Run(t, script, script); fmt.Sprint(both[0]) != fmt.Sprint(both[1]) {
				t.Fail(judge.Failure{Call: showScript(script), Why: "Two shoes with the same seed drew different cards. Nothing but the r that New was given may decide which card comes."})
			}
			name := func(card int) string { return cards.Card(card).String() }
			if err := cardcases.FairPlaces(orders.Run(t, t.Rand.Uint64())[0], name); err != nil {
				t.Fail(judge.Failure{Call: manyShoes.String(), Why: lang.With("The draws are biased: {err}.", err)})
			}
		}),
		sweeps.Property(3, "sweeps-property", "Only the discards come back, and only to an empty stock", scripts(
			probe.Script{Decks: 1, Steps: steps{{Draws: 5, Sweep: true}, {Draws: 47}, {Draws: 1}, {Draws: 4}}},
			probe.Script{Decks: 1, Steps: steps{{Draws: 20, Sweep: true}, {Draws: 20, Sweep: true}, {Draws: 13}, {Draws: 39}}},
			probe.Script{Decks: 1, Steps: slices.Repeat(steps{{Draws: 30, Sweep: true}}, 6)},
		), keepsPiles(false)),
		cuts.Property(4, "cut-card", "The cut card comes after three quarters", scripts(
			probe.Script{Decks: 1, Steps: steps{{}, {Draws: 38}, {Draws: 1}}},
			probe.Script{Decks: 6, Steps: steps{{Draws: 200, Sweep: true}, {Draws: 33, Sweep: true}, {Draws: 1}}},
			probe.Script{Decks: 1, Steps: steps{{Draws: 38, Sweep: true}, {Draws: 15}, {Draws: 1}}},
		), keepsPiles(true)),
		cuts.Property(4, "reshuffle", "A reshuffle brings back every card, and starts the count again", scripts(
			probe.Script{Decks: 1, Steps: steps{{Draws: 5, Reshuffle: true}}},
			probe.Script{Decks: 1, Steps: steps{{Draws: 30, Sweep: true}, {Draws: 10, Reshuffle: true}, {Draws: 38}, {Draws: 1}, {Draws: 13}}},
			probe.Script{Decks: 2, Steps: steps{{Draws: 9, Sweep: true}, {Draws: 9, Reshuffle: true}, {Draws: 9, Reshuffle: true}, {Draws: 104}}},
		), keepsPiles(true)),
	}
}

// scripts gives each script a seed.
func scripts(all ...probe.Script) func(*rand.Rand) []probe.Script {
	return func(r *rand.Rand) []probe.Script {
		seeded := slices.Clone(all)
		for i := range seeded {
			seeded[i].Seed = r.Uint64()
		}
		return seeded
	}
}

// keepsPiles returns the rule that follows a script with three piles of its
// own, and so accepts the cards in any order.
func keepsPiles(withCut bool) func(probe.Script, []probe.State) error {
	return func(in probe.Script, states []probe.State) error {
		if len(states) != len(in.Steps) {
			return lang.Error("the steps were not all carried out")
		}
		stock := slices.Repeat(cards.Deck(), in.Decks)
		var table, discards []cards.Card
		size, dealt := len(stock), 0
		for i, step := range in.Steps {
			for _, card := range states[i].Drawn {
				if len(stock) == 0 {
					stock, discards = discards, nil
				}
				at := slices.Index(stock, card)
				if card < 0 || card >= cards.PerDeck {
					return lang.Error("in step {step}, Draw returned card number {number}, which is in no deck", i+1, int(card))
				}
				if at < 0 {
					return lang.Error("in step {step}, Draw returned {card} once too often. It had returned every {card} of the shoe already, and none was due back yet", i+1, card)
				}
				stock, table, dealt = slices.Delete(stock, at, at+1), append(table, card), dealt+1
			}
			if step.Sweep {
				discards, table = append(discards, table...), nil
			}
			if step.Reshuffle {
				stock, table, discards, dealt = slices.Concat(stock, table, discards), nil, nil, 0
			}
			if states[i].Left != len(stock) {
				return lang.Error("after step {step} the stock should hold {cards} cards", i+1, len(stock))
			}
			if past := dealt >= size*3/4; withCut && states[i].PastCut != past {
				return lang.Error("after step {step}, {drawn} of {all} cards count as drawn, so PastCut should be {past}", i+1, dealt, size, past)
			}
		}
		return nil
	}
}

func showScript(in probe.Script) string {
	text := lang.Text("New({decks}, r), and then", in.Decks)
	for i, step := range in.Steps {
		text += "\n" + lang.Text("step {step}: Draw x {draws}", i+1, step.Draws)
		if step.Sweep {
			text += ", Sweep"
		}
		if step.Reshuffle {
			text += ", Reshuffle"
		}
	}
	return text
}

func showStates(states []probe.State) (text string) {
	for i, state := range states {
		line := lang.Message("after step {step}: {left} left")
		if state.PastCut {
			line = "after step {step}: {left} left, past the cut"
		}
		text += lang.Text(line, i+1, state.Left) + "\n"
	}
	return text
}
