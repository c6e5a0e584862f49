package seotda

import (
	"errors"
	"io"

	"hanpan/internal/games/prompt"
	"hanpan/internal/lang"
	hwatu "hanpan/solutions/20-hwatu"
	ranks "hanpan/solutions/21-ranks"
)

var simpleOutcomes = map[ranks.Event]lang.Message{ranks.Won: "You win.", ranks.Lost: "The computer wins.", ranks.Drawn: "A draw."}

// playSimple is the dialogue of lesson 21, in the reader's language.
func playSimple(c prompt.Console, g *ranks.Game) error {
	describe := func(hand [2]hwatu.Card) lang.Message {
		return lang.With("{first:2d} {second:2d}  {rank}", hand[0].Month, hand[1].Month, ScoreName(ranks.ScoreCards(hand)))
	}
	for {
		if _, err := g.Play(ranks.Deal); err != nil {
			return err
		}
		events, err := g.Play(ranks.Show)
		if err != nil {
			return err
		}
		v := g.View()
		c.Say("\nYou       {yours}\nComputer  {theirs}", describe(v.Player), describe(v.Computer))
		c.Say("{outcome} Wins {wins}, losses {losses}, draws {draws}.", simpleOutcomes[events[0]], v.Tally.Wins, v.Tally.Losses, v.Tally.Draws)
		again, err := c.YesNo("Another round? (y/n) ")
		if errors.Is(err, io.EOF) {
			c.Say("")
			return nil
		}
		if !again {
			return err
		}
	}
}
