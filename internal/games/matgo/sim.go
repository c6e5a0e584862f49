package matgo

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"sync/atomic"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	dealing "hanpan/solutions/36-dealing"
	matgo "hanpan/solutions/40-matgo"
	rollout "hanpan/solutions/41-rollout"
)

const (
	// matchLength is the number of rounds that share a leader's chain and a
	// carry. Matches have seeds of their own, so any number of cores gives
	// the same tally.
	matchLength = 100
	// simGuesses keeps the Monte Carlo bot quick enough for thousands of rounds.
	simGuesses = 30
)

// Tally is the outcome of many rounds. A draw is a nagari.
type Tally struct {
	Rounds      int       `json:"rounds"`
	Wins        [2]int    `json:"wins"`
	Draws       int       `json:"draws"`
	Balance     [2]int    `json:"balance"`
	Chongtongs  int       `json:"chongtongs"`
	ThirdPpeoks int       `json:"third_ppeoks"`
	Redeals     int       `json:"redeals"`
	Largest     int       `json:"largest_payout"`
	Bots        [2]string `json:"bots"`

	botNames [2]lang.Message
}

// Sim lets the level's bot, in the first seat, play the greedy bot.
func (Referee) Sim(ctx context.Context, s games.Setup, rounds int, progress func(done int)) (games.Report, error) {
	if s.Level == games.Human {
		return nil, lang.Error("sim lets the computer play itself: choose the level easy or hard")
	}
	total := Tally{Bots: [2]string{"greedy", "greedy"}, botNames: [2]lang.Message{"greedy", "greedy"}}
	bots := [2]matgo.Bot{matgo.Greedy, matgo.Greedy}
	if s.Level == games.Hard {
		total.Bots[0] = fmt.Sprintf("Monte Carlo, %d guesses", simGuesses)
		total.botNames[0] = lang.With("Monte Carlo, {guesses} guesses", simGuesses)
		bots[0] = untimed(ctx, simGuesses, s.Seed)
	}

	type outcome struct {
		Tally
		err error
	}
	var done atomic.Int64
	jobs := make(chan int)
	go rollout.Feed(ctx, (rounds+matchLength-1)/matchLength, jobs)
	outcomes := rollout.Gather(jobs, runtime.GOMAXPROCS(0), func(job int) (o outcome) {
		m := matgo.NewMatch(dealing.Rules(s.Rules), rand.New(rand.NewPCG(s.Seed, uint64(job))))
		for m.Rounds < min(matchLength, rounds-job*matchLength) && ctx.Err() == nil {
			if o.err = playRound(m, bots); o.err != nil {
				return o
			}
			o.count(m.Game.Result)
		}
		o.Rounds, o.Balance = m.Rounds, m.Balance
		progress(int(done.Add(int64(m.Rounds))))
		return o
	})
	for _, o := range outcomes {
		if o.err != nil {
			return nil, o.err
		}
		total.add(o.Tally)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return total, nil
}

// untimed returns a Monte Carlo bot without a deadline, so that its moves do
// not depend on the machine.
func untimed(ctx context.Context, guesses int, seed uint64) matgo.Bot {
	return func(v matgo.View) matgo.Move { return rollout.Choose(ctx, v, guesses, seed) }
}

// playRound deals, and lets the bots play to the round's end.
func playRound(m *matgo.Match, bots [2]matgo.Bot) error {
	for m.DealAll(); m.Stage == matgo.Running; {
		seat := m.Game.Turn
		if _, err := m.Play(bots[seat](m.Game.View(seat))); err != nil {
			return err
		}
	}
	return nil
}

func (t *Tally) count(r matgo.Result) {
	switch r.Ending {
	case matgo.Nagari:
		t.Draws++
	case matgo.Redeal:
		t.Redeals++
	case matgo.Chongtong:
		t.Chongtongs++
	case matgo.ThirdPpeok:
		t.ThirdPpeoks++
	}
	if r.Won() {
		t.Wins[r.Winner]++
		t.Largest = max(t.Largest, r.Payout)
	}
}

func (t *Tally) add(other Tally) {
	t.Rounds += other.Rounds
	t.Draws += other.Draws
	t.Chongtongs += other.Chongtongs
	t.ThirdPpeoks += other.ThirdPpeoks
	t.Redeals += other.Redeals
	t.Largest = max(t.Largest, other.Largest)
	for seat := range t.Wins {
		t.Wins[seat] += other.Wins[seat]
		t.Balance[seat] += other.Balance[seat]
	}
}

// Words shows the wins and the balance of each seat.
func (t Tally) Words() string {
	var b strings.Builder
	percent := func(n int) float64 { return 100 * float64(n) / float64(max(1, t.Rounds)) }
	fmt.Fprint(&b, lang.Text("Rounds of matgo: {rounds}\n\n", t.Rounds))
	for seat, wins := range t.Wins {
		fmt.Fprint(&b, lang.Text("Seat {seat} won {wins:7d}  {percent:6.2f}%  balance {balance:+d}  ({botName})\n", seat+1, wins, percent(wins), t.Balance[seat], t.botNames[seat]))
	}
	fmt.Fprint(&b, lang.Text("Nagari     {draws:7d}  {percent:6.2f}%\n\n", t.Draws, percent(t.Draws)))
	fmt.Fprint(&b, lang.Text("Won by chongtong: {chongtongs}. By a third ppeok: {thirdPpeoks}. New deals: {redeals}. Largest payout: {largest}.\n", t.Chongtongs, t.ThirdPpeoks, t.Redeals, t.Largest))
	return b.String()
}
