package shell

import (
	"image"
	"strings"

	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
)

// The least felt that a table is given.
const feltWidth, feltHeight = 80, 21

// Draw implements Screen.
func (p *Play) Draw(c paint.Canvas) {
	p.drawTitle(c)
	if name, recap, ok := p.covered(); ok {
		p.drawCover(c.Sub(0, 1, c.W, c.H-1), name, recap)
		return
	}

	rows := 1
	if c.H >= 31 {
		rows = 3
	}
	note := p.note().String()
	noteBelow := note != "" && c.H >= 1+feltHeight+noteRows+1
	if noteBelow {
		rows = noteRows + 1
	}
	p.drawFelt(c.Sub(0, 1, c.W, c.H-1-rows))

	strip := c.Sub(0, c.H-rows, c.W, rows)
	switch {
	case noteBelow:
		drawNote(strip.Sub(0, 0, c.W, noteRows), note)
		strip = strip.Row(noteRows)
	case note != "" && !p.noteRead:
		// A small terminal has no row to spare, so the note covers the title until play begins.
		drawNote(c.Sub(0, 0, c.W, len(c.Wrap(note, c.W-2))), note)
	}
	strip.Fill(c.Theme.Panel)
	if p.presenting() {
		p.drawDemo(strip.Row(strip.H / 2))
	} else {
		p.drawChoices(strip, p.table.Controls())
	}
}

func (p *Play) drawTitle(c paint.Canvas) {
	game, setup := p.game(), p.env.Setup
	details := lang.Text("{name} · seed {seed}", game.RuleName(setup.Rules), setup.Seed)
	if _, ok := p.scene(); ok {
		details = lang.Text("{name} · seed {seed}", setup.Scene, setup.Seed)
	}
	if p.env.Title != nil {
		details = p.env.Title()
	}
	name, keys := strings.TrimSpace(game.Title.String()+" "+game.Gloss()), p.titleKeys()
	if c.Width(name+details)+hintsWidth(c, hints(keys), 2)+5 > c.W {
		name = game.Title.String()
	}
	TitleBar(c, name, details, keys)
}

// drawFelt draws the table, and the panel of reasons beside it or over it.
func (p *Play) drawFelt(c paint.Canvas) {
	why, explains := p.why()
	showWhy, beside := explains && p.whyOpen, c.W >= feltWidth+whyWidth
	felt := c
	if showWhy && beside {
		felt = c.Sub(0, 0, c.W-whyWidth, c.H)
	}
	if p.env.WhyOpen, p.env.Covered = showWhy, 0; showWhy && !beside {
		p.env.Covered = whyWidth
	}
	felt.Fill(c.Theme.Felt)
	p.table.Draw(felt.Guard(func(do func()) {
		if !p.presenting() {
			p.act(p.clickChange(felt.W, felt.H, *c.Theme, p.app.clicked.Sub(image.Pt(0, 1))), do)
		}
	}))
	if showWhy {
		drawWhy(c.Sub(c.W-whyWidth, 0, whyWidth, c.H), why, !beside)
	}
}
