// Package home is the launcher's first screen: the games, their options and their lessons.
package home

import (
	"fmt"
	"slices"
	"strconv"

	"hanpan/internal/course"
	"hanpan/internal/games"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
	"hanpan/tui/internal/tables"
)

// Home is the screen. The keyboard is either in the list of games or in the
// chosen game's rows.
type Home struct {
	// Learn opens the lessons to work through. Until it is set, they can only be read.
	Learn func()

	app   *shell.App
	games []table.Game
	// A setup's seed is 0 until the person chooses one.
	setups []games.Setup

	game, row int
	inside    bool
}

// New returns the home screen. Each game starts with its default options,
// except the one that chosen names. If it names none, all take its seed.
func New(app *shell.App, chosen games.Setup) *Home {
	h := &Home{app: app, games: tables.All()}
	h.Learn = h.listLessons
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
		h.app.Alert("The game cannot start", err.Error())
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

func (h *Home) rules() { h.app.ShowRules(h.games[h.game].ID) }

func (h *Home) lessons() []*course.Lesson {
	return slices.DeleteFunc(h.app.Course.Lessons(), func(l *course.Lesson) bool { return l.Game != h.games[h.game].ID })
}

func (h *Home) read(l *course.Lesson) func() {
	return func() { h.app.ShowMarkdown(fmt.Sprintf("Lesson %s", l.Short()), l.Title, l.Text) }
}

func (h *Home) listLessons() {
	items := []shell.Item{{Label: "Back", Do: func() {}}}
	for _, l := range h.lessons() {
		items = append(items, shell.Item{Label: fmt.Sprintf("%-3s %s", l.Prefix(), l.Title), Do: h.read(l)})
	}
	h.app.Menu("Read a lesson", "To work through them, press 0 on Home.", items...)
}

func (h *Home) menu() {
	items := []shell.Item{
		{Label: "Back", Do: func() {}},
		{Label: "Tour all five games", Key: "a", Do: h.tour},
		{Label: "Learn: work through the lessons", Key: "l", Do: h.Learn},
	}
	for _, k := range h.app.ThemeKeys() {
		items = append(items, shell.Item{Label: "Light/dark", Key: k.Name, Do: k.Do})
	}
	h.app.Menu("Menu", "", append(items, shell.Item{Label: "Quit", Key: "q", Do: h.app.Quit})...)
}

func (h *Home) choose(game int) func() {
	return func() { h.game, h.inside = (game+len(h.games))%len(h.games), false }
}

// Keys implements shell.Screen.
func (h *Home) Keys() []table.Key {
	keys := []table.Key{
		{Name: table.Up, Help: "game", Do: h.choose(h.game - 1)},
		{Name: table.Down, Help: "game", Do: h.choose(h.game + 1)},
		{Name: table.Enter, Help: "play", Do: h.play},
		{Name: table.Right, Help: "options", Do: func() { h.inside, h.row = true, 0 }},
		{Name: table.Tab, Do: func() { h.inside, h.row = true, 0 }},
		{Name: table.Esc, Do: h.menu},
	}
	if h.inside {
		keys = h.rowKeys()
	}
	for i := range h.games {
		keys = append(keys, table.Key{Name: strconv.Itoa(i + 1), Do: h.choose(i)})
	}
	keys = append(keys,
		table.Key{Name: "d", Help: "demo", Do: h.demo},
		table.Key{Name: "a", Help: "tour all", Do: h.tour},
		table.Key{Name: "0", Do: h.Learn},
		table.Key{Name: "l", Help: "learn", Do: h.Learn},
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
	leave := func() { h.inside = false }
	keys := []table.Key{
		{Name: table.Up, Help: "move", Do: move(-1)},
		{Name: table.Down, Help: "move", Do: move(1)},
	}
	if r := rows[at]; r.change != nil {
		keys = append(keys,
			table.Key{Name: table.Left, Help: "change", Do: func() { r.change(-1) }},
			table.Key{Name: table.Right, Help: "change", Do: func() { r.change(1) }},
			table.Key{Name: table.Enter, Help: "play", Do: h.play})
	} else {
		keys = append(keys, table.Key{Name: table.Enter, Help: "do it", Do: r.do}, table.Key{Name: table.Left, Do: leave})
	}
	return append(keys, table.Key{Name: table.Esc, Help: "back", Do: leave}, table.Key{Name: table.Tab, Do: leave})
}
