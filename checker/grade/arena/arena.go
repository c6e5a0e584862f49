// Package arena runs a tournament of a class's bots and the solutions' bots.
// See docs/arena.md.
package arena

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"hanpan/checker"
	"hanpan/checker/bots"
	"hanpan/checker/grade"
	"hanpan/checker/grade/internal/intake"
	"hanpan/checker/grade/internal/roster"
	"hanpan/internal/builtin"
	"hanpan/internal/games"
	"hanpan/internal/games/botgame"
	"hanpan/internal/games/catalog"
	"hanpan/internal/userfile"
)

// DefaultOpponents is how many others of the field each bot meets.
const DefaultOpponents = 6

const mostDeals = 1_000_000

// matchTime is how long a bot may compute or sleep in one match of the default length.
const matchTime = time.Minute

// Options describe a tournament.
type Options struct {
	// Submissions, Roster and Encoding are as in [grade.Options].
	Submissions, Roster, Encoding string
	// Out, if set, is the folder for the table and the records.
	Out string
	// Setup gives the game, its rules and the seed.
	Setup games.Setup
	// Deals is the length of a match, and Opponents is even. Jobs is how many
	// matches are played at once. Zero means the default.
	Deals, Opponents, Jobs int
	// Checker's limits hold for each move.
	Checker checker.Options
	// Progress, if set, is told of each match. Calls never overlap.
	Progress func(done, total int)
}

// Games returns the ids of the games that have bots, in the order of the course.
func Games() []string { return catalog.ContestIDs() }

// LatestGame returns the last of Games for which anyone has begun a bot.
func LatestGame(submissions string) (string, error) {
	class, err := intake.Open(builtin.Course(), submissions, intake.Options{})
	if err != nil {
		return "", err
	}
	defer class.Close()
	all, latest := Games(), -1
	for _, s := range class.Submissions {
		work, _, _ := s.Read() // Run names a submission that cannot be read
		for i := latest + 1; i < len(all); i++ {
			if bots.Started(all[i], work) {
				latest = i
			}
		}
	}
	if latest < 0 {
		return "", fmt.Errorf("nobody in %s has begun a bot. The first is in lesson %s", submissions, bots.Lesson(all[0]))
	}
	return all[latest], nil
}

func (o Options) check() error {
	switch {
	case o.Deals < 0 || o.Deals == 1 || o.Deals > mostDeals:
		return fmt.Errorf("--deals is %d, and must be from 2 to %d", o.Deals, mostDeals)
	case o.Opponents < 0 || o.Opponents%2 != 0:
		return fmt.Errorf("--opponents is %d, and must be an even number from 2 up", o.Opponents)
	case o.Jobs < 0:
		return fmt.Errorf("--jobs is %d, and must be 1 or more", o.Jobs)
	case o.Out != "" && intake.IsInside(o.folder(), o.Submissions):
		return fmt.Errorf("%s is inside %s, which the arena never changes; give an --out folder beside it", o.folder(), o.Submissions)
	}
	return bots.CheckRules(o.Setup.Game, o.Setup.Rules)
}

// Run plays the tournament. A bot that cannot play is no error: the table says
// why. The error wraps [grade.ErrNoChecker] if the checker does not start.
func Run(ctx context.Context, o Options) (*Table, error) {
	t, err := newTournament(o)
	if err != nil {
		return nil, err
	}
	encoding, err := userfile.ParseEncoding(o.Encoding)
	if err != nil {
		return nil, err
	}
	class, err := intake.Open(builtin.Or(o.Checker.Course), o.Submissions, intake.Options{Encoding: encoding, Assigned: []string{bots.Lesson(o.Setup.Game)}})
	if err != nil {
		return nil, err
	}
	defer class.Close()
	students, err := roster.New(class, roster.Sheets{Roster: o.Roster, Encoding: encoding})
	if err != nil {
		return nil, err
	}
	if err := o.prepareFolder(); err != nil {
		return nil, err
	}

	builder, err := bots.New(ctx, bots.Options{
		Checker: o.Checker, Guesses: t.contest.Guesses, Total: matchTime * time.Duration(1+(t.Deals-1)/t.contest.Deals),
	})
	if err != nil {
		return nil, fmt.Errorf("%w: %w", grade.ErrNoChecker, err)
	}
	t.field = append(t.field, classEntrants(students, o.Setup.Game, builder)...)
	if err := t.run(ctx); err != nil {
		return nil, err
	}
	table := t.table()
	table.Notes = students.Notes
	return table, t.save(table)
}

func newTournament(o Options) (*tournament, error) {
	game, err := catalog.ByID(o.Setup.Game)
	if err != nil {
		return nil, err
	}
	if game.Contest == nil {
		return nil, fmt.Errorf("%s has no choices for a bot to make. Give --game one of: %s", game.ID, strings.Join(Games(), ", "))
	}
	o.Setup.Rules = cmp.Or(o.Setup.Rules, game.RuleSets[0].ID)
	if err := o.check(); err != nil {
		return nil, err
	}
	t := &tournament{Options: o, rules: botgame.RulesOf(o.Setup), played: map[pairing]*match{}}
	if t.contest, err = t.rules.Contest(); err != nil {
		return nil, err
	}
	t.Deals, t.Opponents = cmp.Or(o.Deals, t.contest.Deals), cmp.Or(o.Opponents, DefaultOpponents)
	t.Jobs = cmp.Or(o.Jobs, runtime.GOMAXPROCS(0))
	if t.Progress == nil {
		t.Progress = func(int, int) {}
	}
	for _, b := range t.contest.Baselines(o.Setup) {
		t.baselines = append(t.baselines, baselineEntrant(b.Name, b.Bot))
	}
	t.field = slices.Clone(t.baselines)
	return t, nil
}
