package players

import (
	"context"
	"testing"

	"hanpan/checker/bots"
	"hanpan/internal/course"
	"hanpan/internal/games/botgame/botgametest"
	"hanpan/internal/games/catalog"
	blackjack "hanpan/solutions/17-blackjack"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

func TestTheStudentsMovesLeadToTheirOwnFile(t *testing.T) {
	stands := func(context.Context, blackjack.View, uint64) (blackjack.Move, error) { return blackjack.Stand, nil }
	mine, err := Load(t.Context(), func(context.Context) (bots.Bot, func(), error) { return bots.Bot{Blackjack: stands}, func() {}, nil })
	if err != nil {
		t.Fatal(err)
	}
	game, _ := catalog.ByID("blackjack")
	setup := game.Default(1)
	setup.Scene = "double"
	work := course.Work{"18-strategy": {{Name: "strategy.go", Data: []byte("package strategy\n\nfunc (c Chart) Decide() { alwaysStand() }\n")}}}
	s := screentest.Play(t, demo, shell.Game{Setup: setup, Open: mine.Open, Mine: func() course.Work { return work }})
	s.Press("w")
	s.Until("The bot stands on 11.")
	s.Want("Your own code chose this.")
	s.WantNot("chart")
	s.Press("c")
	s.Want("lessons/18-strategy/strategy.go", "alwaysStand", "This file is yours.")
	s.Press("f", table.End)
	s.ClickOn("solutions/18-strategy/strategy.go")
	s.Want("the solution's, not yours")
}

func TestAReplayStepsBackAndClaimsNoReasons(t *testing.T) {
	for _, game := range catalog.ContestIDs() {
		t.Run(game, func(t *testing.T) {
			record := botgametest.Record(t, game, 2)
			s := show(t, record)
			s.Until("Replay 2/2")
			s.Press(table.Left)
			s.Want("Replay 1/2", record.Outcome(0))
			s.WantNot("take a seat")
			s.Press("w")
			s.Want("A record holds the moves")
		})
	}
}
