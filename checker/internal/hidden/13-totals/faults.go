package totals

import (
	"slices"

	"hanpan/checker/internal/hidden/13-totals/probe"
	"hanpan/internal/lang"
	cards "hanpan/solutions/12-cards"
)

// fault is a wrong Total, which the student's cases must expose.
type fault struct {
	text  lang.Message
	count func(hand []cards.Card) (total int, soft bool)
}

func (f fault) caughtBy(row probe.Row) bool {
	hand, err := cards.ParseHand(row.Hand)
	total, soft := f.count(hand)
	return err == nil && row.Count != probe.Count{Total: total, Soft: soft}
}

func noAceFaults() []fault {
	return []fault{
		{"a jack counts 11", byRank(cards.Jack)},
		{"a queen counts 12", byRank(cards.Queen)},
		{"a king counts 13", byRank(cards.King)},
		{"10 is added whenever it fits, even without an ace", func(hand []cards.Card) (int, bool) {
			return raise(hand, low(hand) <= 11)
		}},
		{"only the first two cards are counted", func(hand []cards.Card) (int, bool) {
			return low(hand[:min(len(hand), 2)]), false
		}},
		{"a bust has the total 0", func(hand []cards.Card) (int, bool) {
			if low(hand) > 21 {
				return 0, false
			}
			return low(hand), false
		}},
	}
}

func oneAceFaults() []fault {
	return []fault{
		{"an ace always counts 1", func(hand []cards.Card) (int, bool) { return raise(hand, false) }},
		{"an ace always counts 11", func(hand []cards.Card) (int, bool) { return raise(hand, true) }},
		{"an ace counts 11 only if the total stays under 21", func(hand []cards.Card) (int, bool) {
			return raise(hand, low(hand)+10 < 21)
		}},
		{"an ace counts 11 even if that makes 22", func(hand []cards.Card) (int, bool) {
			return raise(hand, low(hand)+10 <= 22)
		}},
		{"an ace counts 11 only if it is the first card", func(hand []cards.Card) (int, bool) {
			return raise(hand, slices.IndexFunc(hand, isAce) == 0 && low(hand) <= 11)
		}},
		{"an ace counts 11 if it fits when it is dealt, and never drops to 1", func(hand []cards.Card) (int, bool) {
			return raise(hand, low(hand[:slices.IndexFunc(hand, isAce)+1]) <= 11)
		}},
	}
}

func manyAceFaults() []fault {
	return []fault{
		{"several aces all count 1", func(hand []cards.Card) (int, bool) { return raise(hand, false) }},
		{"one of several aces always counts 11", func(hand []cards.Card) (int, bool) { return raise(hand, true) }},
		{"a third ace is not counted", func(hand []cards.Card) (int, bool) {
			total, soft := raise(hand, low(hand) <= 11)
			return total - max(aces(hand)-2, 0), soft
		}},
	}
}

// byRank counts the cards of one picture rank as that rank.
func byRank(rank cards.Rank) func([]cards.Card) (int, bool) {
	return func(hand []cards.Card) (int, bool) {
		total := low(hand)
		for _, card := range hand {
			if card.Rank() == rank {
				total += int(rank) - 10
			}
		}
		return total, false
	}
}

// raise counts the hand with one ace as 11, or with none.
func raise(hand []cards.Card, soft bool) (int, bool) {
	if soft {
		return low(hand) + 10, true
	}
	return low(hand), false
}

// low counts every ace as 1.
func low(hand []cards.Card) (total int) {
	for _, card := range hand {
		total += card.Value()
	}
	return total
}

func isAce(card cards.Card) bool { return card.Rank() == cards.Ace }

func aces(hand []cards.Card) int {
	return len(hand) - len(slices.DeleteFunc(slices.Clone(hand), isAce))
}
