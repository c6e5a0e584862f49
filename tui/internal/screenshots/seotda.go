package main

import (
	"hanpan/internal/games"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/seotda"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

func seotdaShots() []shot {
	at := func(scene, level string, keys ...string) func(screentest.T, screentest.Options) *screentest.Session {
		return func(t screentest.T, o screentest.Options) *screentest.Session {
			with, err := seotda.Game().WithScene(setup("seotda", 1), scene)
			if err != nil {
				t.Fatalf("%v", err)
			}
			with.Level = level
			s := screentest.Play(t, o, shell.Game{Setup: with, Open: seotda.Open})
			for _, key := range keys {
				s.Settle()
				s.Press(key)
			}
			s.Settle()
			return s
		}
	}
	return []shot{
		{"seotda-all-in", at("all-in", "")},
		{"seotda-why", at("all-in", "", "w", "5")},
		{"seotda-two-people", at("amhaeng-eosa", games.Human, table.Enter)},
	}
}
