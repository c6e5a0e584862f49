package blackjack

import (
	"context"
	"fmt"
	"strconv"

	referee "hanpan/internal/games/blackjack"
	"hanpan/internal/lang"
	blackjack "hanpan/solutions/17-blackjack"
	strategy "hanpan/solutions/18-strategy"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

// decision is a move of the casino game, with its reasons.
type decision = table.Decision[blackjack.Move]

var (
	ruleChart  = table.Rule{Lesson: "18-strategy", Func: "Chart.Decide"}
	ruleAdvise = table.Rule{Lesson: "18-strategy", Func: "Advise"}
)

func basicStrategy(_ context.Context, v blackjack.View) (decision, error) { return advise(v), nil }

// advise returns basic strategy's move, with the cell of the chart that it read.
func advise(v blackjack.View) decision {
	d := decision{Move: strategy.Advise(v)}
	if v.Phase == blackjack.Insuring {
		d.Why = table.Why{Rule: ruleAdvise, Text: lang.Text("Basic strategy never insures. Insurance pays 2:1, so it needs a ten under the ace one time in three, and only 4 cards in 13 count ten.")}
		return d
	}
	h17 := v.Rules.H17
	chart, cell := strategy.Basic(h17), strategy.CellOf(v.Turn)
	words := map[strategy.Kind]lang.Message{
		strategy.Hard: "For hard {hand} against {up}, the chart says: {move}.",
		strategy.Soft: "For soft {hand} against {up}, the chart says: {move}.",
		strategy.Pair: "For the pair {hand} against {up}, the chart says: {move}.",
	}[cell.Kind]
	d.Why = table.Why{
		Rule: ruleChart,
		Text: lang.Text(words, rowName(cell), valueName(cell.Up), referee.MoveName(chart[cell].First)),
		// A demo keeps every decision, so this one does not hold on to a chart.
		Draw: func(c paint.Canvas) { drawChart(c, strategy.Basic(h17), cell) },
	}
	if d.Move != chart[cell].First {
		d.Why.Text += " " + lang.Text("That is not allowed here, and its second choice is: {move}.", referee.MoveName(d.Move))
	}
	return d
}

// moveWords says what a bot did with the hand on turn.
func moveWords(m blackjack.Move, v blackjack.View) string {
	words := map[blackjack.Move]lang.Message{
		blackjack.Hit: "The bot hits on {hand}.", blackjack.Stand: "The bot stands on {hand}.", blackjack.Double: "The bot doubles on {hand}.",
		blackjack.Split: "The bot splits its {hand}.", blackjack.Surrender: "The bot surrenders its {hand}.",
		blackjack.Insure: "The bot insures its {hand}.", blackjack.Decline: "The bot does not insure its {hand}.",
	}[m]
	hand := v.Hands[v.Active].Cards
	if m == blackjack.Split {
		return lang.Text(words, fmt.Sprint(hand[0], " ", hand[1]))
	}
	return lang.Text(words, totalOf(hand))
}

func valueName(value int) string {
	if value == 1 {
		return "A"
	}
	return strconv.Itoa(value)
}

func rowName(cell strategy.Cell) string {
	if cell.Kind == strategy.Pair {
		return valueName(cell.Value) + "-" + valueName(cell.Value)
	}
	return strconv.Itoa(cell.Value)
}

// drawChart draws the part of the chart that holds a cell: as many rows around it as fit.
func drawChart(c paint.Canvas, chart strategy.Chart, at strategy.Cell) {
	const left, column = 4, 3
	ups := []int{2, 3, 4, 5, 6, 7, 8, 9, 10, 1}
	var values []int
	on := 0
	for value := 1; value <= 21; value++ {
		if _, ok := chart[strategy.Cell{Kind: at.Kind, Value: value, Up: at.Up}]; ok {
			if value == at.Value {
				on = len(values)
			}
			values = append(values, value)
		}
	}
	legend := c.Wrap(lang.Text("H hit, S stand, D double, P split, R surrender. A small letter is the second choice."), c.W)
	rows := min(len(values), max(1, c.H-len(legend)-2))
	first := min(max(0, on-rows/2), len(values)-rows)

	ink := func(marked bool) paint.Style {
		if marked {
			return c.Theme.Accent
		}
		return c.Theme.Dim
	}
	for x, up := range ups {
		c.Text(left+x*column+1, 0, valueName(up), ink(up == at.Up))
	}
	for y, value := range values[first : first+rows] {
		name := strconv.Itoa(value)
		if at.Kind == strategy.Pair {
			name = lang.Text("{value}s{#a pair, in three columns}", valueName(value))
		}
		c.Sub(0, y+1, left-1, 1).Right(0, name, ink(value == at.Value))
		for x, up := range ups {
			cell := strategy.Cell{Kind: at.Kind, Value: value, Up: up}
			code, style := adviceCode(c.Theme, chart[cell])
			if cell == at {
				style = c.Theme.Selected
			}
			c.Text(left+x*column, y+1, fmt.Sprintf(" %-2s", code), style)
		}
	}
	for y, line := range legend {
		c.Text(0, rows+2+y, line, c.Theme.Dim)
	}
}

// adviceCode returns a cell as the lesson's chart writes it.
func adviceCode(t *paint.Theme, a strategy.Advice) (string, paint.Style) {
	const first, second = "HSDPR", "hsdpr"
	code := first[a.First : a.First+1]
	if a.Else != a.First {
		code += second[a.Else : a.Else+1]
	}
	return code, []paint.Style{t.Text, t.Dim, t.Good, t.Info, t.Bad}[a.First]
}
