package shell

import (
	"slices"

	"hanpan/tui/internal/table"
)

// quitQuestion is the box that asks before a game is dropped.
type quitQuestion struct{ *menu }

// askQuit quits, but first asks if that would drop a game in progress.
func (a *App) askQuit() {
	atStake := slices.ContainsFunc(a.stack, func(s Screen) bool {
		p, ok := s.(*Play)
		return ok && p.inProgress()
	})
	if !atStake || a.askingToQuit() {
		a.Quit()
		return
	}
	a.Push(quitQuestion{&menu{
		app: a, title: "Quit?", text: "The game in progress will be lost. Press q again to quit.",
		items: []Item{{Label: "No, go on playing", Key: "n", Do: func() {}}, {Label: "Yes, quit", Key: "y", Do: a.Quit}},
	}})
}

func (a *App) askingToQuit() bool {
	_, asking := a.Top().(quitQuestion)
	return asking
}

func (p *Play) inProgress() bool {
	if p.env.Watching() {
		return false
	}
	if keeper, ok := p.table.(table.Keeper); ok {
		return keeper.InProgress()
	}
	return p.acted
}
