package shell

import (
	"time"

	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

// coverPause is how long the cover ignores Enter, which may have been meant for the turn before.
const coverPause = 600 * time.Millisecond

// cover hides the table while the keyboard passes from one person to another.
type cover struct {
	// viewer is the last person to have lifted it.
	viewer    string
	liftable  bool
	stopTimer func()
}

// covered returns the person whose hand waits under the cover, and what to tell them.
func (p *Play) covered() (name, recap string, ok bool) {
	if sharer, shared := p.table.(table.Sharer); shared {
		name, recap = sharer.Viewer()
	}
	return name, recap, name != "" && name != p.cover.viewer
}

func (p *Play) lowerCover() {
	p.cover.liftable = false
	p.cover.stopTimer = p.app.after(coverPause, func() {
		p.app.Post(func() { p.cover.liftable = true })
	})
}

func (p *Play) liftCover() {
	if name, _, ok := p.covered(); ok && p.cover.liftable {
		p.cover.viewer = name
		p.reschedule()
	}
}

func (p *Play) coverKeys() []table.Key {
	return []table.Key{{Name: table.Enter, Help: "show my hand", Do: p.liftCover}, {Name: table.Space, Do: p.liftCover}}
}

func (p *Play) drawCover(c paint.Canvas, name, recap string) {
	const width = 64
	c.Fill(c.Theme.Felt)
	c.OnClick(p.liftCover)
	var lines []string
	if recap != "" {
		lines = c.Wrap(recap, width-4)
		lines = append(lines[max(0, len(lines)-(c.H-9)):], "")
	}
	in := c.Middle(width, len(lines)+7).Panel(lang.Text("Hands are hidden")).Inset(0, 1)
	for y, line := range lines {
		in.Center(y, line, c.Theme.Text)
	}
	in.Center(len(lines), lang.Text("Pass the keyboard to {name}.", name), c.Theme.Accent)
	in.Center(len(lines)+2, lang.Text("Press Enter when nobody else is looking."), c.Theme.Dim)
}
