package mymatgo

import (
	"math/rand/v2"
	"slices"
	"strings"

	flowers "hanpan/solutions/34-flowers"
	matgo "hanpan/solutions/40-matgo"
)

// person is how the referee plays your seat. Its answers depend on the
// position alone, so that a rehearsal can tell what will be typed.
type person struct {
	seed uint64
	// opens is the cards that it plays on its first turns.
	opens string
	// picksLast takes the later of two floor cards on the first turn. The choice then alternates.
	picksLast bool
	// goes is how often it says go before it stops.
	goes int
	// shakes lets it shake and bomb. It mostly does when it can.
	shakes bool
	// slips makes it type wrong answers before each right one, and that in small letters.
	slips bool
	// leavesAt is the kind of question at which it ends the input.
	leavesAt matgo.Phase
}

const always = matgo.TurnsEach

func (p person) move(g *matgo.Game) matgo.Move {
	legal, me := g.Legal(), g.Players[you]
	switch g.Phase {
	case matgo.Picking:
		if p.picksLast == (me.Turns%2 == 0) {
			return legal[1]
		}
		return legal[0]
	case matgo.Deciding:
		if me.Goes < p.goes {
			return matgo.Move{Kind: matgo.Go}
		}
		return matgo.Move{Kind: matgo.Stop}
	}
	for name := range strings.FieldsSeq(p.opens) {
		if c, ok := named(g.Hands[you], name); ok {
			return matgo.Move{Kind: matgo.Play, Card: c}
		}
	}
	var plain, special []matgo.Move
	for _, m := range legal {
		if m.Kind == matgo.Play {
			plain = append(plain, m)
		} else {
			special = append(special, m)
		}
	}
	r := rand.New(rand.NewPCG(p.seed, uint64(g.Hands[you])+uint64(me.Turns)))
	if p.shakes && len(special) > 0 && (len(plain) == 0 || r.IntN(4) > 0) {
		plain = special
	}
	return plain[r.IntN(len(plain))]
}

// typed returns the line for a move.
func (p person) typed(g *matgo.Game, m matgo.Move) string {
	line := m.String()
	switch m.Kind {
	case matgo.Play, matgo.Pick:
		line = m.Card.String()
	case matgo.Bomb:
		three := slices.Collect((g.Hands[you] & flowers.OfMonth(m.Card.Month())).All())
		line = "bomb " + three[p.seed%3].String()
	}
	if p.slips {
		return strings.ToLower(line)
	}
	return line
}

// wrongAnswers returns lines that must be refused now.
func (p person) wrongAnswers(g *matgo.Game) []string {
	if !p.slips {
		return nil
	}
	hand := g.Hands[you]
	switch {
	case g.Phase == matgo.Deciding:
		return []string{"maybe"}
	case g.Phase == matgo.Picking:
		return []string{"hello", (flowers.Deck &^ flowers.OfMonth(g.Legal()[0].Card.Month())).First().String()}
	case !p.shakes:
		return []string{"hello", "", (flowers.Deck &^ flowers.Singles &^ hand).First().String()}
	}
	var wrong []string
	if g.Players[you].Blanks == 0 {
		wrong = append(wrong, "blank")
	}
	// The months that come nearest to a shake or a bomb are the likeliest to be let through.
	for month := 1; month <= 12; month++ {
		held, lying := hand&flowers.OfMonth(month), g.Floor&flowers.OfMonth(month)
		if held.Len() == 2 && lying == 0 || held.Len() == 3 && lying != 0 {
			wrong = append(wrong, "shake "+held.First().String())
		}
		if held.Len() == 2 && lying != 0 || held.Len() == 3 && lying == 0 {
			wrong = append(wrong, "bomb "+held.First().String())
		}
	}
	return wrong
}

// rehearse plays a deck against a bot, and returns what the person typed and how the round ended.
func (p person) rehearse(d deck, bot matgo.Bot) (typed []string, end *matgo.Game) {
	g := d.start()
	for g.Phase != matgo.Over {
		var m matgo.Move
		if g.Turn == you {
			m = p.move(g)
			typed = append(append(typed, p.wrongAnswers(g)...), p.typed(g, m))
		} else {
			m = bot(g.View(computer))
		}
		mustPlay(g, m)
	}
	return typed, g
}

func mustPlay(g *matgo.Game, m matgo.Move) []matgo.Event {
	events, err := g.Play(m)
	if err != nil {
		panic(err) // the referee only makes moves that it took from Legal
	}
	return events
}
