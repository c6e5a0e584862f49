// Package blackjack is the launcher's table for blackjack's three rule sets.
package blackjack

import (
	"time"

	referee "hanpan/internal/games/blackjack"
	"hanpan/internal/lang"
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
	return nil, lang.Error("blackjack has no rule set {rules:q}: choose casino, simple or duel", env.Setup.Rules)
}

func faces(hand []cards.Card) []cardart.Card {
	var all []cardart.Card
	for _, c := range hand {
		all = append(all, cardart.Playing{Rank: c.Rank().String(), Suit: []rune("♠♣♥♦")[c.Suit()]})
	}
	return all
}

func totalOf(hand []cards.Card) string {
	if len(hand) == 0 {
		return ""
	}
	return referee.TotalWords(totals.Total(hand)).String()
}

func sumOf(total int) string { return referee.TotalWords(total, false).String() }
