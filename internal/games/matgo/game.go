package matgo

import "hanpan/internal/games"

// ID is the game's id.
const ID = "matgo"

// Game describes matgo.
func Game() games.Game {
	options := []games.Option{games.Level, games.Goes, games.Shakes, games.Gobak, games.Carry}
	return games.Game{
		ID: ID, Title: "Matgo", Hangul: "맞고", Blurb: "Capture flowers by month, then go or stop.",
		KnownAs: []string{"go-stop", "godori", "고스톱", "고도리"},
		RuleSets: []games.RuleSet{
			{ID: "classic", Name: "classic{#rules}", Blurb: "bonus cards steal nothing", Options: options},
			{ID: "online", Name: "online{#rules}", Blurb: "bonus cards steal a pi", Options: options},
		},
		Levels:  []string{games.Hard, games.Easy, games.Human},
		Scenes:  scenes(),
		Referee: Referee{},
		// The hard bot is hundreds of times slower.
		SimLevel: games.Easy,
		SimRounds: func(s games.Setup) int {
			if s.Level == games.Hard {
				return 200
			}
			return 1e5
		},
		BotLesson: "41-rollout", BotFunc: "Playout",
		Contest: contest(),
	}
}
