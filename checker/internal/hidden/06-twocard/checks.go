// Package twocard holds the hidden tests of lesson 06.
package twocard

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"hanpan/checker/internal/hidden/06-twocard/probe"
	"hanpan/checker/internal/hidden/twocards"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	compare "hanpan/solutions/02-compare"
	twocard "hanpan/solutions/06-twocard"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	add := judge.Call(probe.Add, func(in probe.Addition) string {
		return fmt.Sprintf("%s.Add(%s)", twocards.ShowTally(in.Tally), twocards.ShowResult(in.Result))
	}).Shown(twocards.ShowTally)
	table := judge.Call(probe.WriteTable, func(n [4]int) string { return "WriteTable(w, " + twocards.ShowDeal(n) + ")" })
	result := judge.Call(probe.WriteResult, func(n [4]int) string { return "WriteResult(w, " + twocards.ShowDeal(n) + ")" })
	return []judge.Check{
		add.Table(1, "add-table", "A result adds 1 to its own count", []judge.Case[probe.Addition, twocard.Tally]{
			{In: probe.Addition{Result: compare.PlayerWins}, Want: twocard.Tally{Wins: 1}, Why: "Wins counts the player's wins."},
			{In: probe.Addition{Result: compare.ComputerWins}, Want: twocard.Tally{Losses: 1}, Why: "The computer's win is the player's loss."},
			{In: probe.Addition{Result: compare.Draw}, Want: twocard.Tally{Draws: 1}, Why: "A draw is counted too."},
		}),
		add.Compare(1, "add-compare", "Earlier rounds stay counted", func(r *rand.Rand) []probe.Addition {
			cases := make([]probe.Addition, 90)
			for i := range cases {
				cases[i] = probe.Addition{Tally: twocard.Tally{Wins: r.IntN(i + 1), Losses: r.IntN(i + 1), Draws: r.IntN(i + 1)}, Result: compare.Result(i % 3)}
			}
			return cases
		}),

		table.Property(2, "table-example", "The table has a heading, the cards and the sums", func(*rand.Rand) [][4]int {
			return [][4]int{{4, 3, 10, 7}, {11, 11, 10, 10}}
		}, isTable),
		table.Property(2, "table-any-deal", "Any deal makes a table", someDeals, isTable),

		result.Table(3, "result-table", "The line has the announcement and the reason", []judge.Case[[4]int, string]{
			{In: [4]int{4, 4, 10, 7}, Want: "You win: a pair beats any sum.\n", Why: "Here only the player has a pair. The announcement and the reason go to w as one whole line."},
			{In: [4]int{3, 3, 9, 9}, Want: "The computer wins: the higher sum wins.\n", Why: "Here both hands are pairs, and the computer's is higher. The announcement and the reason go to w as one whole line."},
			{In: [4]int{2, 9, 5, 6}, Want: "Nobody wins: the sums are equal.\n", Why: "Here there is no pair, and both sums are 11. The announcement and the reason go to w as one whole line."},
		}),
		result.Compare(3, "result-compare", "Any deal gets its line", someDeals),
	}
}

// someDeals returns each hand against four random ones, a pair, and itself.
func someDeals(r *rand.Rand) [][4]int {
	var deals [][4]int
	all := twocards.Hands(r)
	for _, h := range all {
		for range 4 {
			other := all[r.IntN(len(all))]
			deals = append(deals, [4]int{h[0], h[1], other[0], other[1]})
		}
		pair := 1 + r.IntN(twocards.Highest)
		deals = append(deals, [4]int{h[0], h[1], pair, pair}, [4]int{h[0], h[1], h[1], h[0]})
	}
	return deals
}

// isTable accepts any spacing, and blank lines.
func isTable(n [4]int, text string) error {
	if text == "" {
		return lang.Error("nothing was written to w. The table must go there, as it does when w is the first argument of fmt.Fprintln or fmt.Fprintf")
	}
	if strings.Contains(text, "0x") {
		return lang.Error("a number that starts with 0x is a method that was not called. Write Sum(), with the parentheses")
	}
	var lines []string
	for line := range strings.Lines(text) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	wanted := []string{"You Computer", fmt.Sprintln("Cards", n[0], n[1], n[2], n[3]), fmt.Sprintln("Sum", n[0]+n[1], n[2]+n[3])}
	for i, want := range wanted {
		if want = strings.TrimSpace(want); i >= len(lines) || lines[i] != want {
			if i < len(lines) && strings.ReplaceAll(lines[i], " ", "") == strings.ReplaceAll(want, " ", "") {
				return lang.Error("line {line} should read {text:q}, with at least one space between its parts", i+1, want)
			}
			return lang.Error("line {line} should read {text:q}", i+1, want)
		}
	}
	if len(lines) > len(wanted) {
		return lang.Error("the table has just three lines")
	}
	if !strings.HasSuffix(text, "\n") {
		return lang.Error("the last line must end with \\n too")
	}
	return nil
}
