package blackjack

import (
	"hanpan/internal/games"
	"hanpan/internal/lang"
)

// ID is the game's id.
const ID = "blackjack"

const botLesson = "18-strategy"

// Game describes blackjack.
func Game() games.Game {
	noBot := func(rules string) error {
		return lang.Error("the strategy of {botLesson} is for the casino game, not for {rules}. Leave out --rules", botLesson, rules)
	}
	return games.Game{
		ID: ID, Title: "Blackjack", Hangul: "블랙잭", Blurb: "Get closer to 21 than the dealer, without going over.",
		KnownAs: []string{"21", "twenty-one"},
		RuleSets: []games.RuleSet{
			{
				ID: "casino", Name: "casino{#rules}", Blurb: "a shoe, bets, doubles and splits",
				Options: []games.Option{games.Decks, games.H17, games.Surrender, games.SixFive, games.FreshShoe, games.Up},
			},
			{ID: simpleRules, Name: "simple{#rules}", Blurb: "bare values, drawing in turn", Options: []games.Option{games.Up}, NoBot: noBot(simpleRules)},
			{ID: duelRules, Name: "duel{#rules}", Blurb: "a real deck against a hidden hand", Options: []games.Option{games.Level, games.Up}, NoBot: noBot(duelRules)},
		},
		Levels:    []string{games.Easy, games.Hard},
		Scenes:    scenes(),
		Referee:   Referee{},
		SimRounds: func(games.Setup) int { return 1e6 },
		BotLesson: botLesson, BotFunc: "Chart.Decide",
		Contest: contest(),
	}
}
