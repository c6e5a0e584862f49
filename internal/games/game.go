// Package games says what a game is made of, for the command line, the arena
// and the launcher alike. Each game fills that in, in a folder of its own, and
// package catalog lists them. The rules themselves are the lessons' solutions.
package games

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"hanpan/internal/lang"
)

// Game describes one game.
type Game struct {
	ID           string
	Title, Blurb lang.Message
	// Hangul is its Korean name, if it has one. Show it with Gloss.
	Hangul string
	// KnownAs are other names for it or its close kin, under which a user may look for it.
	KnownAs []string
	// RuleSets starts with the default.
	RuleSets []RuleSet
	// Levels are the opponents on offer, the default first.
	Levels []string
	// NoHands means that nothing is hidden, so a demo has no hands to show.
	NoHands bool
	// Scenes are its prepared positions.
	Scenes Scenes

	Referee Referee
	// SimLevel, if set, is the default level of sim, in place of one that is too slow.
	SimLevel string
	// SimRounds returns a few seconds' worth of rounds.
	SimRounds func(Setup) int

	// BotLesson is the id of the lesson whose code a student can bring to the table.
	BotLesson string
	// BotFunc is the function of that lesson to show when its code has moved.
	BotFunc string
	// Contest is nil if a bot has no choices to make.
	Contest *Contest
}

// RuleSet is one way to play a game.
type RuleSet struct {
	ID string
	// Name is the id as a word of the reader's language.
	Name, Blurb lang.Message
	// Options are those that it reads, in the order in which to offer them.
	Options []Option
	// NoLevel, if set, says why a person cannot play it against the computer.
	NoLevel error
	// NoBot, if set, says why the code of the game's BotLesson cannot play it.
	NoBot error
}

// Option is a field of a Setup or a Question that only some rule sets read. Its value is its flag's name.
type Option string

// The options.
const (
	Level     Option = "level"
	Decks     Option = "decks"
	H17       Option = "h17"
	Surrender Option = "surrender"
	SixFive   Option = "six-five"
	FreshShoe Option = "fresh-shoe"
	Seats     Option = "seats"
	Size      Option = "size"
	Second    Option = "second"
	Load      Option = "load"
	Save      Option = "save"
	Up        Option = "up"
	Goes      Option = "goes"
	Shakes    Option = "shakes"
	Gobak     Option = "gobak"
	Carry     Option = "carry"
)

// The opponents. Human is a second person at the same keyboard.
const (
	Easy   = "easy"
	Medium = "medium"
	Hard   = "hard"
	Human  = "human"
)

// Computer is the level at which a lesson's bot has every other seat.
const Computer = "computer"

// LevelName returns a level as a word of the reader's language.
func LevelName(level string) lang.Message {
	return cmp.Or(map[string]lang.Message{
		Easy: "easy{#level}", Medium: "medium{#level}", Hard: "hard{#level}", Human: "human{#level}", Computer: "computer{#level}",
	}[level], lang.Literal(level))
}

// Gloss returns the Hangul to show beside a name, or "" where the name has been translated into Hangul.
func Gloss(name lang.Message, hangul string) string {
	if strings.ContainsFunc(name.String(), func(r rune) bool { return unicode.Is(unicode.Hangul, r) }) {
		return ""
	}
	return hangul
}

// Gloss returns the Hangul to show beside the game's title, if any.
func (g Game) Gloss() string { return Gloss(g.Title, g.Hangul) }

// RuleName returns the Name of the rule set with the given id.
func (g Game) RuleName(id string) lang.Message {
	set, _ := g.RuleSet(id)
	return cmp.Or(set.Name, lang.Literal(id))
}

// RuleSet returns the rule set with the given id.
func (g Game) RuleSet(id string) (RuleSet, bool) {
	for _, set := range g.RuleSets {
		if set.ID == id {
			return set, true
		}
	}
	return RuleSet{}, false
}

// RuleIDs returns the ids of the rule sets.
func (g Game) RuleIDs() []string {
	var ids []string
	for _, set := range g.RuleSets {
		ids = append(ids, set.ID)
	}
	return ids
}

// Has reports whether the rule set reads an option.
func (r RuleSet) Has(o Option) bool { return slices.Contains(r.Options, o) }
