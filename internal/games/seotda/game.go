package seotda

import (
	"hanpan/internal/games"
	"hanpan/internal/lang"
)

// ID is the game's id.
const ID = "seotda"

const botLesson = "24-equity"

// Game describes seotda.
func Game() games.Game {
	return games.Game{
		ID: ID, Title: "Seotda", Hangul: "섯다", Blurb: "Two flower cards, a pot and a bluff.",
		KnownAs: []string{"sutda"},
		RuleSets: []games.RuleSet{
			{ID: "full", Name: "full{#rules}", Blurb: "two to five seats, with betting", Options: []games.Option{games.Level, games.Seats, games.Load, games.Save}},
			{
				ID: Simple, Name: "simple{#rules}", Blurb: "months only, no betting",
				NoBot: lang.Error("the bot of {botLesson} bets, and the simple rules have no betting. Leave out --rules", botLesson),
			},
		},
		Levels:    []string{games.Computer, games.Human},
		Scenes:    scenes(),
		Referee:   Referee{},
		SimRounds: func(games.Setup) int { return 1e4 },
		BotLesson: botLesson, BotFunc: "Choose",
		Contest: contest(),
	}
}
