package main

import (
	"hanpan/internal/app/figures"
	"hanpan/tui/internal/pictures"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
)

// pictureShots has the lessons' live pictures, each after so many frames.
func pictureShots() []shot {
	var all []shot
	for _, p := range []struct {
		name, lesson string
		frames       int
	}{
		{"odds", "07-odds", 84}, {"shuffle", "09-shuffle", 200}, {"chart", "18-strategy", 30}, {"edge", "19-edge", 200},
		{"chances", "24-equity", 200}, {"search", "32-search", 200}, {"rollouts", "41-rollout", 200},
	} {
		all = append(all, shot{"picture-" + p.name, func(t screentest.T, o screentest.Options) *screentest.Session {
			figure, _ := figures.For(p.lesson)
			s := screentest.Start(t, o, func(app *shell.App) error { pictures.Open(app, figure, 1); return nil })
			for range p.frames {
				s.Tick()
			}
			return s
		}})
	}
	return all
}
