package twocard

import "hanpan/internal/games"

// ID is the game's id.
const ID = "twocard"

// Game describes two-card.
func Game() games.Game {
	return games.Game{
		ID: ID, Title: "Two-card", Blurb: "Two numbers each. A pair beats any sum.",
		RuleSets:  []games.RuleSet{{ID: "standard", Name: "standard{#rules}", Blurb: "numbers from 1 to 11"}},
		Scenes:    scenes(),
		Referee:   Referee{},
		SimRounds: func(games.Setup) int { return 1e6 },
		BotLesson: "03-pairs", BotFunc: "Judge",
	}
}
