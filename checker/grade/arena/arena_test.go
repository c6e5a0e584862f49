package arena

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hanpan/checker/bots"
	"hanpan/internal/games"
	"hanpan/internal/games/botgame"
	"hanpan/internal/games/catalog"
	"hanpan/internal/games/seotda"
	blackjack "hanpan/solutions/17-blackjack"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
)

func options(game string, deals, jobs int) Options {
	g, _ := catalog.ByID(game)
	return Options{Setup: g.Default(11), Deals: deals, Jobs: jobs}
}

func student(id string, build func() (program, error)) *entrant {
	return &entrant{id: id, name: id, slug: id, students: []string{id}, build: func(context.Context) (program, error) { return build() }}
}

func playing(id string, bot bots.Bot) *entrant {
	return student(id, func() (program, error) { return baselineProgram{bot}, nil })
}

func class(size int) []*entrant {
	var all []*entrant
	for i := range size {
		all = append(all, playing(fmt.Sprint("s", i), seotda.BotOf([]equity.Bot{equity.Choose, equity.Random, equity.Caller}[i%3])))
	}
	return all
}

func enter(t *testing.T, o Options, entrants []*entrant) *tournament {
	t.Helper()
	tournament, err := newTournament(o)
	if err != nil {
		t.Fatal(err)
	}
	tournament.field = append(tournament.field, entrants...)
	return tournament
}

func hold(t *testing.T, o Options, entrants ...*entrant) *Table {
	t.Helper()
	tournament := enter(t, o, entrants)
	if err := errors.Join(o.prepareFolder(), tournament.run(t.Context())); err != nil {
		t.Fatal(err)
	}
	table := tournament.table()
	if err := tournament.save(table); err != nil {
		t.Fatal(err)
	}
	return table
}

func rowOf(table *Table, id string) Row {
	return table.Bots[slices.IndexFunc(table.Bots, func(row Row) bool { return row.ID == id })]
}

func TestEveryoneMeetsAsManyOthers(t *testing.T) {
	for size := range 12 {
		tournament := enter(t, options("seotda", 2, 1), class(size))
		ring, met := tournament.ring(), map[*entrant]int{}
		for i, p := range ring {
			if met[p.sides[0]]++; p.sides[0] == p.sides[1] || slices.Contains(ring[:i], p) {
				t.Errorf("class of %d: %s meets %s", size, p.sides[0].id, p.sides[1].id)
			}
			met[p.sides[1]]++
		}
		for _, e := range tournament.field {
			if want := min(DefaultOpponents, len(tournament.field)-1); met[e] != want {
				t.Errorf("class of %d: %s meets %d, want %d", size, e.id, met[e], want)
			}
		}
	}
}

// fuse is a program whose bot is sound in the first few matches that it starts.
type fuse struct {
	mu   sync.Mutex
	left int
}

func (f *fuse) Close() {}

func (f *fuse) Start() (bots.Bot, func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.left--; f.left >= 0 {
		return seotda.BotOf(equity.Raiser), func() {}
	}
	return bots.Bot{Seotda: func(context.Context, equity.View, uint64) (betting.Action, error) {
		return "", &bots.Fault{Cause: bots.Crashed, Message: "boom"}
	}}, func() {}
}

func TestForfeitsAndJobsChangeNothing(t *testing.T) {
	want := hold(t, options("seotda", 8, 1), class(12)...)
	early, late := &fuse{}, &fuse{left: 3} // there are three trials
	failing := func(err error) func() (program, error) { return func() (program, error) { return nil, err } }
	got := hold(t, options("seotda", 8, 5), append(class(12),
		student("early", func() (program, error) { return early, nil }),
		student("late", func() (program, error) { return late, nil }),
		student("idle", failing(&bots.Fault{Cause: bots.NotStarted})),
		student("zip", failing(unreadableError{errors.New("cut short")})),
		student("unlucky", failing(errors.New("the disk is full"))),
		&entrant{id: "absent", out: errMissing})...)

	var others []string
	for _, row := range got.Bots[len(want.Bots):] {
		others = append(others, fmt.Sprint(row.ID, " ", row.Status, ": ", row.Cause))
	}
	got.Bots = got.Bots[:len(want.Bots)]
	if diff := cmp.Diff(want, got) + cmp.Diff([]string{
		"early forfeit: the code crashed", "late forfeit: the code crashed", "idle todo: the code is not written yet",
		"zip unreadable: the submission cannot be read", "unlucky fault: the checker failed", "absent missing: no submission",
	}, others); diff != "" {
		t.Error(diff)
	}
}

// disk counts the programs that exist at once.
type disk struct {
	baselineProgram
	now, most, builds int
}

func (d *disk) Close() { d.now-- }

func TestALargeClassNeedsFewPrograms(t *testing.T) {
	const size = 300
	d := &disk{baselineProgram: baselineProgram{seotda.BotOf(equity.Caller)}}
	var entrants []*entrant
	for i := range size {
		entrants = append(entrants, student(fmt.Sprint(i), func() (program, error) {
			d.now, d.most, d.builds = d.now+1, max(d.most, d.now+1), d.builds+1
			return d, nil
		}))
	}
	table := hold(t, options("seotda", 2, 1), entrants...)
	if len(table.Bots) != size+3 || d.now != 0 || d.most > DefaultOpponents+2 || d.builds != 2*size {
		t.Errorf("%d rows; %d programs left, %d at most, %d builds", len(table.Bots), d.now, d.most, d.builds)
	}
}

func TestScores(t *testing.T) {
	folder := playing("folder", seotda.BotOf(func(equity.View, *rand.Rand) betting.Action { return betting.Die }))
	table := hold(t, options("seotda", 200, 2), folder)
	for _, m := range table.Matches {
		if m.Trial && m.Bots[0] == m.Bots[1] && (m.Score != 0 || math.Signbit(m.Score)) {
			t.Errorf("%s scores %v against itself", m.Bots[0], m.Score)
		}
	}
	// Whoever folds at once loses the ante, in six matches of 400 hands.
	if row := rowOf(table, "folder"); row.Score != -100 || row.StdErr != 0 || row.Games != 2400 {
		t.Errorf("folding scores %+v", row.Standing)
	}
	if best := table.Bots[0]; best.ID != "solution/equity" || best.Rank != 1 {
		t.Errorf("the best is %s", best.ID)
	}
}

// Copying the dealer is known to cost about 5 chips in 100 rounds.
func TestBlackjack(t *testing.T) {
	asked := 0
	stander := bots.Bot{Blackjack: func(_ context.Context, v blackjack.View, _ uint64) (blackjack.Move, error) {
		if asked++; v.Phase == blackjack.Insuring {
			return blackjack.Decline, nil
		}
		return blackjack.Stand, nil
	}}
	table := hold(t, options("blackjack", 2000, 2), playing("stander", stander))
	if mimic := rowOf(table, "solution/mimic"); math.Abs(mimic.Score+5.1) > 3*mimic.StdErr || mimic.StdErr > 1 {
		t.Errorf("the mimic scores %+v", mimic.Standing)
	}
	// There are 55 pairs of values, 10 upcards, and an offer of insurance for each pair.
	if last := table.Bots[2]; last.ID != "stander" || asked > 55*11 {
		t.Errorf("%s is last, and the stander was asked %d times", last.ID, asked)
	}
}

func TestEstimate(t *testing.T) {
	var gains tally
	for _, match := range [][]float64{{1, 3}, {5, 7}} {
		var s sample
		for _, gain := range match {
			s.add(gain)
		}
		gains.add(s, false)
	}
	// The deals have a variance of 20/3. The matches' means, 2 and 6, have one of 8.
	for drawn, want := range map[bool]float64{false: math.Sqrt(20.0 / 3 / 4), true: math.Sqrt(8.0 / 2)} {
		if mean, stderr := gains.estimate(drawn); mean != 4 || math.Abs(stderr-want) > 1e-9 {
			t.Errorf("drawn %v: got %v ± %v, want 4 ± %v", drawn, mean, stderr, want)
		}
	}
}

func TestRecordsOnDisk(t *testing.T) {
	o := options("seotda", 3, 2)
	o.Out = t.TempDir()
	first := hold(t, o, append(class(1), student("bad", func() (program, error) { return &fuse{}, nil }))...)
	for path := range listedIn(filepath.Join(o.folder(), TableFile)) {
		if _, err := botgame.Load(t.Context(), filepath.Join(o.Out, path)); path != "" && err != nil {
			t.Error(err)
		}
	}
	if got := rowOf(first, "bad").Record; got != "seotda/forfeit-bad.json" {
		t.Errorf("the forfeit's record is %q", got)
	}
	if err := os.WriteFile(filepath.Join(o.folder(), "match-my+notes.json"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	second := hold(t, o)
	if files, _ := os.ReadDir(o.folder()); len(files) != len(second.Matches)+2 {
		t.Errorf("after a second run there are %d files, want %d records, the table and the notes", len(files), len(second.Matches))
	}
}

func TestOnlyGamesWithAContestArePlayed(t *testing.T) {
	for game, want := range map[string]string{"yut": `there is no game "yut"`, "": `there is no game ""`, "twocard": "no choices for a bot"} {
		_, err := Run(t.Context(), Options{Submissions: t.TempDir(), Setup: games.Setup{Game: game, Rules: "classic"}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", game, err, want)
		}
	}
}
