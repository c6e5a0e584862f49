package shell

import (
	"strconv"

	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

// presenting reports whether the keys drive a demo, and not a seat. A person
// who has taken a seat gets them back while a step waits in a pause.
func (p *Play) presenting() bool {
	return p.env.Watching() || p.env.Demo && p.paused && p.next != nil
}

func (p *Play) stepOn() {
	p.paused, p.stepOnce = true, p.next != nil
	p.advance()
}

func (p *Play) demoKeys() []table.Key {
	pause := lang.Message("pause")
	if p.paused {
		pause = "go on"
	}
	toggle := func() { p.paused = !p.paused; p.advance() }
	speed := func(by float64) func() { return func() { p.speed = min(max(p.speed*by, 0.25), 16) } }
	keys := []table.Key{
		{Name: table.Space, Help: pause, Do: toggle},
		{Name: table.Enter, Do: toggle},
		{Name: table.Left, Help: "step", Do: p.stepBack},
		{Name: table.Right, Help: "step", Do: p.stepOn},
		{Name: table.PageUp, Do: p.stepBack},
		{Name: table.PageDown, Do: p.stepOn},
		{Name: table.Up, Help: "speed", Do: speed(2)},
		{Name: table.Down, Help: "speed", Do: speed(0.5)},
		{Name: "+", Do: speed(2)},
		{Name: "-", Do: speed(0.5)},
	}
	keys = append(append(keys, p.handsKeys()...), p.seatKeys()...)
	if len(p.games) > 1 {
		keys = append(keys, table.Key{Name: "n", Help: "next", Do: func() { p.turnTo(p.at + 1) }})
		for i := range p.games {
			keys = append(keys, table.Key{Name: strconv.Itoa(i + 1), Do: func() { p.turnTo(i) }})
		}
	}
	return keys
}

func (p *Play) handsKeys() []table.Key {
	if p.game().NoHands {
		return nil
	}
	help := lang.Message("show hands")
	if p.env.ShowAll {
		help = "hide hands"
	}
	return []table.Key{{Name: "a", Help: help, Do: func() { p.env.ShowAll = !p.env.ShowAll }}}
}

func (p *Play) seats() []string {
	if seater, ok := p.table.(table.Seater); ok {
		return seater.Seats()
	}
	return nil
}

func (p *Play) seatKeys() []table.Key {
	switch {
	case !p.env.Watching():
		return []table.Key{{Name: "m", Help: "give seat back", Do: p.reseat((*table.Env).GiveBack)}}
	case len(p.seats()) == 0:
		return nil
	}
	return []table.Key{{Name: "m", Help: "take a seat", Do: p.chooseSeat}}
}

func (p *Play) chooseSeat() {
	var items []Item
	for seat, name := range p.seats() {
		items = append(items, Item{Label: lang.Literal(name), Do: p.reseat(func(env *table.Env) { env.Take(seat) })})
	}
	if len(items) == 1 {
		items[0].Do()
		return
	}
	p.app.Offer("Take over a seat", "", items...)
}

func (p *Play) reseat(do func(*table.Env)) func() {
	repeat := func() error { do(p.env); return nil }
	return func() {
		p.paused, p.focusOn = false, ""
		p.act(change{repeat: repeat, minor: true}, func() { do(p.env) })
	}
}

func (p *Play) drawDemo(c paint.Canvas) {
	label := lang.Text("Demo")
	if len(p.games) > 1 {
		label = lang.Text("Tour {game}/{games}", p.at+1, len(p.games))
	}
	state := lang.Text("speed ×{speed:g}", p.speed)
	if p.paused {
		state = lang.Text("paused")
	}
	x := c.Text(1, 0, label+" · "+state, c.Theme.Accent)
	// A prompt with choices is a question for a person.
	if controls := p.table.Controls(); len(controls.Choices) == 0 {
		c.Text(x+3, 0, controls.Prompt.String(), c.Theme.Text)
	}
}
