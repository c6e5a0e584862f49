package shell

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"hanpan/internal/games"
	"hanpan/internal/games/catalog"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

// tourStay is the least that the tour shows of a game, at normal speed.
const tourStay = 20 * time.Second

// Game is a game that is ready to open.
type Game struct {
	Setup games.Setup
	Open  table.Opener
}

// Show is how a game is shown.
type Show struct {
	// Demo lets the bots play, and ShowAll turns their hands up.
	Demo, ShowAll bool
}

// Play is the screen that hosts a table, or a tour of several.
type Play struct {
	app   *App
	games []Game
	at    int
	env   *table.Env
	table table.Table

	next             *pending
	speed            float64
	paused, stepOnce bool
	shown            time.Duration

	// The focus holds only as long as the same choices are on offer.
	focus   int
	focusOn string
}

// Play opens a game. Given several, a demo tours them.
func (a *App) Play(show Show, list ...Game) error {
	p := &Play{app: a, games: list, speed: 1, env: &table.Env{Demo: show.Demo, ShowAll: show.Demo && show.ShowAll}}
	if err := p.open(0); err != nil {
		return err
	}
	a.Push(p)
	return nil
}

// Table returns the table in play.
func (p *Play) Table() table.Table { return p.table }

func (p *Play) open(i int) error {
	env := &table.Env{Setup: p.games[i].Setup, Demo: p.env.Demo, ShowAll: p.env.ShowAll, Ask: p.ask}
	t, err := p.games[i].Open(env)
	if err != nil {
		return err
	}
	closing := p.Close()
	p.at, p.env, p.table, p.shown, p.focusOn = i, env, t, 0, ""
	p.reschedule()
	return closing
}

// turnTo opens the tour's ith game. Each lap is dealt from the next seed.
func (p *Play) turnTo(i int) {
	if i == len(p.games) {
		for j := range p.games {
			p.games[j].Setup.Seed++
		}
	}
	if err := p.open((i + len(p.games)) % len(p.games)); err != nil {
		p.fail(err)
	}
}

func (p *Play) restart(seed uint64) {
	setup := &p.games[p.at].Setup
	// Starting again must not overwrite the game that was being saved.
	setup.Save = ""
	if seed != setup.Seed {
		setup.Seed, setup.Load = seed, ""
	}
	p.turnTo(p.at)
}

// Close stops the game.
func (p *Play) Close() error {
	p.cancel()
	if c, ok := p.table.(io.Closer); ok {
		return c.Close()
	}
	return nil
}

func (p *Play) ask(label, initial string, done func(string) error) {
	p.app.Ask(label, initial, func(text string) (err error) {
		p.act(func() { err = done(text) })
		return err
	})
}

// act runs one of the table's callbacks, after which its next step may differ.
func (p *Play) act(do func()) {
	do()
	p.reschedule()
}

func (p *Play) fail(err error) {
	p.app.Menu("The game cannot go on", err.Error(),
		Item{Label: "Try again", Do: p.reschedule},
		Item{Label: "New game", Do: func() { p.restart(games.NewSeed()) }},
		Item{Label: "Leave the table", Do: p.app.Pop})
}

// Keys implements Screen.
func (p *Play) Keys() []table.Key {
	keys := p.titleKeys()
	for i := range keys {
		keys[i].Help = ""
	}
	keys = append(keys, table.Key{Name: "q", Do: p.app.Quit})
	keys = append(keys, p.gameKeys()...)
	return append(keys, table.Key{Name: "q", Help: "quit", Do: p.app.Quit})
}

func (p *Play) titleKeys() []table.Key {
	return []table.Key{
		{Name: "c", Help: "code", Do: func() { p.app.ShowSource(p.table.Rule()) }},
		{Name: "?", Help: "rules", Do: func() { p.app.ShowRules(p.env.Setup.Game) }},
		{Name: table.Esc, Help: "menu", Do: p.openMenu},
	}
}

func (p *Play) gameKeys() []table.Key {
	controls := p.table.Controls()
	keys := p.choiceKeys(controls)
	if p.env.Demo {
		keys = p.demoKeys()
	}
	for _, k := range controls.Keys {
		if p.env.Demo && !k.InDemo {
			continue
		}
		if do := k.Do; !k.Aside {
			k.Do = func() { p.act(do) }
		}
		keys = append(keys, k)
	}
	return keys
}

func (p *Play) demoKeys() []table.Key {
	pause, hands := "pause", "show hands"
	if p.paused {
		pause = "go on"
	}
	if p.env.ShowAll {
		hands = "hide hands"
	}
	toggle := func() { p.paused = !p.paused; p.advance() }
	speed := func(by float64) func() { return func() { p.speed = min(max(p.speed*by, 0.25), 16) } }
	keys := []table.Key{
		{Name: table.Space, Help: pause, Do: toggle},
		{Name: table.Enter, Do: toggle},
		{Name: table.Right, Help: "step", Do: func() { p.paused, p.stepOnce = true, true; p.advance() }},
		{Name: table.Up, Help: "speed", Do: speed(2)},
		{Name: table.Down, Help: "speed", Do: speed(0.5)},
		{Name: "+", Do: speed(2)},
		{Name: "-", Do: speed(0.5)},
	}
	if game, _ := catalog.ByID(p.env.Setup.Game); !game.NoHands {
		keys = append(keys, table.Key{Name: "a", Help: hands, Do: func() { p.env.ShowAll = !p.env.ShowAll }})
	}
	if len(p.games) > 1 {
		keys = append(keys, table.Key{Name: "n", Help: "next game", Do: func() { p.turnTo(p.at + 1) }})
		for i := range p.games {
			keys = append(keys, table.Key{Name: strconv.Itoa(i + 1), Do: func() { p.turnTo(i) }})
		}
	}
	return keys
}

// openMenu lists every letter key, for keyboards whose input method swallows letters.
func (p *Play) openMenu() {
	items := []Item{
		{Label: "Back to the game", Do: func() {}},
		{Label: "Leave the table", Do: p.app.Pop},
	}
	for _, k := range append(append(p.titleKeys(), p.gameKeys()...), p.app.ThemeKeys()...) {
		if k.Help != "" && len(k.Name) == 1 && (k.Name < "0" || k.Name > "9") {
			items = append(items, Item{Label: strings.ToUpper(k.Help[:1]) + k.Help[1:], Key: k.Name, Do: k.Do})
		}
	}
	p.app.Menu("Menu", "", append(items,
		Item{Label: "New game", Do: func() { p.restart(games.NewSeed()) }},
		Item{Label: "Same seed again", Do: func() { p.restart(p.env.Setup.Seed) }},
		Item{Label: "Quit", Key: "q", Do: p.app.Quit})...)
}

// Draw implements Screen.
func (p *Play) Draw(c paint.Canvas) {
	game, _ := catalog.ByID(p.env.Setup.Game)
	details := fmt.Sprintf("%s · seed %d", p.env.Setup.Rules, p.env.Setup.Seed)
	if p.env.Title != nil {
		details = p.env.Title()
	}
	TitleBar(c, strings.TrimSpace(game.Title+" "+game.Hangul), details, p.titleKeys())

	rows := 1
	if c.H >= 31 {
		rows = 3
	}
	felt := c.Sub(0, 1, c.W, c.H-1-rows)
	felt.Fill(c.Theme.Felt)
	p.table.Draw(felt.Guard(func(do func()) {
		if !p.env.Demo {
			p.act(do)
		}
	}))

	strip := c.Sub(0, c.H-rows, c.W, rows)
	strip.Fill(c.Theme.Panel)
	if p.env.Demo {
		p.drawDemo(strip.Row(rows / 2))
	} else {
		p.drawChoices(strip, p.table.Controls())
	}
}

func (p *Play) drawDemo(c paint.Canvas) {
	label := "Demo"
	if len(p.games) > 1 {
		label = fmt.Sprintf("Tour %d/%d", p.at+1, len(p.games))
	}
	state := fmt.Sprintf("speed ×%g", p.speed)
	if p.paused {
		state = "paused"
	}
	x := c.Text(1, 0, label+" · "+state, c.Theme.Accent)
	// A prompt with choices is a question for a person.
	if controls := p.table.Controls(); len(controls.Choices) == 0 {
		c.Text(x+3, 0, controls.Prompt, c.Theme.Text)
	}
}
