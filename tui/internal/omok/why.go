package omok

import (
	"fmt"
	"strconv"

	"hanpan/internal/games"
	"hanpan/internal/games/omok/levels"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

// shownRatings is how many of the easy level's points are listed.
const shownRatings = 8

var (
	ruleUrgent  = table.Rule{Lesson: "31-threats", Func: "Urgent"}
	ruleOfLevel = map[string]table.Rule{
		games.Easy:   {Lesson: "31-threats", Func: "Greedy"},
		games.Medium: {Lesson: "32-search", Func: "AlphaBeta"},
		// The engine is no lesson, but grows out of this one.
		games.Hard: {Lesson: "32-search", Func: "Deepen"},
	}
)

// Why implements table.Explainer. It follows the board back through the game.
func (t *Table) Why() table.Why {
	for moves := len(t.shownMoves()); moves > 0; moves-- {
		if d, ok := t.decisions[moves]; ok {
			return d.Why
		}
	}
	return table.Why{}
}

// explain words what a level thought about a view.
func explain(v renju.View, thought levels.Thought) table.Why {
	why := table.Why{Text: reasonOf(thought), Rule: ruleOfLevel[thought.Level]}
	if thought.Level == games.Easy {
		if thought.Reason == levels.MakesFive || thought.Reason == levels.BlocksFive {
			why.Rule = ruleUrgent
		}
		for i, r := range thought.Ratings[:min(len(thought.Ratings), shownRatings)] {
			why.Rows = append(why.Rows, table.WhyRow{
				Label: nameOf(v, r.Point), Value: fmt.Sprintf("%d + %d = %d", r.Score-r.Spoils, r.Spoils, r.Score),
				Bar: float64(r.Score) / float64(max(thought.Score, 1)), Chosen: i == 0,
			})
		}
		return why
	}
	why.Rows = []table.WhyRow{
		{Label: lang.Text("Depth"), Value: strconv.Itoa(thought.Depth)},
		{Label: lang.Text("Nodes visited"), Value: strconv.Itoa(thought.Nodes)},
		{Label: lang.Text("Score{#search}"), Value: scoreOf(thought)},
	}
	why.Draw = func(c paint.Canvas) { drawLine(c, v, thought.Line) }
	return why
}

func reasonOf(thought levels.Thought) string {
	switch {
	case thought.Reason == levels.MakesFive:
		return lang.Text("That makes five in a row, so nothing else was looked at.")
	case thought.Reason == levels.BlocksFive:
		return lang.Text("The other side would make five there, so nothing else was looked at.")
	case thought.Reason == levels.FirstStone:
		return lang.Text("On an empty board it takes the centre.")
	case thought.Reason == levels.Rated && len(thought.Ratings) > 1 && thought.Ratings[1].Score == thought.Score:
		return lang.Text("The easy level looks no move ahead. It adds what a point builds to what it spoils, and drew lots among the best.")
	case thought.Reason == levels.Rated:
		return lang.Text("The easy level looks no move ahead. It adds what a point builds to what it spoils, and takes the best.")
	case thought.Reason == levels.Fours:
		return lang.Text("The hard level found a win in which each of its moves makes a four, so no other search was needed.")
	case thought.LosesIn > 0:
		return lang.Text("Every move that it has searched in full loses, so it tries to hold out.")
	case thought.Reason == levels.Unsearched:
		return lang.Text("No search found a better move than the one that looked most urgent.")
	case thought.Level == games.Medium:
		return lang.Text("The medium level searches by alpha-beta, a move deeper each round. A score above 0 is good for it.")
	}
	return lang.Text("The hard level is lesson 32 grown into an engine, which follows threats past its depth. A score above 0 is good for it.")
}

// scoreOf counts a foreseen five in the moves of both sides, as the best line does.
func scoreOf(thought levels.Thought) string {
	switch {
	case thought.Reason == levels.MakesFive:
		return lang.Text("won{#score}")
	case thought.WinsIn > 0:
		return lang.Text("wins in {moves} moves", thought.WinsIn)
	case thought.LosesIn > 0:
		return lang.Text("loses in {moves} moves", thought.LosesIn)
	case thought.Reason == levels.Searched:
		return fmt.Sprintf("%+d", thought.Score)
	}
	return lang.Text("none{#score}")
}

// drawLine lists the best line, with the numbers that it has on the board.
func drawLine(c paint.Canvas, v renju.View, line []grid.Point) {
	const entry = 11
	c.Text(0, 0, lang.Text("Best line"), c.Theme.Dim)
	across, side := 2, v.Turn
	if len(line) > 2*(c.H-1) {
		across = 3
	}
	for i, p := range line {
		x, y := i%across*entry, 1+i/across
		c.Text(x, y, fmt.Sprintf("%2d", i+1), c.Theme.Dim)
		c.Text(x+3, y, stoneMark(side)+" "+nameOf(v, p), c.Theme.Text)
		side = side.Other()
	}
}

// stoneMark stands for a side in a list of moves.
func stoneMark(s grid.Stone) string {
	if s == grid.White {
		return lang.Text("W{#White}")
	}
	return lang.Text("B{#Black}")
}
