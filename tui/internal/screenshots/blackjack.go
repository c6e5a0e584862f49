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
	return playUntil(t, o, shell.Game{Setup: resplit, Open: blackjack.Open}, "doubles on 11", func(s *screentest.Session, step int) {
		if step == 0 {
			s.Press("w")
		}
		s.Tick()
	})
}

func sourceShot(t screentest.T, o screentest.Options) *screentest.Session {
	s := blackjackWhyShot(t, o)
	s.Press("c", "/")
	s.Type("CanDouble")
	s.Press(table.Enter, "f")
	return s
}
