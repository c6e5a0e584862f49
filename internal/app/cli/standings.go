package cli

import (
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"hanpan/checker/grade/arena"
	"hanpan/internal/games/catalog"
)

const barWidth = 23

// writeStandings writes an arena's table for people. out is the folder of its records, or "".
func writeStandings(w io.Writer, t *arena.Table, out string) {
	line := func(format string, args ...any) {
		fmt.Fprintln(w, strings.TrimRight(printable(fmt.Sprintf(format, args...)), " "))
	}
	count := slices.IndexFunc(t.Bots, func(row arena.Row) bool { return row.Status != arena.Ranked })
	if count < 0 {
		count = len(t.Bots)
	}
	ranked, others := t.Bots[:count], t.Bots[count:]
	low, high := math.Inf(1), math.Inf(-1)
	width := 0
	for _, row := range ranked {
		width = max(width, uniseg.StringWidth(botLabel(row)))
		low, high = min(low, row.Score-2*row.StdErr), max(high, row.Score+2*row.StdErr)
	}

	game, _ := catalog.ByID(t.Game)
	line("%s, %s rules, seed %d.", game.Title, t.Rules.Rules, t.Seed)
	line("Score: %s.", t.Unit)
	line("A bar spans two standard errors each way. Where bars overlap, luck may decide.")
	line("")
	line("Rank  %s %8s %9s %6s", padded("Bot", width), "Score", "Error", "Games")
	for _, row := range ranked {
		line("%4d  %s %8.2f %9s %6d %s", row.Rank, padded(botLabel(row), width), row.Score, fmt.Sprintf("±%.2f", 2*row.StdErr), row.Games, errorBar(*row.Standing, low, high))
	}
	if len(others) > 0 {
		line("")
		line("Not ranked:")
	}
	for _, row := range others {
		if row.Status == arena.Forfeit {
			row.Cause = "forfeits, as " + row.Cause
		}
		line("  %s: %s", botLabel(row), row.Cause)
		if headline, _, _ := strings.Cut(row.Detail, "\n"); headline != "" && row.Status != arena.Todo {
			line("      %s", headline)
		}
	}
	if len(t.Notes) > 0 {
		line("")
		line("Notes:")
	}
	for _, note := range t.Notes {
		line("  %s", note)
	}
	line("")
	if out == "" {
		line("To keep games for the projector, run this again with: --seed %d --out DIR", t.Seed)
		return
	}
	line("The table and the games are in %s. To see the winner play:", filepath.Join(out, t.Game))
	line("  hanpan replay %s", filepath.Join(out, showpiece(t).Record))
}

// showpiece returns the winner's match against the best bot that it met.
func showpiece(t *arena.Table) arena.Match {
	winner := t.Bots[0].ID
	for _, rival := range t.Bots[1:] {
		for _, m := range slices.Backward(t.Matches) {
			if m.Bots == [2]string{winner, rival.ID} || m.Bots == [2]string{rival.ID, winner} && !m.Trial {
				return m
			}
		}
	}
	return t.Matches[slices.IndexFunc(t.Matches, func(m arena.Match) bool { return m.Bots[0] == winner })]
}

func botLabel(row arena.Row) string {
	switch {
	case len(row.Students) == 0:
		return row.Name + " (solution)"
	case row.Name == row.ID || len(row.Students) > 1:
		return row.Name
	}
	return fmt.Sprintf("%s (%s)", row.Name, row.ID)
}

func padded(label string, width int) string {
	return label + strings.Repeat(" ", max(0, width-uniseg.StringWidth(label)))
}

func errorBar(s arena.Standing, low, high float64) string {
	column := func(x float64) int {
		if high == low {
			return barWidth / 2
		}
		return int(math.Round((x - low) / (high - low) * (barWidth - 1)))
	}
	from, at, to := column(s.Score-2*s.StdErr), column(s.Score), column(s.Score+2*s.StdErr)
	return strings.Repeat(" ", from) + strings.Repeat("-", at-from) + "o" + strings.Repeat("-", to-at)
}
