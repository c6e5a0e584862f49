package main

import (
	"hanpan/internal/games"
	"hanpan/internal/lang"
	"hanpan/tui/internal/matgo"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

func matgoShot(t screentest.T, o screentest.Options) *screentest.Session {
	easy := setup("matgo", 46)
	easy.Level = games.Easy
	s := screentest.Play(t, o, shell.Game{Setup: easy, Open: matgo.Open})
	for range 8 {
		s.Press(table.Enter)
		s.Settle()
	}
	s.Want(lang.Text("Your turn."))
	return s
}

// matgoWhyShot shows the Monte Carlo bot's means in the middle of a demo.
func matgoWhyShot(t screentest.T, o screentest.Options) *screentest.Session {
	o.Demo, o.ShowAll = true, true
	s := screentest.Play(t, o, shell.Game{Setup: setup("matgo", 46), Open: matgo.Open})
	for range 45 {
		s.Tick()
	}
	s.Press("w")
	return s
}

func matgoSceneShot(t screentest.T, o screentest.Options) *screentest.Session {
	scene := setup("matgo", 1)
	scene.Scene = "pibak"
	return screentest.Play(t, o, shell.Game{Setup: scene, Open: matgo.Open})
}
