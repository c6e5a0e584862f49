package arena

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"hanpan/checker/bots"
	"hanpan/internal/games/botgame"
)

// Version is that of the table's format.
const Version = 1

// Table is the result of a tournament.
type Table struct {
	Version int `json:"version"`
	botgame.Rules
	Seed  uint64 `json:"seed"`
	Deals int    `json:"deals"`
	// Unit says what a score measures.
	Unit string `json:"unit"`
	// Bots has the best first, and last those without a rank.
	Bots    []Row    `json:"bots"`
	Matches []Match  `json:"matches"`
	Notes   []string `json:"notes,omitempty"`
}

// Status says whether a bot has a score, or why not.
type Status string

// Fault is the checker's own.
const (
	Ranked     Status = "ranked"
	Forfeit    Status = "forfeit"
	Todo       Status = "todo"
	Missing    Status = "missing"
	Unreadable Status = "unreadable"
	Fault      Status = "fault"
)

// Row is one bot.
type Row struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Students is empty for a solution's bot.
	Students []string `json:"students,omitempty"`
	Status   Status   `json:"status"`
	// Standing is set if the bot is Ranked.
	*Standing
	// Cause is a few words on why it is not, and Detail all that is known.
	Cause  string `json:"cause,omitempty"`
	Detail string `json:"detail,omitempty"`
	// Record is the game in which it forfeited, as in Match.
	Record string   `json:"record,omitempty"`
	Notes  []string `json:"notes,omitempty"`
}

// Standing is a bot's place. Equal scores share a rank.
type Standing struct {
	Rank   int     `json:"rank"`
	Score  float64 `json:"score"`
	StdErr float64 `json:"stderr"`
	Games  int     `json:"games"`
}

// Match is a match that counts.
type Match struct {
	// Bots are ids, and Score is the first one's. A Trial counts for that one alone.
	Bots  [2]string `json:"bots"`
	Trial bool      `json:"trial"`
	Score float64   `json:"score"`
	// Record is a path from the output folder, with slashes, if there is such a folder.
	Record string `json:"record,omitempty"`
}

// rounded drops the digits in which processors may differ, and the sign of zero.
func rounded(x float64) float64 { return math.Round(x*1e4)/1e4 + 0 }

func (t *tournament) score(gain float64) float64 {
	return rounded(t.contest.Base + t.contest.Scale*gain)
}

func (t *tournament) table() *Table {
	table := &Table{Version: Version, Rules: t.rules, Seed: t.Setup.Seed, Deals: t.Deals, Unit: t.contest.Unit.String()}
	tallies := map[*entrant]*tally{}
	for _, e := range t.standing() {
		tallies[e] = &tally{}
	}
	for _, m := range t.counted {
		tallies[m.sides[0]].add(m.gains, m.trial)
		if !m.trial {
			tallies[m.sides[1]].add(sample{m.gains.n, -m.gains.sum, m.gains.squares}, false)
		}
		table.Matches = append(table.Matches, Match{[2]string{m.sides[0].id, m.sides[1].id}, m.trial, t.score(m.gains.sum / m.gains.n), t.recordPath(m)})
	}

	gamesPerDeal := 2
	if t.contest.Solo {
		gamesPerDeal = 1
	}
	var unranked []Row
	for _, e := range t.field {
		row := Row{ID: e.id, Name: e.name, Students: e.students, Status: Ranked, Notes: e.notes}
		if e.out != nil {
			row.Status, row.Cause, row.Detail = explain(e.out)
			if i := slices.IndexFunc(t.forfeited, func(m *match) bool { return m.culprit == e }); i >= 0 {
				row.Record = t.recordPath(t.forfeited[i])
			}
			unranked = append(unranked, row)
			continue
		}
		mean, stderr := tallies[e].estimate(len(tallies)-1 > t.Opponents)
		row.Standing = &Standing{Score: t.score(mean), StdErr: rounded(t.contest.Scale * stderr), Games: gamesPerDeal * int(tallies[e].deals.n)}
		table.Bots = append(table.Bots, row)
	}
	slices.SortFunc(table.Bots, func(a, b Row) int { return cmp.Or(cmp.Compare(b.Score, a.Score), strings.Compare(a.ID, b.ID)) })
	for i, row := range table.Bots {
		if row.Rank = i + 1; i > 0 && row.Score == table.Bots[i-1].Score {
			row.Rank = table.Bots[i-1].Rank
		}
	}
	table.Bots = append(table.Bots, unranked...)
	return table
}

func explain(err error) (status Status, cause, detail string) {
	fault, isTheirs := errors.AsType[*bots.Fault](err)
	_, unreadable := errors.AsType[unreadableError](err)
	switch {
	case errors.Is(err, errMissing):
		return Missing, err.Error(), ""
	case unreadable:
		return Unreadable, "the submission cannot be read", err.Error()
	case !isTheirs:
		return Fault, "the checker failed", err.Error()
	case fault.Cause == bots.NotStarted:
		return Todo, "the code " + string(fault.Cause), fault.Message
	}
	return Forfeit, "the code " + string(fault.Cause), fault.Message
}
