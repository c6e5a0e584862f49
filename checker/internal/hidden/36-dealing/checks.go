// Package dealing holds the hidden tests of lesson 36.
package dealing

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"

	"hanpan/checker/internal/hidden/36-dealing/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
)

// Checks returns the lesson's checks.
func Checks() []judge.Check {
	with := func(method string) func(probe.Call) string {
		return func(in probe.Call) string { return showCall(fmt.Sprintf("%s(%d)", method, in.N), in.Deal) }
	}
	give := judge.Call(probe.Give, with("Give")).Shown(showDeal)
	lay := judge.Call(probe.Lay, with("Lay")).Shown(showDeal)
	turnUp := judge.Call(probe.TurnUp, func(d dealing.Deal) string { return showCall("TurnUp()", d) }).Shown(showDeal)
	advance := judge.Call(probe.Advance, func(d dealing.Deal) string { return showCall("Advance()", d) }).Shown(showDeal)
	view := judge.Call(probe.View, with("View")).Shown(showSeen)

	return []judge.Check{
		give.Compare(1, "give-five", "Five cards go to the seat's hand", func(r *rand.Rand) []probe.Call {
			return calls(at(r, 1), 0, 1)
		}),
		give.Compare(1, "give-keeps", "The hand keeps the cards that it had", func(r *rand.Rand) []probe.Call {
			return calls(at(r, 5), 0, 1)
		}),
		lay.Compare(1, "lay-compare", "Four cards fill the slots in order", func(r *rand.Rand) []probe.Call {
			return calls(at(r, 1), 0, 4)
		}),
		turnUp.Compare(2, "turn-up-plain", "A floor without bonus cards stays as it is", func(r *rand.Rand) []dealing.Deal {
			return handless(withBonuses(r, [][2]int{{inHand, deepInPile}}))
		}),
		turnUp.Compare(2, "turn-up-bonus", "A bonus card goes to the seat that the rules name", func(r *rand.Rand) []dealing.Deal {
			var places [][2]int
			for slot := range 8 {
				places = append(places, [2]int{slotPlace(slot), deepInPile})
			}
			places = append(places, [2]int{slotPlace(6), slotPlace(1)}, [2]int{slotPlace(2), slotPlace(3)})
			return handless(withBonuses(r, places))
		}),
		turnUp.Compare(2, "turn-up-refill", "A refill that is a bonus card is captured too", func(r *rand.Rand) []dealing.Deal {
			return handless(withBonuses(r, [][2]int{{slotPlace(0), firstRefill}, {firstRefill, slotPlace(7)}}))
		}),
		advance.Compare(3, "steps-1-2", "Step 1 moves no card, and step 2 lays four", func(r *rand.Rand) []dealing.Deal {
			return at(r, 0, 1)
		}),
		advance.Compare(3, "steps-3-7", "Steps 3 to 7 deal in the table's order", func(r *rand.Rand) []dealing.Deal {
			return at(r, 2, 3, 4, 5, 6)
		}),
		advance.Compare(3, "step-8", "Step 8 turns the floor up", func(r *rand.Rand) []dealing.Deal {
			return withBonuses(r, [][2]int{{slotPlace(5), deepInPile}})
		}),
		advance.Compare(3, "step-9", "Step 9 groups the floor, and is the last", func(r *rand.Rand) []dealing.Deal {
			return at(r, 8, 9)
		}),
		view.Property(4, "view-property", "View changes nothing", func(r *rand.Rand) []probe.Call {
			return calls(at(r, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9), 0, 1)
		}, func(in probe.Call, seen probe.Seen) error {
			if !reflect.DeepEqual(in.Deal, seen.Deal) {
				return lang.Error("the deal was changed. View may only read the fields of d")
			}
			return nil
		}),
		view.Compare(4, "view-compare", "Each step shows what can be seen, and no more", func(r *rand.Rand) []probe.Call {
			deals := at(r, 0, 1, 2, 3, 4, 5, 6, 7)
			for _, d := range withBonuses(r, [][2]int{{slotPlace(1), slotPlace(6)}})[:2] {
				for range 2 {
					d.Advance()
					deals = append(deals, d)
				}
			}
			return calls(deals, 0, 1)
		}),
	}
}

// Places in a deck, counted from its top.
const (
	inHand      = 4
	firstRefill = 28
	deepInPile  = 49
)

func slotPlace(slot int) int {
	if slot < 4 {
		return slot
	}
	return slot + 10
}

func advanced(rules dealing.Rules, leader dealing.Seat, deck []flowers.Card, steps int) dealing.Deal {
	d := dealing.New(rules, leader, deck)
	for range steps {
		d.Advance()
	}
	return *d
}

// at returns random deals at the given steps, with either seat leading.
func at(r *rand.Rand, steps ...int) (deals []dealing.Deal) {
	for _, step := range steps {
		for leader := range dealing.Seat(2) {
			deals = append(deals, advanced(dealing.Classic, leader, dealing.Shuffled(r), step))
		}
	}
	return deals
}

// withBonuses returns deals at step 7 from decks with B2 and B3 at the given
// places, under both rule sets and with either seat leading.
func withBonuses(r *rand.Rand, places [][2]int) (deals []dealing.Deal) {
	for _, pair := range places {
		deck := dealing.Shuffled(r)
		for i, bonus := range []flowers.Card{flowers.Bonus2, flowers.Bonus3} {
			from, to := slices.Index(deck, bonus), len(deck)-1-pair[i]
			deck[from], deck[to] = deck[to], deck[from]
		}
		for _, rules := range []dealing.Rules{dealing.Classic, dealing.Online} {
			deals = append(deals, advanced(rules, 0, deck, 7), advanced(rules, 1, deck, 7))
		}
	}
	return deals
}

// handless empties the hands, which would only clutter a failure of TurnUp.
func handless(deals []dealing.Deal) []dealing.Deal {
	for i := range deals {
		deals[i].Hands = [2]flowers.Set{}
	}
	return deals
}

func calls(deals []dealing.Deal, arguments ...int) (calls []probe.Call) {
	for _, d := range deals {
		for _, n := range arguments {
			calls = append(calls, probe.Call{Deal: d, N: n})
		}
	}
	return calls
}

func showCall(call string, d dealing.Deal) string {
	return lang.Text("{call} under {rules} rules, with seat {leader:d} leading, on\n{deal}", call, d.Rules, d.Leader, showDeal(d))
}

func showDeal(d dealing.Deal) string {
	text := lang.Text("step {step}, a pile of {size} ending in {top}", d.Step, len(d.Pile), d.Pile[max(0, len(d.Pile)-5):])
	text += fmt.Sprintf("\nSlots %v", d.Slots)
	for seat := range 2 {
		text += fmt.Sprintf("\nHands[%d] %v, Captured[%d] %v", seat, d.Hands[seat], seat, d.Captured[seat])
	}
	if d.Step >= dealing.TurnUpStep {
		text += fmt.Sprintf("\nGroups %v", d.Groups.All())
	}
	return text
}

func showSeen(s probe.Seen) string {
	v := s.View
	return lang.Text("Step {step}, Pile {pile}, OtherHand {otherHand}, FaceDown {faceDown}\nHand {hand}\nSlots {slots}\nGroups {groups}, Captured {first} and {second}",
		v.Step, v.Pile, v.OtherHand, v.FaceDown, v.Hand, v.Slots, v.Groups.All(), v.Captured[0], v.Captured[1])
}
