package blackjack

import (
	"math/rand/v2"
	"slices"

	"hanpan/internal/games/prompt"
	"hanpan/internal/lang"
	decks "hanpan/solutions/08-decks"
	twentyone "hanpan/solutions/11-twentyone"
	cards "hanpan/solutions/12-cards"
	duel "hanpan/solutions/14-duel"
)

// headsUpView is a round against the computer, with its hands in words.
type headsUpView struct {
	player, computer lang.Message
	over             bool
	outcome          twentyone.Outcome
}

// playSimple is the dialogue of lesson 11, in the reader's language.
func playSimple(c prompt.Console, r *rand.Rand) error {
	c.Say("Twenty-one: get closer to 21 than the computer, without going over.")
	c.Say("The deck, before it is shuffled:")
	for suit := range slices.Chunk(decks.New(), cards.PerSuit) {
		c.Say("  {cards}", suit)
	}
	sum := func(hand []int) lang.Message {
		return lang.With("{cards} = {total}", hand, TotalWords(decks.Sum(hand), false))
	}
	return playRounds(c, func() error {
		g := twentyone.Shuffled(r)
		return playHeadsUp(c, g.Play, func() headsUpView {
			v := g.View()
			return headsUpView{sum(v.Player), sum(v.Computer), v.Over, v.Outcome}
		})
	})
}

// playDuel is the dialogue of lesson 14, in the reader's language.
func playDuel(c prompt.Console, r *rand.Rand, computer duel.Policy) error {
	c.Say("Duel: get closer to 21 than the computer. A bust scores 0.")
	return playRounds(c, func() error {
		g := duel.Shuffled(r, computer)
		return playHeadsUp(c, g.Play, func() headsUpView {
			v := g.View()
			return headsUpView{describe(v.Player), describe(v.Computer), v.Over, v.Outcome}
		})
	})
}

func playRounds(c prompt.Console, round func() error) (err error) {
	for again := true; again && err == nil; {
		if err = round(); err == nil {
			again, err = c.YesNo("Play again? (y/n) ")
		}
	}
	return c.Leave(err)
}

func playHeadsUp[Events any](c prompt.Console, play func(twentyone.Move) (Events, error), view func() headsUpView) error {
	for !view().over {
		c.Say("\nYour cards: {hand}", view().player)
		take, err := c.YesNo("Take a card? (y/n) ")
		if err != nil {
			return err
		}
		move := twentyone.Stand
		if take {
			move = twentyone.Hit
		}
		if _, err := play(move); err != nil {
			return err
		}
	}
	v := view()
	c.Say("\nYou:      {yours}\nComputer: {theirs}\n{outcome}", v.player, v.computer, OutcomeWords(v.outcome))
	return nil
}
