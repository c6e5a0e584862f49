package matgo

import (
	"slices"
	"strconv"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	scoring "hanpan/solutions/38-scoring"
	matgo "hanpan/solutions/40-matgo"
	"hanpan/tui/internal/table"
)

func (g *game) Controls() table.Controls {
	controls := g.turnControls()
	log := table.Key{Name: "l", Help: "log{#matgo}", Aside: true, InDemo: true, Do: func() { g.wholeLog = !g.wholeLog }}
	if g.wholeLog {
		log.Help = "close the log"
	}
	controls.Keys = append(append(controls.Keys, log), g.earlierWhyKeys()...)
	return controls
}

func (g *game) turnControls() table.Controls {
	m, s := g.match, g.animation.Now()
	switch {
	case g.animation.Busy():
		return g.animation.Controls(lang.Literal(s.says))
	case m.Stage == matgo.Dealing:
		return table.Skip(lang.Literal(s.says), g.deal(m.DealAll))
	case m.Stage == matgo.Waiting:
		return table.Controls{
			Prompt:  lang.With("Leader: {name}.", g.name(m.Leader)),
			Choices: []table.Choice{{Label: "Deal", Letter: 'd', Do: g.deal(m.Advance)}},
		}
	case g.asking != nil && g.asks(matgo.Playing):
		return g.waysControls()
	case g.asks(matgo.Playing):
		return g.handControls()
	case g.asks(matgo.Picking):
		controls := table.Controls{Prompt: "Two cards match. Which do you take?"}
		for _, pick := range m.Game.Legal() {
			controls.Choices = append(controls.Choices, g.choice(lang.With("Take {card}", games.Hwatu(pick.Card)), 0, pick))
		}
		return controls
	case g.asks(matgo.Deciding):
		bill, _ := m.Game.Bill(s.Turn)
		return table.Controls{
			Prompt: lang.With("You have {points} points. Go or stop?", scoring.Best(s.Captured[s.Turn]).Base()),
			Choices: []table.Choice{
				g.choice("Go (고)", 'g', matgo.Move{Kind: matgo.Go}),
				g.choice(lang.With("Stop (스톱) and win {points}", bill.Payout()), 's', matgo.Move{Kind: matgo.Stop}),
			},
			Focus: 1,
		}
	}
	return table.Controls{Prompt: lang.With("{name} is thinking.", g.name(m.Game.Turn))}
}

// choice offers a move that came from Legal, which Play does not refuse.
func (g *game) choice(label lang.Message, letter rune, m matgo.Move) table.Choice {
	return table.Choice{Label: label, Letter: letter, Do: func() { _ = g.play(m, nil) }}
}

func (g *game) waysControls() table.Controls {
	controls := table.Controls{Prompt: "You hold three."}
	for _, m := range g.asking {
		choice := g.choice(lang.With("Just play {card}", games.Hwatu(m.Card)), 'p', m)
		switch m.Kind {
		case matgo.Shake:
			choice = g.choice("Shake (흔들기)", 's', m)
		case matgo.Bomb:
			choice = g.choice("Bomb (폭탄)", 'b', m)
		}
		controls.Choices = append(controls.Choices, choice)
	}
	controls.Choices = append(controls.Choices, table.Choice{Label: "Back", Do: func() { g.asking = nil }})
	return controls
}

// places counts the cards and then the blanks of the seat on turn.
func (s moment) places() int { return s.hands[s.Turn].Len() + s.Players[s.Turn].Blanks }

// cardAt returns the card at a place of a hand, or false for a blank.
func (s moment) cardAt(seat dealing.Seat, place int) (flowers.Card, bool) {
	if hand := slices.Collect(s.hands[seat].All()); place < len(hand) {
		return hand[place], true
	}
	return 0, false
}

// firstMatch returns the place of the first card that captures something, or 0.
func (s moment) firstMatch() int {
	return max(0, slices.IndexFunc(slices.Collect(s.hands[s.Turn].All()), func(card flowers.Card) bool {
		return flowers.Bonuses.Has(card) || s.Matches(card) != 0
	}))
}

func (g *game) place() int { return min(g.cursor, g.animation.Now().places()-1) }

// ways returns the legal moves that use a place of the hand, the plain one first.
func (g *game) ways(place int) []matgo.Move {
	card, ok := g.animation.Now().cardAt(g.near(), place)
	if !ok {
		return []matgo.Move{{Kind: matgo.Blank}}
	}
	ways := []matgo.Move{{Kind: matgo.Play, Card: card}}
	for _, m := range g.match.Game.Legal() {
		if m.Kind == matgo.Shake && m.Card == card || m.Kind == matgo.Bomb && m.Card.Month() == card.Month() {
			ways = append(ways, m)
		}
	}
	return ways
}

func (g *game) choose(place int) func() {
	return func() {
		g.cursor = place
		if ways := g.ways(place); len(ways) > 1 {
			g.asking = ways
		} else {
			g.choice("", 0, ways[0]).Do()
		}
	}
}

func digit(place int) string { return strconv.Itoa((place + 1) % 10) }

func (g *game) handControls() table.Controls {
	s, at := g.animation.Now(), g.place()
	move := func(by int) func() { return func() { g.cursor = (at + by + s.places()) % s.places() } }
	keys := []table.Key{
		{Name: table.Left, Help: "move{#cursor}", Do: move(-1)},
		{Name: table.Right, Help: "move{#cursor}", Do: move(1)},
		{Name: table.Enter, Help: "play the card", Do: g.choose(at)},
	}
	for place := range s.places() {
		keys = append(keys, table.Key{Name: digit(place), Help: "play by number", Do: g.choose(place)})
	}
	turn := lang.Text("Your turn.")
	if g.twoPeople() {
		turn = lang.Text("Your turn, {name}.", g.name(s.Turn))
	}
	return table.Controls{Prompt: lang.Join(" ", turn, s.describe(at)), Keys: keys}
}

func (s moment) describe(place int) string {
	card, ok := s.cardAt(s.Turn, place)
	switch {
	case !ok:
		return lang.Text("A blank plays no card: you only flip.")
	case flowers.Bonuses.Has(card):
		return lang.Text("{card} is a bonus card: keep it, draw, and play on.", games.Hwatu(card))
	case s.Matches(card) == 0:
		return lang.Text("{card} matches nothing on the floor.", games.Hwatu(card))
	}
	return lang.Text("{card} matches {matches}.", games.Hwatu(card), games.Hwatu(s.Matches(card)))
}
