package shell

import (
	"image"
	"strings"

	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
)

// The least felt that a table is given, but for the row that a note may take.
const feltWidth, feltHeight = 80, 21

// Draw implements Screen.
func (p *Play) Draw(c paint.Canvas) {
	p.drawTitle(c)
	if name, recap, ok := p.covered(); ok {
		p.drawCover(c.Sub(0, 1, c.W, c.H-1), name, recap)
		return
	}

	top, rows := 1, 1
	if c.H >= 31 {
		rows = 3
	}
	note := p.note().String()
	noteBelow := note != "" && c.H >= 1+feltHeight+noteRows+1
	switch {
	case noteBelow:
		rows = noteRows + 1
	case note != "" && !p.noteRead:
		// On a small terminal the note has the title's row until play begins, and one of the felt's.
		top = min(noteRows, len(c.Wrap(note, c.W-2)))
		drawNote(c.Sub(0, 0, c.W, top), note)
	}
	p.drawFelt(c.Sub(0, top, c.W, c.H-top-rows), top)

	strip := c.Sub(0, c.H-rows, c.W, rows)
	if noteBelow {
		drawNote(strip.Sub(0, 0, c.W, noteRows), note)
		strip = strip.Row(noteRows)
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
	name, keys := strings.TrimSpace(game.Title.String()+" "+game.Gloss()), p.titleKeys()
	fits := func(text string) bool { return c.Width(text)+hintsWidth(c, hints(keys), 2)+5 <= c.W }
	withSeed := func(name lang.Message) string { return lang.Text("{name} · seed {seed}", name, setup.Seed) }
	details := withSeed(game.RuleName(setup.Rules))
	if scene, ok := p.scene(); ok {
		if details = withSeed(scene.Title); !fits(game.Title.String() + details) {
			details = withSeed(lang.Literal(scene.Name))
		}
	}
	if p.env.Title != nil {
		details = p.env.Title()
	}
	if !fits(name + details) {
		name = game.Title.String()
	}
	TitleBar(c, name, details, keys)
}

// drawFelt draws the table, and the panel of reasons beside it or over it. c starts at the screen's row top.
func (p *Play) drawFelt(c paint.Canvas, top int) {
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
			p.act(p.clickChange(felt.W, felt.H, *c.Theme, p.app.clicked.Sub(image.Pt(0, top))), do)
		}
	}))
	if showWhy {
		drawWhy(c.Sub(c.W-whyWidth, 0, whyWidth, c.H), why, !beside)
	}
}
