package blackjack

import (
	"cmp"
	"errors"
	"io"
	"slices"

	"hanpan/internal/games/prompt"
	"hanpan/internal/lang"
	payout "hanpan/solutions/16-payout"
	casino "hanpan/solutions/17-blackjack"
)

// moveKeys has a letter for each move from Hit to Surrender.
const moveKeys = "hsdpr"

// console is the dialogue of lesson 17, in the reader's language.
type console struct {
	prompt.Console
	game *casino.Game
	tips casino.Player
}

func (c console) play() error {
	c.Say("Blackjack, for play chips. Get closer to 21 than the dealer, without going over.")
	for !c.game.View().Broke() {
		events, err := c.ask()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return err
		}
		c.tell(events)
	}
	switch v := c.game.View(); {
	case v.Broke():
		c.Say("\nYou have no whole chip left to bet. Goodbye.")
	case v.Phase == casino.Betting:
		c.Say("\nYou leave with {chips} chips. Goodbye.", v.Chips)
	default:
		c.Say("\nYou leave in the middle of a round. Goodbye.")
	}
	return nil
}

// ask plays the person's next bet or move. Leaving counts as the end of the input.
func (c console) ask() ([]casino.Event, error) {
	v := c.game.View()
	if v.Phase == casino.Betting {
		bet, err := c.Number(lang.With("\nYou have {chips} chips. Your bet (0 to leave): ", v.Chips), 0, int(v.Chips/payout.Chip))
		if err != nil || bet == 0 {
			return nil, cmp.Or(err, io.EOF)
		}
		return c.game.Deal(payout.Money(bet) * payout.Chip)
	}
	c.Say("Dealer shows {card}. {hand}: {cards}", v.Dealer[0], handName(v, v.Active), describe(v.Hands[v.Active].Cards))
	if v.Phase == casino.Playing {
		return c.askMove(v.Turn)
	}
	insure, err := c.YesNo(lang.With("Insurance for {chips}? (y/n) ", payout.Premium(v.Hands[0].Bet)))
	switch {
	case err != nil:
		return nil, err
	case insure:
		return c.game.Play(casino.Insure)
	}
	return c.game.Play(casino.Decline)
}

func (c console) askMove(turn casino.Turn) ([]casino.Event, error) {
	var choices []lang.Message
	for _, m := range c.game.Legal() {
		choices = append(choices, lang.With("{move} ({key})", MoveName(m), moveKeys[m:m+1]))
	}
	for {
		answer, err := c.Line(lang.With("{moves}, tip (?): ", lang.Join(", ", choices...)))
		if err != nil {
			return nil, err
		}
		move, ok := parseMove(answer)
		switch {
		case prompt.Is(answer, "?, tip{#typed}"):
			c.Say("Basic strategy says: {move}.", MoveName(c.tips.Decide(turn)))
			continue
		case !ok:
			c.Say("Please type one of these moves, or its letter.")
			continue
		}
		events, err := c.game.Play(move)
		if err == nil {
			return events, nil
		}
		c.Say("You cannot {move}: {reason}.", MoveName(move), Reword(errors.Unwrap(err)))
		if casino.ShortOfChips(err) {
			c.Say("It costs as much as your bet, and you have {chips} left.", c.game.View().Chips)
		}
	}
}

func parseMove(answer string) (casino.Move, bool) {
	for m := casino.Hit; m <= casino.Surrender; m++ {
		if prompt.Is(answer, MoveName(m)) || answer == moveKeys[m:m+1] {
			return m, true
		}
	}
	return 0, false
}

func (c console) tell(events []casino.Event) {
	v := c.game.View()
	dealt := slices.ContainsFunc(events, func(e casino.Event) bool { return e.Kind == casino.HoleDealt })
	for _, e := range events {
		switch {
		case e.Kind == casino.Shuffled:
			c.Say("The dealer shuffles.")
		case e.Kind == casino.PlayerCard && !dealt:
			c.Say("{hand} gets {card}.", handName(v, e.Hand), e.Card)
		case e.Kind == casino.Peeked:
			c.Say("The dealer peeks at the hole card.")
		case e.Kind == casino.InsurancePaid && e.Net < 0:
			c.Say("Insurance: you lose {chips}.", -e.Net)
		case e.Kind == casino.InsurancePaid:
			c.Say("Insurance: you win {chips}.", e.Net)
		case e.Kind == casino.HoleShown:
			c.Say("Dealer: {cards}", describe(v.Dealer))
		case e.Kind == casino.HandPaid:
			c.Say("{hand}: {cards}. {verdict}", handName(v, e.Hand), describe(v.Hands[e.Hand].Cards), verdict(e))
		}
	}
}

func handName(v casino.View, hand int) lang.Message {
	if len(v.Hands) == 1 {
		return "Your hand"
	}
	return lang.With("Hand {number} of {hands}", hand+1, len(v.Hands))
}

func verdict(e casino.Event) lang.Message {
	switch e.Outcome {
	case payout.Natural:
		return lang.With("Blackjack: you win {chips}.", e.Net)
	case payout.Surrendered:
		return lang.With("Surrendered: you lose {chips}.", -e.Net)
	case payout.Push:
		return "A push: your bet comes back."
	case payout.Win:
		return lang.With("You win {chips}.", e.Net)
	}
	return lang.With("You lose {chips}.", -e.Net)
}
