package games

import "math/rand/v2"

// Setup is everything that is chosen before a game starts. A game reads the
// fields that concern it.
type Setup struct {
	Game, Rules string
	Seed        uint64
	// Level is the opponent in omok, in matgo (easy is greedy, hard is Monte
	// Carlo) and in blackjack's duel (hard is the smart computer).
	Level string

	// Casino blackjack.
	Decks                              int
	H17, Surrender, SixFive, FreshShoe bool

	// Seats is the size of a full seotda table.
	Seats int

	// Size is the side of an omok board; 0 means the rule set's own.
	Size int
	// Second gives the first move in omok to the computer.
	Second bool

	// Load and Save name a seotda match or an omok record.
	Load, Save string

	// Scene, if set, names the game's scene to start from. Set it with Game.WithScene.
	Scene string
}

// Default returns the game's default setup.
func (g Game) Default(seed uint64) Setup {
	s := Setup{Game: g.ID, Rules: g.RuleSets[0].ID, Seed: seed, Decks: 6, Seats: UsualSeats(Computer)}
	if len(g.Levels) > 0 {
		s.Level = g.Levels[0]
	}
	return s
}

// UsualSeats is the size of a seotda table until one is chosen. Two people play each other alone.
func UsualSeats(level string) int {
	if level == Human {
		return 2
	}
	return 3
}

// Rand returns a new random source for the seed, so that a seed deals the
// same cards in the launcher and in plain text.
func (s Setup) Rand() *rand.Rand { return Rand(s.Seed) }

// NewSeed returns a random seed that is short enough to read out and type.
func NewSeed() uint64 {
	return 1 + rand.Uint64N(999_999)
}
