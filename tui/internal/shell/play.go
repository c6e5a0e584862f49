package shell

import (
	"io"
	"slices"
	"time"
	"unicode"

	"hanpan/internal/course"
	"hanpan/internal/games"
	"hanpan/internal/games/catalog"
	"hanpan/internal/lang"
	"hanpan/tui/internal/table"
)

// tourStay is the least that the tour shows of a game, at normal speed.
const tourStay = 20 * time.Second

// Game is a game that is ready to open.
type Game struct {
	// Setup's scene, if it names one, brings its own rules and options.
	Setup games.Setup
	Open  table.Opener
	// Mine is set if a student's code plays. It returns the lessons that this code was built from.
	Mine func() course.Work
	// Recorded means that the moves are a record's, which fit no scene.
	Recorded bool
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

	speed                     float64
	paused, stepOnce, whyOpen bool
	// noteRead means that a note need no longer cover a small screen.
	noteRead  bool
	rewinding bool

	opened
}

// opened is what the shell knows of the table that is open.
type opened struct {
	env   *table.Env
	table table.Table

	next             *pending
	shown            time.Duration
	acted, sceneOver bool
	cover            cover

	history []change
	// answer takes the text of the table's last question.
	answer func(string) error

	// The focus holds only as long as the same choices are on offer.
	focus   int
	focusOn string
}

// Play opens a game. Given several, a demo tours them.
func (a *App) Play(show Show, list ...Game) error {
	p := &Play{app: a, games: list, speed: 1}
	p.env = &table.Env{Demo: show.Demo, ShowAll: show.Demo && show.ShowAll}
	if err := p.open(0); err != nil {
		return err
	}
	a.Push(p)
	return nil
}

// Table returns the table in play.
func (p *Play) Table() table.Table { return p.table }

func (p *Play) game() games.Game {
	game, _ := catalog.ByID(p.env.Setup.Game) // its table has opened
	return game
}

func (p *Play) open(i int) error {
	if err := p.load(i); err != nil {
		return err
	}
	p.noteRead = false
	p.reschedule()
	return nil
}

// load puts the ith game on the table, at its start.
func (p *Play) load(i int) error {
	setup := p.games[i].Setup
	if setup.Scene != "" {
		game, err := catalog.ByID(setup.Game)
		if err != nil {
			return err
		}
		if setup, err = game.WithScene(setup, setup.Scene); err != nil {
			return err
		}
	}
	env := &table.Env{Setup: setup, Demo: p.env.Demo, ShowAll: p.env.ShowAll, Ask: p.ask}
	t, err := p.games[i].Open(env)
	if err != nil {
		return err
	}
	closing := p.Close()
	p.at, p.opened = i, opened{env: env, table: t}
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

func (p *Play) newGame() {
	p.games[p.at].Setup.Scene = ""
	p.restart(games.NewSeed())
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

// act runs one of the table's callbacks, after which its next step may differ.
func (p *Play) act(c change, do func()) {
	if !p.presenting() {
		p.paused, p.acted = false, true
	}
	p.noteRead = true
	p.record(c)
	do()
	p.reschedule()
}

func (p *Play) fail(err error) {
	p.app.Menu("The game cannot go on", lang.Literal(err.Error()),
		Item{Label: "Try again", Do: p.reschedule},
		Item{Label: "New game", Do: p.newGame},
		Item{Label: "Leave the table", Do: p.app.Pop})
}

// Keys implements Screen.
func (p *Play) Keys() []table.Key {
	keys := append(p.titleKeys(), table.Key{Name: "q", Do: p.app.askQuit})
	for i := range keys {
		keys[i].Help = ""
	}
	return slices.Concat(keys, p.gameKeys(), []table.Key{{Name: "q", Help: "quit", Do: p.app.askQuit}})
}

func (p *Play) titleKeys() []table.Key {
	keys := []table.Key{
		{Name: "c", Help: "code", Do: p.showSource},
		{Name: "?", Help: "rules", Do: func() { p.app.ShowRules(p.env.Setup.Game) }},
		{Name: table.Esc, Help: "menu", Do: p.openMenu},
	}
	if _, explains := p.table.(table.Explainer); explains {
		keys = slices.Insert(keys, 0, table.Key{Name: "w", Help: "why", Do: func() { p.whyOpen, p.noteRead = !p.whyOpen, true }})
	}
	return keys
}

func (p *Play) gameKeys() []table.Key {
	if _, _, covered := p.covered(); covered {
		return p.coverKeys()
	}
	controls := p.table.Controls()
	switch {
	case p.presenting():
		return append(p.demoKeys(), p.tableKeys(controls, func(k table.Key) bool { return k.InDemo })...)
	case !p.env.Demo:
		return append(p.choiceKeys(controls), p.tableKeys(controls, func(table.Key) bool { return true })...)
	}
	return slices.Concat(
		p.seatKeys(), []table.Key{{Name: table.PageUp, Do: p.stepBack}, {Name: table.PageDown, Do: p.stepOn}},
		p.choiceKeys(controls), p.tableKeys(controls, func(k table.Key) bool { return !k.Files }), p.handsKeys())
}

func (p *Play) tableKeys(controls table.Controls, offered func(table.Key) bool) (keys []table.Key) {
	for _, k := range controls.Keys {
		if !offered(k) {
			continue
		}
		do, c := k.Do, p.keyChange(k)
		k.Do = func() { p.act(c, do) }
		if k.Aside {
			k.Do = func() { p.noteRead = true; p.record(c); do() }
		}
		keys = append(keys, k)
	}
	return keys
}

// openMenu lists every letter key, for keyboards whose input method swallows letters.
func (p *Play) openMenu() {
	items := []Item{
		{Label: "Back to the game", Do: func() {}},
		{Label: "Leave the table", Do: p.app.Pop},
	}
	for _, k := range slices.Concat(p.titleKeys(), p.gameKeys(), p.app.ThemeKeys()) {
		if k.Help != "" && len(k.Name) == 1 && (k.Name < "0" || k.Name > "9") {
			items = append(items, Item{Label: withInitial(k.Help, unicode.ToUpper), Key: k.Name, Do: k.Do})
		}
	}
	if scenes := p.scenes(); len(scenes) > 0 {
		items = append(items, Item{Label: "Scenes", Do: func() { p.app.ChooseScene(scenes, p.openScene) }})
	}
	again := Item{Label: "Same seed again", Do: func() { p.restart(p.env.Setup.Seed) }}
	if p.games[p.at].Setup.Scene != "" {
		again = Item{Label: "This scene again", Do: func() { p.restart(p.games[p.at].Setup.Seed) }}
	}
	p.app.Menu("Menu", p.note(), append(items, Item{Label: "New game", Do: p.newGame}, again, Item{Label: "Quit", Key: "q", Do: p.app.askQuit})...)
}
