package main

import (
	cards "hanpan/solutions/12-cards"
	totals "hanpan/solutions/13-totals"
	payout "hanpan/solutions/16-payout"
)

const dealerStandsOn = 17

// round holds the cards and the bet of one round. Its methods are the rules:
// they neither read nor print.
type round struct {
	deck, player, dealer []cards.Card
	bet                  payout.Money
	stood                bool
}

// deal starts a round. The dealer's first card is the upcard.
func deal(deck []cards.Card, bet payout.Money) *round {
	g := &round{deck: deck, bet: bet}
	for range 2 {
		g.hit()
		g.dealer = append(g.dealer, g.draw())
	}
	return g
}

func (g *round) draw() cards.Card {
	card := g.deck[0]
	g.deck = g.deck[1:]
	return card
}

func (g *round) hit() {
	g.player = append(g.player, g.draw())
}

func (g *round) stand() {
	g.stood = true
}

// canDouble reports whether a player who owns chips, the bet included, may double.
func (g *round) canDouble(chips payout.Money) bool {
	return len(g.player) == 2 && g.bet > 0 && 2*g.bet <= chips
}

func (g *round) double() {
	g.bet *= 2
	g.hit()
	g.stand()
}

// isPlayersTurn reports whether the player has a choice to make.
func (g *round) isPlayersTurn() bool {
	return !g.stood && total(g.player) < totals.Limit && !payout.IsNatural(g.dealer, false)
}

// playDealer draws the dealer's cards, if they can still change the result.
func (g *round) playDealer() {
	if total(g.player) > totals.Limit || payout.IsNatural(g.player, false) {
		return
	}
	for total(g.dealer) < dealerStandsOn {
		g.dealer = append(g.dealer, g.draw())
	}
}

func (g *round) outcome() payout.Outcome {
	return payout.Judge(g.player, g.dealer, false)
}

func total(hand []cards.Card) int {
	sum, _ := totals.Total(hand)
	return sum
}
