// Package games lists the games and their options, for the command line and
// the launcher alike. The rules themselves are the lessons' solutions.
package games

// Game describes one game.
type Game struct {
	ID, Title, Hangul, Blurb string
	// KnownAs are other names for it or its close kin, under which a user may look for it.
	KnownAs []string
	// RuleSets starts with the default.
	RuleSets []RuleSet
	// Levels are the opponents on offer, the default first.
	Levels []string
}

// RuleSet is one way to play a game.
type RuleSet struct{ ID, Blurb string }

// The games' ids.
const (
	TwoCard   = "twocard"
	Blackjack = "blackjack"
	Seotda    = "seotda"
	Omok      = "omok"
	Matgo     = "matgo"
)

// The opponents. Human is a second person at the same keyboard.
const (
	Easy   = "easy"
	Medium = "medium"
	Hard   = "hard"
	Human  = "human"
)

// All returns the games in the order of the course.
func All() []Game {
	return []Game{
		{
			ID: TwoCard, Title: "Two-card", Blurb: "Two numbers each. A pair beats any sum.",
			RuleSets: []RuleSet{{"standard", "numbers from 1 to 11"}},
		},
		{
			ID: Blackjack, Title: "Blackjack", Hangul: "블랙잭", Blurb: "Get closer to 21 than the dealer, without going over.",
			KnownAs: []string{"21", "twenty-one"},
			RuleSets: []RuleSet{
				{"casino", "a shoe, bets, doubles and splits"},
				{"simple", "bare values, drawing in turn"},
				{"duel", "a real deck against a hidden hand"},
			},
			Levels: []string{Easy, Hard},
		},
		{
			ID: Seotda, Title: "Seotda", Hangul: "섯다", Blurb: "Two flower cards, a pot and a bluff.",
			KnownAs: []string{"sutda"},
			RuleSets: []RuleSet{
				{"full", "two to five seats, with betting"},
				{"simple", "months only, no betting"},
			},
		},
		{
			ID: Omok, Title: "Omok", Hangul: "오목", Blurb: "Be the first with five stones in a row.",
			KnownAs: []string{"gomoku", "renju", "five-in-a-row"},
			RuleSets: []RuleSet{
				{"freestyle", "five or more wins"},
				{"simple", "10x10 for two people, White first"},
				{"standard", "exactly five wins"},
				{"korean", "no double three for either side"},
				{"renju", "Black has forbidden moves"},
			},
			Levels: []string{Medium, Easy, Hard, Human},
		},
		{
			ID: Matgo, Title: "Matgo", Hangul: "맞고", Blurb: "Capture flowers by month, then go or stop.",
			KnownAs: []string{"go-stop", "godori", "고스톱", "고도리"},
			RuleSets: []RuleSet{
				{"classic", "bonus cards steal nothing"},
				{"online", "bonus cards steal a pi"},
			},
			Levels: []string{Hard, Easy},
		},
	}
}

// ByID returns the game with the given id.
func ByID(id string) (Game, bool) {
	for _, g := range All() {
		if g.ID == id {
			return g, true
		}
	}
	return Game{}, false
}
