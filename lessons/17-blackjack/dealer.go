// Given: all that the dealer does unasked. You need not change it.

package blackjack

import (
	"fmt"

	cards "hanpan/lessons/12-cards"
	totals "hanpan/lessons/13-totals"
	payout "hanpan/lessons/16-payout"
)

func (g *Game) deal(bet payout.Money) error {
	err := CheckBet(bet, g.chips)
	if g.phase != Betting {
		err = ErrNotNow
	}
	if err != nil {
		return fmt.Errorf("cannot bet %v: %w", bet, err)
	}
	g.events = g.events[:0]
	g.shoe.Sweep()
	if g.rules.FreshShoe || g.shoe.PastCut() {
		g.shoe.Reshuffle()
		g.tell(Event{Kind: Shuffled})
	}
	g.chips -= bet
	g.hands = append(g.hands[:0], Hand{Cards: g.piles[0][:0], Bet: bet})
	g.dealer, g.holeShown = g.dealer[:0], false
	g.active, g.insurance, g.net = 0, 0, 0

	g.drawToHand()
	g.drawToDealer()
	g.drawToHand()
	g.dealer = append(g.dealer, g.shoe.Draw())
	g.tell(Event{Kind: HoleDealt})

	g.facts = Facts{
		AceUp:         g.dealer[0].Rank() == cards.Ace,
		CanInsure:     g.chips >= payout.Premium(bet),
		DealerNatural: payout.IsNatural(g.dealer, false),
	}
	g.advance()
	return nil
}

// advance leaves the current phase, and stops when the player is needed.
func (g *Game) advance() {
	for {
		g.phase = Next(g.phase, g.facts)
		switch g.phase {
		case Peeking:
			g.peek()
		case Playing:
			if g.findChoice() {
				return
			}
		case Drawing:
			g.showHole()
			for DealerHits(g.dealer, g.rules.H17) {
				g.drawToDealer()
			}
		case Paying:
			g.showHole()
			g.pay()
		default:
			return
		}
	}
}

func (g *Game) peek() {
	if g.facts.AceUp || g.dealer[0].Value() == 10 {
		g.tell(Event{Kind: Peeked})
	}
	if g.insurance > 0 {
		net := payout.Insurance(g.hands[0].Bet, g.facts.DealerNatural)
		g.chips += g.insurance + net
		g.net += net
		g.tell(Event{Kind: InsurancePaid, Net: net})
	}
}

// findChoice moves the turn on to the first hand that has a choice to make,
// and reports whether there is one. A split hand gets its second card here.
func (g *Game) findChoice() bool {
	for ; g.active < len(g.hands); g.active++ {
		hand := &g.hands[g.active]
		if len(hand.Cards) == 1 {
			g.drawToHand()
		}
		total, _ := totals.Total(hand.Cards)
		splitAce := hand.Split && hand.Cards[0].Rank() == cards.Ace
		if total < totals.Limit && !splitAce {
			return true
		}
	}
	for i := range g.hands {
		g.facts.LiveHand = g.facts.LiveHand || g.hands[i].live()
	}
	return false
}

// live reports whether the hand's outcome still depends on the dealer's draws.
func (h *Hand) live() bool {
	total, _ := totals.Total(h.Cards)
	if total == totals.Limit {
		return !payout.IsNatural(h.Cards, h.Split)
	}
	return total < totals.Limit && h.Outcome != payout.Surrendered
}

func (g *Game) pay() {
	for i := range g.hands {
		hand := &g.hands[i]
		if hand.Outcome == payout.Open {
			hand.Outcome = payout.Judge(hand.Cards, g.dealer, hand.Split)
		}
		hand.Net = payout.Net(hand.Outcome, hand.Bet, g.rules.SixFive)
		g.chips += hand.Bet + hand.Net
		g.net += hand.Net
		g.tell(Event{Kind: HandPaid, Hand: i, Outcome: hand.Outcome, Net: hand.Net})
	}
}

func (g *Game) drawToHand() {
	card, hand := g.shoe.Draw(), &g.hands[g.active]
	hand.Cards = append(hand.Cards, card)
	g.tell(Event{Kind: PlayerCard, Hand: g.active, Card: card})
}

func (g *Game) drawToDealer() {
	card := g.shoe.Draw()
	g.dealer = append(g.dealer, card)
	g.tell(Event{Kind: DealerCard, Card: card})
}

func (g *Game) showHole() {
	if !g.holeShown {
		g.holeShown = true
		g.tell(Event{Kind: HoleShown, Card: g.dealer[1]})
	}
}

func (g *Game) tell(e Event) {
	if !g.unwatched {
		g.events = append(g.events, e)
	}
}
