package blackjack

import (
	"slices"
	"strconv"

	"hanpan/internal/games"
	referee "hanpan/internal/games/blackjack"
	"hanpan/internal/lang"
	ask "hanpan/solutions/10-ask"
	payout "hanpan/solutions/16-payout"
	blackjack "hanpan/solutions/17-blackjack"
	"hanpan/tui/internal/table"
)

// Bot plays the casino game's hands.
type Bot = table.Bot[blackjack.View, decision]

type casino struct {
	env       *table.Env
	bot       Bot
	shoe      blackjack.Shoe
	game      *blackjack.Game
	animation table.Animation[scene]

	bet    payout.Money
	rounds int
	tip    bool
	// why is that of the last move of the bot, or of the last tip.
	why table.Why
}

// OpenWith returns the opener of a casino table at which bot plays the
// hands, or the person if it is nil.
func OpenWith(bot Bot) table.Opener {
	return func(env *table.Env) (table.Table, error) {
		shoe, err := referee.NewShoe(env.Setup)
		if err != nil {
			return nil, err
		}
		g := newCasino(env, bot, shoe)
		if env.Setup.Scene != "" {
			err = g.deal(referee.SceneBet)
			// A scene opens at its first choice, or at the cards that end it.
			if g.game.View().Phase != blackjack.Betting {
				g.animation.Finish()
			}
		}
		return g, err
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
		return referee.Reword(err)
	}
	g.bet = bet
	if g.rounds++; g.rounds > 1 {
		g.env.Setup.Scene = ""
	}
	before.Dealer, before.HoleHidden, before.Insurance = nil, false, 0
	before.Hands, before.Chips = []blackjack.Hand{{Bet: bet}}, before.Chips-bet
	g.animate(before, events, table.Rule{})
	return nil
}

// play makes a move. chooser is the code that chose it, if a bot did.
func (g *casino) play(m blackjack.Move, chooser table.Rule) error {
	before := g.game.View()
	events, err := g.game.Play(m)
	if err == nil {
		g.animate(before, events, chooser)
	}
	return err
}

func (g *casino) playBot(d decision) error {
	before := g.game.View()
	if err := g.play(d.Move, d.Why.Rule); err != nil {
		return err
	}
	g.why = d.Why
	g.why.Move = moveWords(d.Move, before)
	return nil
}

func (g *casino) showTip() {
	g.tip, g.why = true, advise(g.game.View()).Why
	g.why.Move = lang.Text("The tip comes from basic strategy.")
}

func (g *casino) botPlays() bool { return g.bot != nil && !g.env.Took(0) }

// Why implements table.Explainer.
func (g *casino) Why() table.Why {
	if g.why.Move == "" && !g.botPlays() {
		return table.Why{Text: lang.Text("The dealer has no choices to explain. Ask for a Tip, and its cell of the strategy chart is shown here.")}
	}
	return g.why
}

// Seats implements table.Seater.
func (g *casino) Seats() []string { return []string{games.YouName.String()} }

// InProgress implements table.Keeper. Between rounds there are only winnings or losses to keep.
func (g *casino) InProgress() bool {
	v := g.game.View()
	return v.Phase != blackjack.Betting || !v.Broke() && v.Chips != blackjack.Bankroll
}

func (g *casino) Next() table.Step {
	v := g.game.View()
	switch {
	case g.animation.Busy():
		return g.animation.Step()
	case v.Phase != blackjack.Betting && g.botPlays():
		return table.Turn(botPause, g.bot, v, g.playBot)
	case !g.env.Watching():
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
	case g.botPlays():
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
			Label: lang.With("Bet {chips}", bet),
			Off:   blackjack.CheckBet(bet, v.Chips) != nil,
			Do:    func() { _ = g.deal(bet) }, // a bet that would be refused is off
		})
		if bet == g.bet {
			controls.Focus = i
		}
	}
	controls.Choices = append(controls.Choices, table.Choice{Label: "Other{#bet}", Letter: 'o', Do: func() {
		g.env.Ask(lang.With("How many chips? You have {chips}.", v.Chips), "", g.dealTyped)
	}})
	return controls
}

func (g *casino) dealTyped(text string) error {
	chips, err := strconv.ParseInt(ask.Clean(text), 10, 32)
	if err != nil {
		return lang.Error("cannot bet {text:q}: type a whole number from 1 to {most}", text, int(g.game.View().Chips/payout.Chip))
	}
	return g.deal(payout.Money(chips) * payout.Chip)
}

var moveLabels = map[blackjack.Move]lang.Message{
	blackjack.Hit: "Hit", blackjack.Stand: "Stand", blackjack.Double: "Double{#blackjack}", blackjack.Split: "Split{#blackjack}",
	blackjack.Surrender: "Surrender", blackjack.Insure: "Insure", blackjack.Decline: "Decline{#blackjack}",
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
		controls.Prompt = lang.With("Insurance for {chips}?", payout.Premium(v.Hands[0].Bet))
	}
	for _, m := range moves {
		controls.Choices = append(controls.Choices, table.Choice{
			Label:  moveLabels[m],
			Letter: letters[m],
			Off:    !slices.Contains(g.game.Legal(), m),
			Do:     func() { _ = g.play(m, table.Rule{}) }, // a move that would be refused is off
		})
	}
	controls.Choices = append(controls.Choices, table.Choice{Label: "Tip", Letter: 't', Do: g.showTip})
	return controls
}

func (g *casino) Rule() table.Rule {
	if g.tip {
		return g.why.Rule
	}
	return g.animation.Now().rule
}
