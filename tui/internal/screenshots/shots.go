package main

import (
	"hanpan/internal/games"
	"hanpan/internal/games/catalog"
	"hanpan/tui/internal/blackjack"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/home"
	"hanpan/tui/internal/omok"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/seotda"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
	"hanpan/tui/internal/twocard"
)

type shot struct {
	name string
	play func(screentest.T, screentest.Options) *screentest.Session
}

func shots() []shot {
	return []shot{
		{"home", homeShot},
		{"twocard", twoCardShot},
		{"blackjack", blackjackShot},
		{"seotda", seotdaShot},
		{"omok", omokShot},
		{"matgo", matgoShot},
		{"matgo-80x24", func(t screentest.T, o screentest.Options) *screentest.Session {
			o.W, o.H = 80, 24
			return matgoShot(t, o)
		}},
		{"matgo-why", matgoWhyShot},
		{"matgo-scene", matgoSceneShot},
		{"hwatu", hwatuShot},
	}
}

func setup(id string, seed uint64) games.Setup {
	game, _ := catalog.ByID(id)
	return game.Default(seed)
}

func homeShot(t screentest.T, o screentest.Options) *screentest.Session {
	return screentest.Start(t, o, func(app *shell.App) error {
		app.Push(home.New(app, setup("blackjack", 0)))
		return nil
	})
}

func twoCardShot(t screentest.T, o screentest.Options) *screentest.Session {
	return playUntil(t, o, shell.Game{Setup: setup("twocard", 3), Open: twocard.Open}, "You win: a pair", func(s *screentest.Session, step int) {
		if step > 0 {
			s.Press(table.Enter)
		}
		s.Settle()
	})
}

func blackjackShot(t screentest.T, o screentest.Options) *screentest.Session {
	keys := []string{"3", "p", "t"}
	return playUntil(t, o, shell.Game{Setup: setup("blackjack", 51), Open: blackjack.Open}, "Basic strategy says", func(s *screentest.Session, step int) {
		s.Press(keys[step%len(keys)])
		s.Settle()
	})
}

func seotdaShot(t screentest.T, o screentest.Options) *screentest.Session {
	five := setup("seotda", 44)
	five.Seats, o.Demo, o.ShowAll = 5, true, true
	return playUntil(t, o, shell.Game{Setup: five, Open: seotda.Open}, " won ", func(s *screentest.Session, _ int) { s.Tick() })
}

// omokShot has two people play to a position in which Black may not make a double three.
func omokShot(t screentest.T, o screentest.Options) *screentest.Session {
	renju := setup("omok", 1)
	renju.Rules, renju.Level = "renju", games.Human
	s := screentest.Play(t, o, shell.Game{Setup: renju, Open: omok.Open})
	x, y := 0, 0
	for _, p := range [][2]int{{0, 0}, {0, -1}, {1, -1}, {-1, 1}, {1, 1}, {1, 0}, {2, 1}, {-1, -2}, {-2, -3}, {-1, -1}, {-1, 0}, {2, -2}, {2, 2}, {3, 3}, {0, 2}, {-2, 0}} {
		for ; x < p[0]; x++ {
			s.Press(table.Right)
		}
		for ; x > p[0]; x-- {
			s.Press(table.Left)
		}
		for ; y < p[1]; y++ {
			s.Press(table.Down)
		}
		for ; y > p[1]; y-- {
			s.Press(table.Up)
		}
		s.Press(table.Enter)
	}
	s.Press(table.Down, table.Down)
	return s
}

// deck is a screen with every hwatu card on it, three months to a row.
type deck struct{}

func (deck) Keys() []table.Key { return nil }

func (deck) Draw(c paint.Canvas) {
	c.Fill(c.Theme.Felt)
	for i, f := range cardart.Flowers() {
		cardart.Draw(c, 2+i%12*12+i%12/4*2, 1+i/12*9, f, cardart.Large)
	}
}

func hwatuShot(t screentest.T, o screentest.Options) *screentest.Session {
	o.W, o.H = 151, 47
	return screentest.Start(t, o, func(app *shell.App) error { app.Push(deck{}); return nil })
}
