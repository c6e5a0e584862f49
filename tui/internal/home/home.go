// Package home is the launcher's first screen: the games, their options and their lessons.
package home

import (
	"strconv"

	"hanpan/internal/course"
	"hanpan/internal/games"
	"hanpan/internal/lang"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
	"hanpan/tui/internal/tables"
)

// Home is the screen. The keyboard is in the list of games, in the chosen
// game's rows, or in the list of its lessons.
type Home struct {
	// Learn opens the lessons to work through. Until it is set, they can only be read.
	Learn func()
	// Demo opens a lesson's demo. Until it is set, the lesson is read.
	Demo func(*course.Lesson)

	app   *shell.App
	games []table.Game
	// A setup's seed is 0 until the person chooses one.
	setups []games.Setup

	game, row, lesson int
	focus             focus
}

// focus is the part of Home that has the keyboard.
type focus int

const (
	onGames focus = iota
	onRows
	onLessons
)

// New returns the home screen. Each game starts with its default options,
// except the one that chosen names. If it names none, all take its seed.
func New(app *shell.App, chosen games.Setup) *Home {
	h := &Home{app: app, games: tables.All()}
	h.Learn, h.Demo = h.enterLessons, h.read
	for i, g := range h.games {
		setup := g.Default(0)
		switch chosen.Game {
		case "":
			setup.Seed = chosen.Seed
		case g.ID:
			h.game, setup = i, chosen
			// Home has no row for these, so they would stick unseen.
			setup.Size, setup.Load, setup.Save = 0, "", ""
			setup.Seed = 0
			if setup.Scene != "" {
				setup = g.Default(0)
			}
		}
		h.setups = append(h.setups, setup)
	}
	return h
}

// Tour returns all the games, with their default options and one seed.
func Tour(seed uint64) []shell.Game {
	var all []shell.Game
	for _, g := range tables.All() {
		all = append(all, shell.Game{Setup: g.Default(seed), Open: g.Open})
	}
	return all
}

func (h *Home) start(show shell.Show, list ...shell.Game) {
	if err := h.app.Play(show, list...); err != nil {
		h.app.AlertError("The game cannot start", err)
	}
}

func (h *Home) chosen() shell.Game {
	setup := h.setups[h.game]
	if setup.Seed == 0 {
		setup.Seed = games.NewSeed()
	}
	return shell.Game{Setup: setup, Open: h.games[h.game].Open}
}

func (h *Home) play() { h.start(shell.Show{}, h.chosen()) }
func (h *Home) demo() { h.start(shell.Show{Demo: true}, h.chosen()) }
func (h *Home) tour() { h.start(shell.Show{Demo: true}, Tour(h.chosen().Setup.Seed)...) }

func (h *Home) chooseScene() {
	h.app.ChooseScene(h.games[h.game].Scenes, func(name string) {
		game := h.chosen()
		game.Setup.Scene = name
		h.start(shell.Show{}, game)
	})
}

func (h *Home) rules() { h.app.ShowRules(h.games[h.game].ID) }

func (h *Home) menu() {
	items := []shell.Item{
		{Label: "Back", Do: func() {}},
		{Label: "Tour all five games", Key: "a", Do: h.tour},
		{Label: "Learn: work through the lessons", Key: "l", Do: h.Learn},
		{Label: "Demo a lesson", Do: h.enterLessons},
	}
	for _, k := range h.app.ThemeKeys() {
		items = append(items, shell.Item{Label: "Light/dark", Key: k.Name, Do: k.Do})
	}
	h.app.Menu("Menu", "", append(items, shell.Item{Label: "Quit", Key: "q", Do: h.app.Quit})...)
}

func (h *Home) choose(game int) func() {
	return func() { h.game, h.lesson, h.focus = (game+len(h.games))%len(h.games), 0, onGames }
}

// Keys implements shell.Screen.
func (h *Home) Keys() []table.Key {
	keys := []table.Key{
		{Name: table.Up, Help: "game", Do: h.choose(h.game - 1)},
		{Name: table.Down, Help: "game", Do: h.choose(h.game + 1)},
		{Name: table.Enter, Help: "play{#a game}", Do: h.play},
		{Name: table.Right, Help: "options", Do: func() { h.focus, h.row = onRows, 0 }},
		{Name: table.Tab, Do: func() { h.focus, h.row = onRows, 0 }},
		{Name: table.Esc, Do: h.menu},
		{Name: table.PageUp, Do: h.choose(h.game - 1)},
		{Name: table.PageDown, Do: h.choose(h.game + 1)},
	}
	switch h.focus {
	case onRows:
		keys = h.rowKeys()
	case onLessons:
		keys = h.lessonKeys()
	}
	for i := range h.games {
		keys = append(keys, table.Key{Name: strconv.Itoa(i + 1), Do: h.choose(i)})
	}
	var lessons, bots, tour lang.Message = "demos", "bots", "tour all"
	if h.focus == onLessons {
		lessons, bots, tour = "", "", ""
	}
	keys = append(keys,
		table.Key{Name: lessonsKey, Help: lessons, Do: h.enterLessons},
		table.Key{Name: "d", Help: bots, Do: h.demo},
		table.Key{Name: "a", Help: tour, Do: h.tour},
		table.Key{Name: "0", Do: h.Learn},
		table.Key{Name: "l", Do: h.Learn},
		table.Key{Name: "?", Do: h.rules},
		table.Key{Name: "q", Help: "quit", Do: h.app.Quit})
	for _, k := range h.app.ThemeKeys() {
		keys = append(keys, table.Key{Name: k.Name, Do: k.Do})
	}
	return keys
}

func (h *Home) rowKeys() []table.Key {
	rows := h.rows()
	at := min(h.row, len(rows)-1)
	move := func(by int) func() { return func() { h.row = (at + by + len(rows)) % len(rows) } }
	leave := func() { h.focus = onGames }
	keys := []table.Key{
		{Name: table.Up, Help: "move{#cursor}", Do: move(-1)},
		{Name: table.Down, Help: "move{#cursor}", Do: move(1)},
		{Name: table.PageUp, Do: move(-1)},
		{Name: table.PageDown, Do: move(1)},
	}
	if r := rows[at]; r.change != nil {
		keys = append(keys,
			table.Key{Name: table.Left, Help: "change", Do: func() { r.change(-1) }},
			table.Key{Name: table.Right, Help: "change", Do: func() { r.change(1) }},
			table.Key{Name: table.Enter, Help: "play{#a game}", Do: h.play})
	} else {
		keys = append(keys, table.Key{Name: table.Enter, Help: "do it", Do: r.do}, table.Key{Name: table.Left, Do: leave}, table.Key{Name: table.Right, Do: h.enterLessons})
	}
	return append(keys, table.Key{Name: table.Esc, Help: "back", Do: leave}, table.Key{Name: table.Tab, Do: h.enterLessons})
}
