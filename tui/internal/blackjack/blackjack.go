// Package blackjack is the launcher's table for blackjack's three rule sets.
package blackjack

import (
	"fmt"
	"time"

	cards "hanpan/solutions/12-cards"
	totals "hanpan/solutions/13-totals"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/table"
)

// How long frames stay.
const (
	cardPause   = 350 * time.Millisecond
	dealerPause = 800 * time.Millisecond
	botPause    = 1100 * time.Millisecond
	resultPause = 2500 * time.Millisecond
)

// Open opens the table of the setup's rule set.
func Open(env *table.Env) (table.Table, error) {
	switch env.Setup.Rules {
	case "simple":
		return newHeadsUp(env, simpleRounds(env.Setup)), nil
	case "duel":
		return newHeadsUp(env, duelRounds(env.Setup)), nil
	case "casino":
		if env.Demo {
			return OpenWith(basicStrategy)(env)
		}
		return OpenWith(nil)(env)
	}
	return nil, fmt.Errorf("blackjack has no rule set %q: choose casino, simple or duel", env.Setup.Rules)
}

func faces(hand []cards.Card) []cardart.Card {
	var all []cardart.Card
	for _, c := range hand {
		all = append(all, cardart.Playing{Rank: c.Rank().String(), Suit: []rune("♠♣♥♦")[c.Suit()]})
	}
	return all
}

func totalOf(hand []cards.Card) string {
	total, soft := totals.Total(hand)
	switch {
	case len(hand) == 0:
		return ""
	case soft && total < totals.Limit:
		return fmt.Sprintf("soft %d", total)
	}
	return sumOf(total)
}

func sumOf(total int) string {
	if total > totals.Limit {
		return fmt.Sprintf("%d, bust", total)
	}
	return fmt.Sprint(total)
}
