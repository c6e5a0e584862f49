package blackjack

import (
	"fmt"

	"hanpan/internal/games"
	referee "hanpan/internal/games/blackjack"
	"hanpan/internal/lang"
	twentyone "hanpan/solutions/11-twentyone"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

// headsUp is the table of the two rule sets that have no bets.
type headsUp struct {
	env       *table.Env
	deal      func() round
	round     round
	animation table.Animation[progress]
	tally     map[twentyone.Outcome]int

	// advised are this round's answers of the bot in the person's seat. If it
	// made that seat's last move, the computer had by then given answeredBefore.
	advised        []answer
	seatMoved      bool
	answeredBefore int
}

// progress is how much of a round has been shown.
type progress struct {
	mine, theirs   int
	revealed, over bool
	note           string
}

func newHeadsUp(env *table.Env, deal func() round) *headsUp {
	g := &headsUp{env: env, deal: deal, tally: map[twentyone.Outcome]int{}}
	g.nextRound()
	return g
}

func (g *headsUp) nextRound() {
	g.round, g.advised, g.seatMoved = g.deal(), nil, false
	g.animate(progress{}, g.round.dealOrder())
}

func (g *headsUp) play(m twentyone.Move) error {
	g.seatMoved, g.answeredBefore = false, len(g.round.answers())
	order, err := g.round.play(m)
	if err != nil {
		return err
	}
	p := g.animation.Now()
	p.note = map[twentyone.Move]string{twentyone.Hit: lang.Text("HIT"), twentyone.Stand: lang.Text("STAND")}[m]
	g.animate(p, order)
	return nil
}

func (g *headsUp) playBot() error {
	a := g.round.advice()
	err := g.play(hitIf(a.takes))
	g.advised, g.seatMoved = append(g.advised, a), true
	return err
}

// Seats implements table.Seater.
func (g *headsUp) Seats() []string { return []string{games.YouName.String()} }

// InProgress implements table.Keeper.
func (g *headsUp) InProgress() bool { return !g.round.state().over }

// animate shows cards going out, in an order in which true is the computer.
func (g *headsUp) animate(p progress, order []bool) {
	frames := []table.Frame[progress]{{Scene: p, Hold: cardPause}}
	p.note = ""
	s := g.round.state()
	for _, toComputer := range order {
		hold := cardPause
		if toComputer && s.over && s.drawsOpenly && p.theirs >= 2 {
			if hold = dealerPause; !p.revealed {
				p.revealed = true
				frames = append(frames, table.Frame[progress]{Scene: p, Hold: hold})
			}
		}
		if toComputer {
			p.theirs++
		} else {
			p.mine++
		}
		frames = append(frames, table.Frame[progress]{Scene: p, Hold: hold})
	}
	p = progress{mine: len(s.mine), theirs: len(s.theirs), revealed: s.over, over: s.over}
	if s.over {
		g.tally[s.outcome]++
	}
	g.animation.Play(append(frames, table.Frame[progress]{Scene: p})...)
}

func (g *headsUp) Next() table.Step {
	switch {
	case g.animation.Busy():
		return g.animation.Step()
	case !g.env.Watching():
		return table.Step{}
	case g.animation.Now().over:
		step := table.After(resultPause, g.nextRound)
		step.NewRound = true
		return step
	}
	return table.Step{Pause: botPause, Do: g.playBot}
}

func (g *headsUp) Controls() table.Controls {
	switch {
	case g.animation.Busy():
		return g.animation.Controls("")
	case g.animation.Now().over:
		return table.Controls{Choices: []table.Choice{{Label: "Deal again", Letter: 'd', Do: g.nextRound}}}
	}
	// Both moves are legal in a round that is not over.
	hit, stand := func() { _ = g.play(twentyone.Hit) }, func() { _ = g.play(twentyone.Stand) }
	return table.Controls{
		Prompt:  "Another card?",
		Choices: []table.Choice{{Label: "Hit", Letter: 'h', Do: hit}, {Label: "Stand", Letter: 's', Do: stand}},
		Focus:   1,
		Keys:    []table.Key{{Name: "y", Do: hit}, {Name: "n", Do: stand}},
	}
}

func (g *headsUp) Rule() table.Rule {
	now := g.animation.Now()
	if g.seatMoved && !now.revealed {
		return g.Why().Rule
	}
	return g.round.rule(now)
}

func (g *headsUp) Draw(c paint.Canvas) {
	s, now := g.round.state(), g.animation.Now()
	open := now.revealed || g.env.ShowAll
	mine, theirs := g.round.totals(now.mine, now.theirs)
	p := picture{
		house: hand{name: games.ComputerName.String(), cards: s.theirs[:now.theirs], total: theirs},
		hands: []hand{{name: games.YouName.String(), cards: s.mine[:now.mine], total: mine}},
		motto: s.motto,
		note:  now.note,
	}
	if !open {
		p.house.total, p.house.cards = "", nil
		for range now.theirs {
			p.house.cards = append(p.house.cards, cardart.Playing{})
		}
	}
	count := func(o twentyone.Outcome) string {
		// The tally must not give away a result that is still being shown.
		if s.over && !now.over && s.outcome == o {
			return fmt.Sprint(g.tally[o] - 1)
		}
		return fmt.Sprint(g.tally[o])
	}
	p.left = []figure{{lang.Text("Won{#tally}"), count(twentyone.PlayerWins)}, {lang.Text("Lost{#tally}"), count(twentyone.ComputerWins)}, {lang.Text("Drawn{#tally}"), count(twentyone.Draw)}}
	if now.over {
		p.result = map[twentyone.Outcome]result{
			twentyone.PlayerWins:   {headline: lang.Text("You win"), gain: 1},
			twentyone.ComputerWins: {headline: lang.Text("You lose"), gain: -1},
			twentyone.Draw:         {headline: lang.Text("Draw{#result}")},
		}[s.outcome]
		p.result.caption = referee.OutcomeWords(s.outcome).String()
	}
	p.draw(c.Sub(0, 0, c.W-g.env.Covered, c.H))
}
