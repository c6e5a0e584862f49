package seotda

import (
	"cmp"
	"slices"

	"github.com/rivo/uniseg"

	files "hanpan/internal/games/seotda"
	"hanpan/internal/lang"
	betting "hanpan/solutions/23-betting"
	seotda "hanpan/solutions/25-seotda"
	"hanpan/tui/internal/table"
)

const defaultFile = "seotda.json"

// Controls implements table.Table.
func (t *full) Controls() table.Controls {
	c := table.Controls{Keys: []table.Key{
		{Name: "r", Help: "ranks{#seotda}", InDemo: true, Do: func() { t.chart = !t.chart }},
		{Name: "s", Help: "save", Files: true, Do: t.askSave},
		{Name: "l", Help: "load", Files: true, Do: t.askLoad},
	}}
	switch turn := t.onTurn(); {
	case t.chart:
		c.Choices = t.button("Back", func() error { t.chart = false; return nil })
	case len(t.untold) > 0:
		c.Prompt = lang.Literal(t.scene.log[len(t.scene.log)-1])
	case turn >= 0 && t.isBot(turn):
		c.Prompt = lang.With("{name} is thinking…", t.names[turn])
	case turn >= 0:
		c.Choices = t.bets()
		if round := t.game.View(turn).Round; slices.Contains(round.Legal(), betting.Full) && files.IsAllIn(round, betting.Full) {
			c.Prompt = t.game.CapWords(t.names)
		}
	case t.env.Demo:
		// The next deal comes by itself.
	case t.over():
		c.Prompt, c.Choices = "You are out of chips.", t.button("New match", t.newMatch)
		if t.game.Phase() == seotda.Finished {
			c.Prompt = lang.With("{name} won the match.", t.names[t.game.Champion()])
		}
	case t.game.Phase() == seotda.Redealing:
		c.Prompt, c.Choices = "The pot stays.", t.button("Deal again", t.deal)
	default:
		c.Prompt, c.Choices = lang.With("The ante is {chips}.", seotda.Ante), t.button("Deal", t.deal)
	}
	return c
}

func (t *full) button(label lang.Message, do func() error) []table.Choice {
	return []table.Choice{{Label: label, Do: func() {
		if err := do(); err != nil {
			t.notice = err.Error()
		}
	}}}
}

// bets returns the six betting buttons. Actions that are never legal together
// share one, so that all fit in 80 columns with their prices. All-in takes
// the place of Full, and the other raises that come to the cap are off.
func (t *full) bets() []table.Choice {
	round := t.game.View(0).Round
	legal := files.Offers(round)
	actions := []betting.Action{betting.Call, betting.Ttadang, betting.Quarter, betting.Half, betting.Full, betting.Die}
	if slices.Contains(legal, betting.Check) {
		actions[0], actions[1] = betting.Check, betting.Pping
	}
	var choices []table.Choice
	for _, a := range actions {
		if slices.Contains(legal, a) {
			choices = append(choices, t.button(priced(a, round.Cost(a)), func() error { return t.play(a) })...)
		} else {
			choices = append(choices, table.Choice{Label: priced(a, 0), Off: true})
		}
	}
	if slices.Contains(legal, betting.Full) && files.IsAllIn(round, betting.Full) {
		allIn := &choices[slices.Index(actions, betting.Full)]
		for _, label := range []lang.Message{"All-in (올인) {chips}", "All-in 올인 {chips}", "All-in {chips}"} {
			if allIn.Label = lang.With(label, round.Cost(betting.Full)); fitInARow(choices) {
				break
			}
		}
	}
	return choices
}

// fitInARow reports whether buttons fit in 80 columns, each with its number and a gap.
func fitInARow(choices []table.Choice) bool {
	width := 0
	for _, choice := range choices {
		width += uniseg.StringWidth(choice.Label.String()) + 3
	}
	return width <= 80
}

func (t *full) askFile(label lang.Message, done func(path string) error) {
	t.env.Ask(label, cmp.Or(t.path, defaultFile), func(path string) error {
		if path == "" {
			return lang.Error("type the name of a file, such as {example}", defaultFile)
		}
		return done(path)
	})
}

func (t *full) askSave() {
	t.askFile("Save the match as", func(path string) (err error) {
		kept := ""
		if path == t.path {
			err = files.Save(path, t.game.Saved())
		} else {
			kept, err = files.SaveAs(path, t.game.Saved())
		}
		if err == nil {
			t.path, t.scene.rule, t.unsaved = path, ruleSave, nil
			t.botMoved, t.changed = false, false
			t.notice = lang.Text("Saved to {path}.", path) + " " + keptAs(kept)
		}
		return err
	})
}

func (t *full) askLoad() {
	t.askFile("Load the match", func(path string) error {
		g, err := files.Load(path)
		if err != nil {
			return err
		}
		t.env.Setup.Scene = ""
		return t.begin(&files.Match{Game: g}, path)
	})
}

func keptAs(name string) string {
	if name == "" {
		return ""
	}
	return lang.Text("What the file held is kept as {name}.", name)
}

// Close reports a match that could not be saved.
func (t *full) Close() error { return t.unsaved }
