// Package twentyone holds the hidden tests of lesson 11.
package twentyone

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"hanpan/checker/internal/hidden/11-twentyone/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	ask "hanpan/solutions/10-ask"
	solution "hanpan/solutions/11-twentyone"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	takes := judge.Call(probe.ComputerTakes, func(hand []int) string { return fmt.Sprintf("ComputerTakes(%v)", hand) })
	verdict := judge.Call(probe.Judge, func(in probe.Hands) string {
		return fmt.Sprintf("Judge(%v, %v)", in.Player, in.Computer)
	}).Shown(showOutcome)
	round := judge.Call(probe.Round, func(s probe.Session) string {
		return withInput(fmt.Sprintf("Round(New(%v), in, out)", s.Deck), s.Typed)
	}).Shown(showTranscript)
	match := judge.Call(probe.Match, func(s probe.Session) string {
		return withInput(fmt.Sprintf("Match(in, out, rand.New(rand.NewPCG(%d, 0)))", s.Seed), s.Typed)
	}).Shown(func(p probe.Played) string { return showTranscript(p.Transcript) })

	return []judge.Check{
		takes.Table(1, "takes-table", "The computer stands from 15", []judge.Case[[]int, bool]{
			{In: []int{10, 4}, Want: true, Why: "14 is under 15."},
			{In: []int{10, 5}, Want: false, Why: "15 is not under 15."},
			{In: []int{2, 3, 10}, Want: false, Why: "Every card counts."},
		}),
		takes.Compare(1, "takes-compare", "Every sum is decided", func(*rand.Rand) [][]int { return everySum() }),
		verdict.Table(2, "verdict-table", "A bust loses, and the player's is looked at first", []judge.Case[probe.Hands, string]{
			{In: hands(20, 17), Want: "PlayerWins", Why: "20 beats 17."},
			{In: hands(18, 18), Want: "Draw", Why: "Equal sums draw."},
			{In: hands(20, 21), Want: "ComputerWins", Why: "21 has not bust."},
			{In: hands(22, 15), Want: "ComputerWins", Why: "The player is over 21."},
			{In: hands(12, 22), Want: "PlayerWins", Why: "The computer is over 21."},
			{In: hands(22, 22), Want: "ComputerWins", Why: "Here both are over 21, and then the player's bust decides."},
		}),
		verdict.Compare(2, "verdict-compare", "Every two sums are judged", func(*rand.Rand) (all []probe.Hands) {
			for _, player := range everySum() {
				for _, computer := range everySum() {
					all = append(all, probe.Hands{Player: player, Computer: computer})
				}
			}
			return all
		}),
		// The computer is dealt 15 or more, so that task 1 plays no part.
		round.Table(3, "round-table", "A round asks until it is over, and then shows the result", []judge.Case[probe.Session, probe.Transcript]{
			{
				In: probe.Session{Deck: []int{4, 10, 9, 7, 7, 5, 5}, Typed: "y\nwhat\nN\ny\n"},
				Want: probe.Transcript{Err: "<nil>", Unread: "y\n", Lines: []string{
					"Your cards: [4 9] = 13", "(reads y)", "Your cards: [4 9 7] = 20", "(reads what)", "(reads N)",
					"You:      [4 9 7] = 20", "Computer: [10 7] = 17"}},
				Why: "Here the player takes one card, types nonsense, and then says no, which ends the round.",
			},
			{
				In: probe.Session{Deck: []int{10, 10, 9, 7, 7, 5}, Typed: "y\nn\n"},
				Want: probe.Transcript{Err: "<nil>", Unread: "n\n", Lines: []string{
					"Your cards: [10 9] = 19", "(reads y)", "You:      [10 9 7] = 26, bust", "Computer: [10 7] = 17"}},
				Why: "A bust ends the round, so there is no second question.",
			},
			{
				In:   probe.Session{Deck: []int{10, 10, 11, 7, 5, 5}, Typed: "y\n"},
				Want: probe.Transcript{Err: "<nil>", Unread: "y\n", Lines: []string{"You:      [10 11] = 21", "Computer: [10 7] = 17"}},
				Why:  "With a dealt 21 the round is over before the first question.",
			},
			{
				In:   probe.Session{Deck: []int{4, 10, 9, 7, 5, 5}},
				Want: probe.Transcript{Err: "EOF", Lines: []string{"Your cards: [4 9] = 13", "(reads the end of the input)"}},
				Why:  "Here the input ends at the first question, so the round ends with that error and no result.",
			},
		}),
		match.Property(4, "match-compare", "A match deals new rounds until a no, or an error", func(r *rand.Rand) (all []probe.Session) {
			for _, typed := range []string{"", "n\n", "n\nn\nn\n", "n\ny\nn\nn\ny\n", "n\ny\n", "n\ny\nn\ny\nn\ny\nn\nn\n"} {
				for range 6 {
					all = append(all, probe.Session{Seed: r.Uint64N(1000), Typed: typed})
				}
			}
			return all
		}, func(s probe.Session, got probe.Played) error {
			return judge.Want(got, probe.Played{Transcript: matchOn(got.Decks, s.Typed), Decks: got.Decks})
		}),
	}
}

// matchOn plays the solution's rounds on these decks.
func matchOn(decks [][]int, typed string) probe.Transcript {
	return probe.Record(typed, func(in *bufio.Reader, out io.Writer) (err error) {
		for i, again := 0, true; again && err == nil && i < len(decks); i++ {
			if err = solution.Round(solution.New(decks[i]), in, out); err == nil {
				again, err = ask.YesNo(in, out, "")
			}
		}
		return err
	})
}

func showTranscript(t probe.Transcript) string {
	var lines []string
	for _, line := range t.Lines {
		switch read, isRead := strings.CutPrefix(line, probe.ReadMark); {
		case isRead && read == probe.EndOfInput+")":
			line = lang.Text("(reads the end of the input)")
		case isRead:
			line = lang.Text("(reads {answer})", strings.TrimSuffix(read, ")"))
		}
		lines = append(lines, line)
	}
	return strings.Join(append(lines, lang.Text("returns {err}, and leaves {unread:q} unread", t.Err, t.Unread)), "\n")
}

func withInput(call, typed string) string {
	return lang.Text("{call}\nwhere in holds {typed:q}", call, typed)
}

func showOutcome(name string) string {
	if name == probe.NoOutcome {
		return lang.Text(probe.NoOutcome)
	}
	return name
}

// handOf returns two cards or more with the given sum.
func handOf(sum int) []int {
	if sum > 22 {
		return append([]int{10}, handOf(sum-10)...)
	}
	return []int{sum / 2, sum - sum/2}
}

func hands(player, computer int) probe.Hands {
	return probe.Hands{Player: handOf(player), Computer: handOf(computer)}
}

func everySum() (all [][]int) {
	for sum := 2; sum <= 25; sum++ {
		all = append(all, handOf(sum))
	}
	return all
}
