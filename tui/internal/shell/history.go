package shell

import (
	"image"
	"slices"

	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

// change is one thing that was done to a demo's table: a step, or the person's
// key, click, answer or change of seat. To step back, the table is opened again
// and the changes are repeated.
type change struct {
	// repeat does the same to the table that is open now.
	repeat func() error
	// minor changes, such as a cursor key, are not what a step back undoes.
	minor bool
}

var errDiverged = lang.Error("the game went another way when it was played again. If its file has changed, start a new game")

func (p *Play) record(c change) {
	if p.env.Demo {
		p.history = append(p.history, c)
	}
}

// stepBack undoes the last change that is not minor, and pauses.
func (p *Play) stepBack() {
	p.paused, p.stepOnce = true, false
	if p.games[p.at].Setup.Save != "" {
		p.app.Alert("No step back", "This demo is being saved, and a step back would lose moves from its file. To step back, leave out --save.")
		return
	}
	past := p.history
	last := len(past) - 1
	for last >= 0 && past[last].minor {
		last--
	}
	if last < 0 {
		return
	}
	if err := p.rewind(past[:last:last], past[last+1:]); err != nil {
		p.fail(err)
		return
	}
	p.reschedule()
}

// rewind opens the table again, and repeats the changes to keep and those of the minor ones that still apply.
func (p *Play) rewind(keep, minor []change) error {
	if err := p.load(p.at); err != nil {
		return err
	}
	p.rewinding = true
	defer func() { p.rewinding = false }()
	for i, c := range slices.Concat(keep, minor) {
		if err := c.repeat(); err == nil {
			p.record(c)
		} else if i < len(keep) {
			return err
		}
	}
	return nil
}

// takeStep takes a step of the table, with the move that its bot chose.
func (p *Play) takeStep(step table.Step, move any) error {
	if step.NewRound && p.shown > 0 {
		p.sceneOver = true
	}
	p.shown += step.Pause
	switch {
	case step.Idle():
		return errDiverged
	case step.Think != nil:
		return step.Play(move)
	}
	return step.Do()
}

func (p *Play) stepChange(move any) change {
	return change{repeat: func() error { return p.takeStep(p.table.Next(), move) }}
}

func (p *Play) keyChange(key table.Key) change {
	name := key.Name
	return change{minor: key.Aside, repeat: func() error {
		if !press(p.table.Controls().Keys, name) {
			return errDiverged
		}
		return nil
	}}
}

func (p *Play) choiceChange(i int) change {
	return change{repeat: func() error {
		choices := p.table.Controls().Choices
		if i >= len(choices) || choices[i].Off {
			return errDiverged
		}
		choices[i].Do()
		return nil
	}}
}

// clickChange repeats a click on a sheet of its own, since the screen may have another size by then.
func (p *Play) clickChange(w, h int, theme paint.Theme, at image.Point) change {
	then := *p.env
	show := func(e table.Env) { p.env.ShowAll, p.env.WhyOpen, p.env.Covered = e.ShowAll, e.WhyOpen, e.Covered }
	return change{repeat: func() error {
		defer show(*p.env)
		show(then)
		var sheet paint.Sheet
		p.table.Draw(sheet.Start(w, h, theme))
		sheet.Click(at.X, at.Y)
		return nil
	}}
}

// ask implements Env.Ask.
func (p *Play) ask(label lang.Message, initial string, done func(string) error) {
	if p.answer = done; p.rewinding {
		return
	}
	p.app.Ask(label, initial, func(text string) error {
		err := done(text)
		if err == nil {
			p.record(change{repeat: func() error { return p.answer(text) }})
		}
		p.reschedule()
		return err
	})
}
