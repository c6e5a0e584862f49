package blackjack

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	ask "hanpan/solutions/10-ask"
	shoe "hanpan/solutions/15-shoe"
	payout "hanpan/solutions/16-payout"
	blackjack "hanpan/solutions/17-blackjack"
	strategy "hanpan/solutions/18-strategy"
	"hanpan/tui/internal/table"
)

// Bot plays the casino game's hands.
type Bot = table.Bot[blackjack.View, blackjack.Move]

func basicStrategy(_ context.Context, v blackjack.View) (blackjack.Move, error) {
	return strategy.Advise(v), nil
}

type casino struct {
	env       *table.Env
	bot       Bot
	shoe      blackjack.Shoe
	game      *blackjack.Game
	animation table.Animation[scene]

	bet    payout.Money
	rounds int
	tip    bool
}

// OpenWith returns the opener of a casino table at which bot plays the
// hands, or the person if it is nil.
func OpenWith(bot Bot) table.Opener {
	return func(env *table.Env) (table.Table, error) {
		return newCasino(env, bot, shoe.New(env.Setup.Decks, env.Setup.Rand())), nil
	}
}

func newCasino(env *table.Env, bot Bot, cards blackjack.Shoe) *casino {
	g := &casino{env: env, bot: bot, shoe: cards, bet: 5 * payout.Chip}
	g.startGame()
	return g
}

func (g *casino) startGame() {
	s := g.env.Setup
	rules := blackjack.Rules{H17: s.H17, Surrender: s.Surrender, SixFive: s.SixFive, FreshShoe: s.FreshShoe}
	g.game, g.rounds = blackjack.New(rules, g.shoe, blackjack.Bankroll), 0
	g.animation.Show(scene{View: g.game.View(), rule: table.Rule{Lesson: "17-blackjack", Func: "CheckBet"}})
}

func (g *casino) deal(bet payout.Money) error {
	before := g.game.View()
	events, err := g.game.Deal(bet)
	if err != nil {
		return err
	}
	g.bet = bet
	g.rounds++
	before.Dealer, before.HoleHidden, before.Insurance = nil, false, 0
	before.Hands, before.Chips = []blackjack.Hand{{Bet: bet}}, before.Chips-bet
	g.animate(before, events)
	return nil
}

func (g *casino) play(m blackjack.Move) error {
	before := g.game.View()
	events, err := g.game.Play(m)
	if err == nil {
		g.animate(before, events)
	}
	return err
}

func (g *casino) Next() table.Step {
	v := g.game.View()
	switch {
	case g.animation.Busy():
		return g.animation.Step()
	case v.Phase != blackjack.Betting && g.bot != nil:
		return table.Turn(botPause, g.bot, v, g.play)
	case !g.env.Demo:
		return table.Step{}
	case v.Broke():
		return table.After(resultPause, g.startGame)
	}
	bet := min(g.bet, v.Chips/payout.Chip*payout.Chip)
	step := table.Step{Pause: resultPause, NewRound: true, Do: func() error { return g.deal(bet) }}
	if g.rounds == 0 {
		step.Pause = dealerPause
	}
	return step
}

func (g *casino) Controls() table.Controls {
	v := g.game.View()
	switch {
	case g.animation.Busy():
		return g.animation.Controls("")
	case v.Phase == blackjack.Betting && v.Broke():
		return table.Controls{Prompt: "You are out of chips.", Choices: []table.Choice{{Label: "Start again", Letter: 's', Do: g.startGame}}}
	case v.Phase == blackjack.Betting:
		return g.bets(v)
	case g.bot != nil:
		return table.Controls{Prompt: "The bot is choosing."}
	}
	return g.moves(v)
}

func (g *casino) bets(v blackjack.View) table.Controls {
	controls := table.Controls{Prompt: "Your bet?"}
	amounts := []payout.Money{payout.Chip, 5 * payout.Chip, 10 * payout.Chip, 25 * payout.Chip}
	if !slices.Contains(amounts, g.bet) {
		amounts = append(amounts, g.bet)
	}
	for i, bet := range amounts {
		controls.Choices = append(controls.Choices, table.Choice{
			Label: "Bet " + bet.String(),
			Off:   blackjack.CheckBet(bet, v.Chips) != nil,
			Do:    func() { _ = g.deal(bet) }, // a bet that would be refused is off
		})
		if bet == g.bet {
			controls.Focus = i
		}
	}
	controls.Choices = append(controls.Choices, table.Choice{Label: "Other", Letter: 'o', Do: func() {
		g.env.Ask(fmt.Sprintf("How many chips? You have %v.", v.Chips), "", g.dealTyped)
	}})
	return controls
}

func (g *casino) dealTyped(text string) error {
	chips, err := strconv.ParseInt(ask.Clean(text), 10, 32)
	if err != nil {
		return fmt.Errorf("cannot bet %q: type a whole number from 1 to %d", text, g.game.View().Chips/payout.Chip)
	}
	return g.deal(payout.Money(chips) * payout.Chip)
}

var letters = map[blackjack.Move]rune{
	blackjack.Hit: 'h', blackjack.Stand: 's', blackjack.Double: 'd', blackjack.Split: 'p',
	blackjack.Surrender: 'r', blackjack.Insure: 'i', blackjack.Decline: 'n',
}

func (g *casino) moves(v blackjack.View) table.Controls {
	var controls table.Controls
	moves := []blackjack.Move{blackjack.Hit, blackjack.Stand, blackjack.Double, blackjack.Split}
	if v.Rules.Surrender {
		moves = append(moves, blackjack.Surrender)
	}
	// Enter also skips animations, so one press too many should be harmless.
	controls.Focus = 1
	if v.Phase == blackjack.Insuring {
		moves = []blackjack.Move{blackjack.Insure, blackjack.Decline}
		controls.Prompt = fmt.Sprintf("Insurance for %v?", payout.Premium(v.Hands[0].Bet))
	}
	for _, m := range moves {
		controls.Choices = append(controls.Choices, table.Choice{
			Label:  strings.ToUpper(m.String()[:1]) + m.String()[1:],
			Letter: letters[m],
			Off:    !slices.Contains(g.game.Legal(), m),
			Do:     func() { _ = g.play(m) }, // a move that would be refused is off
		})
	}
	controls.Choices = append(controls.Choices, table.Choice{Label: "Tip", Letter: 't', Do: func() { g.tip = true }})
	return controls
}

func (g *casino) Rule() table.Rule {
	if g.tip {
		return table.Rule{Lesson: "18-strategy", Func: "Chart.Decide"}
	}
	return g.animation.Now().rule
}
