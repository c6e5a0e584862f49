package main

import (
	"hanpan/tui/internal/blackjack"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

func blackjackShots() []shot {
	return []shot{{"blackjack-why", blackjackWhyShot}, {"source", sourceShot}}
}

func blackjackWhyShot(t screentest.T, o screentest.Options) *screentest.Session {
	resplit := setup("blackjack", 1)
	resplit.Scene, o.Demo = "resplit", true
	s := screentest.Play(t, o, shell.Game{Setup: resplit, Open: blackjack.Open})
	s.Press("w")
	s.Until("doubles on 11")
	return s
}

func sourceShot(t screentest.T, o screentest.Options) *screentest.Session {
	s := blackjackWhyShot(t, o)
	s.Press("c", "/")
	s.Type("CanDouble")
	s.Press(table.Enter, "f")
	return s
}
