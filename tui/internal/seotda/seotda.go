// Package seotda is the launcher's table for seotda, under both rule sets.
package seotda

import (
	"time"

	files "hanpan/internal/games/seotda"
	"hanpan/internal/lang"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
	"hanpan/tui/internal/table"
)

const (
	actPause    = 800 * time.Millisecond
	revealPause = 900 * time.Millisecond
	endPause    = 4 * time.Second
)

// The code behind each thing that can happen.
var (
	ruleDeal   = table.Rule{Lesson: "20-hwatu", Func: "DealByShuffle"}
	ruleMonths = table.Rule{Lesson: "21-ranks", Func: "Score"}
	ruleScore  = table.Rule{Lesson: "22-showdown", Func: "Score"}
	ruleJudge  = table.Rule{Lesson: "22-showdown", Func: "Judge"}
	ruleCost   = table.Rule{Lesson: "23-betting", Func: "Round.Cost"}
	ruleOver   = table.Rule{Lesson: "23-betting", Func: "Round.Over"}
	ruleBot    = table.Rule{Lesson: "24-equity", Func: "Choose"}
	ruleSave   = table.Rule{Lesson: "25-seotda", Func: "Write"}
	ruleLoad   = table.Rule{Lesson: "25-seotda", Func: "Resume"}
)

// demoName is the name of the person's seat while a bot has it.
const demoName lang.Message = "Hana"

// Bot chooses a betting action.
type Bot = table.Bot[equity.View, betting.Action]

// Player takes a seat at the full game. A field that is left zero keeps the
// seat's usual name, or its usual player.
type Player struct {
	Name string
	Bot  Bot
	// Why stands for the reasons of all the moves of Bot.
	Why table.Why
}

// Open implements table.Opener.
func Open(env *table.Env) (table.Table, error) { return OpenWith()(env) }

// OpenWith returns an opener that seats the players from seat 0, the person's, on.
func OpenWith(players ...Player) table.Opener {
	return func(env *table.Env) (table.Table, error) {
		if env.Setup.Rules == files.Simple {
			return openSimple(env)
		}
		return openFull(env, players)
	}
}
