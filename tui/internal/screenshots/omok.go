package main

import (
	"hanpan/tui/internal/omok"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
)

// omokShots has demos after so many steps and some keys.
func omokShots() []shot {
	var all []shot
	for _, demo := range []struct {
		name, scene string
		size, steps int
		keys        []string
	}{
		{name: "omok-19", size: 19, steps: 18},
		{name: "omok-scene", scene: "double-three", steps: 1},
		{name: "omok-search", steps: 8, keys: []string{"w"}},
		{name: "omok-why", scene: "win-by-fours", steps: 1, keys: []string{"w"}},
	} {
		all = append(all, shot{demo.name, func(t screentest.T, o screentest.Options) *screentest.Session {
			game := setup("omok", 2)
			game.Size, o.Demo = demo.size, true
			if demo.scene != "" {
				game, _ = omok.Game().WithScene(game, demo.scene)
			}
			s := screentest.Play(t, o, shell.Game{Setup: game, Open: omok.Open})
			for range demo.steps {
				s.Tick()
			}
			s.Press(demo.keys...)
			return s
		}})
	}
	return all
}
