package omok

import (
	"hanpan/internal/games"
	"hanpan/internal/lang"
)

// ID is the game's id.
const ID = "omok"

const botLesson = "32-search"

// Game describes omok.
func Game() games.Game {
	options := []games.Option{games.Level, games.Second, games.Size, games.Load, games.Save}
	return games.Game{
		ID: ID, Title: "Omok", Hangul: "오목", Blurb: "Be the first with five stones in a row.",
		KnownAs: []string{"gomoku", "renju", "five-in-a-row"},
		RuleSets: []games.RuleSet{
			{ID: "freestyle", Name: "freestyle{#rules}", Blurb: "five or more wins", Options: options},
			{
				ID: "simple", Name: "simple{#rules}", Blurb: "10x10 for two people, White first", Options: options, NoLevel: ErrNoLevel,
				NoBot: lang.Error("the simple rules are for two people, so the bot of {botLesson} has no seat. Leave out --rules, or choose another", botLesson),
			},
			{ID: "standard", Name: "standard{#rules}", Blurb: "exactly five wins", Options: options},
			{ID: "korean", Name: "korean{#rules}", Blurb: "no double three for either side", Options: options},
			{ID: "renju", Name: "renju{#rules}", Blurb: "Black has forbidden moves", Options: options},
		},
		Levels:    []string{games.Medium, games.Easy, games.Hard, games.Human},
		NoHands:   true,
		Scenes:    scenes(),
		Referee:   Referee{},
		SimRounds: func(games.Setup) int { return 10 },
		BotLesson: botLesson, BotFunc: "AlphaBeta",
		Contest: contest(),
	}
}
