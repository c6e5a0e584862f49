package seotda

import (
	"strconv"

	"hanpan/internal/games"
	files "hanpan/internal/games/seotda"
	"hanpan/internal/lang"
	hwatu "hanpan/solutions/20-hwatu"
	ranks "hanpan/solutions/21-ranks"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

// simple is the game without betting.
type simple struct {
	env  *table.Env
	game *ranks.Game
	// news is the latest event, or "" before the first deal.
	news ranks.Event
}

func openSimple(env *table.Env) (table.Table, error) {
	g, err := files.StartSimple(env.Setup)
	if err != nil {
		return nil, err
	}
	return &simple{env: env, game: g}, nil
}

func (t *simple) shown() bool { return t.news != "" && t.news != ranks.Dealt }

// advance makes the one move that is legal.
func (t *simple) advance() {
	if events, err := t.game.Play(t.game.Legal()[0]); err == nil {
		t.news = events[0]
	}
}

// Seats implements table.Seater.
func (t *simple) Seats() []string { return []string{demoName.String()} }

// Rule implements table.Table.
func (t *simple) Rule() table.Rule {
	if t.shown() {
		return ruleMonths
	}
	return ruleDeal
}

// Controls implements table.Table.
func (t *simple) Controls() table.Controls {
	label := lang.Message("Deal")
	if t.game.Legal()[0] == ranks.Show {
		label = "Show{#cards}"
	}
	return table.Controls{
		Prompt:  "Only the months count.",
		Choices: []table.Choice{{Label: label, Do: t.advance}},
	}
}

// Next implements table.Table.
func (t *simple) Next() table.Step {
	if !t.env.Demo || t.env.Took(0) && t.news == ranks.Dealt {
		return table.Step{}
	}
	step := table.After(2*revealPause, t.advance)
	if t.shown() {
		step.Pause, step.NewRound = endPause, true
	}
	return step
}

// Draw implements table.Table.
func (t *simple) Draw(c paint.Canvas) {
	v, lines := t.game.View(), chartRanks[gwangRanks:]
	if t.env.ShowAll {
		v.Computer = t.game.Peek()
	}
	name := games.YouName.String()
	if t.env.Demo {
		name = demoName.String()
	}
	player, computer := t.seat(c.Theme, name, v.Player, ranks.Won), t.seat(c.Theme, games.ComputerName.String(), v.Computer, ranks.Lost)
	var held []rank
	if t.news != "" {
		held = []rank{rankOf(ranks.ScoreCards(v.Player))}
	}

	c = c.Middle(104, 33)
	side := c.Sub(c.W-min(chartWidth, c.W-53), 0, min(chartWidth, c.W-53), c.H).Middle(chartWidth, len(lines)+8)
	drawRanks(side.Sub(0, 0, side.W, len(lines)+2).Panel(lang.Text("Ranks, best first")), 0, lines, held)
	tally := side.Sub(0, len(lines)+3, side.W, 5).Panel(lang.Text("Tally"))
	for y, count := range []int{v.Tally.Wins, v.Tally.Losses, v.Tally.Draws} {
		tally.Text(0, y, []lang.Message{"Wins{#tally}", "Losses{#tally}", "Draws"}[y].String(), c.Theme.Text)
		tally.Right(y, strconv.Itoa(count), c.Theme.Accent.Strong())
	}

	c = c.Sub(0, 0, c.W-side.W, c.H)
	w, h := seatSize(cardart.Large)
	if c.H >= 2*h+9 {
		computer.draw(c, c.W/2, 0, cardart.Large)
		player.draw(c, c.W/2, c.H-h, cardart.Large)
		t.drawNews(c.Middle(c.W-2, 7), name)
		return
	}
	c = c.Middle(c.W, h+9)
	player.draw(c, c.W/2-w/2-1, 0, cardart.Large)
	computer.draw(c, c.W/2+w/2+1, 0, cardart.Large)
	t.drawNews(c.Sub(1, h+2, c.W-2, 7), name)
}

func (t *simple) seat(theme *paint.Theme, name string, cards [2]hwatu.Card, wins ranks.Event) seat {
	s := seat{name: name, cards: cards[:], style: theme.Info.Strong()}
	if cards != ([2]hwatu.Card{}) {
		score := ranks.ScoreCards(cards)
		s.status, s.hangul, s.chips = files.ScoreName(score), scoreHangul(score), lang.Text("score {score}", score)
	}
	if t.news == wins {
		s.active, s.style = true, theme.Win
	}
	return s
}

func (t *simple) drawNews(c paint.Canvas, name string) {
	switch t.news {
	case ranks.Won:
		c.Banner(lang.Text("WIN"), lang.Text("{name} won this round", name), c.Theme.Win)
	case ranks.Lost:
		c.Banner(lang.Text("LOSS"), lang.Text("The computer won this round"), c.Theme.Loss)
	case ranks.Drawn:
		c.Banner(lang.Text("DRAW{#result}"), lang.Text("The scores are equal"), c.Theme.Selected)
	case ranks.Dealt:
		c.Center(c.H/2, lang.Text("What does the computer hold?"), c.Theme.Dim)
	default:
		c.Banner(lang.Text("SEOTDA"), lang.Text("The higher score wins"), c.Theme.Selected)
	}
}
