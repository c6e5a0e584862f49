package figures

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hanpan/internal/games"
	words "hanpan/internal/games/blackjack"
	"hanpan/internal/lang"
	cards "hanpan/solutions/12-cards"
	blackjack "hanpan/solutions/17-blackjack"
	strategy "hanpan/solutions/18-strategy"
	edge "hanpan/solutions/19-edge"
)

// chartLookups is enough to meet nearly every cell.
const chartLookups = 3000

// Upcards are the values of the dealer's card, in the order of the chart's columns.
var Upcards = [10]int{2, 3, 4, 5, 6, 7, 8, 9, 10, 1}

// ChartRow is a run of hands, from Low to High, for which the advice is the same.
type ChartRow struct {
	Kind      strategy.Kind
	Low, High int
	Advice    [len(Upcards)]strategy.Advice
}

// ChartPart is the hard hands, the soft hands or the pairs.
type ChartPart struct {
	Title lang.Message
	Rows  []ChartRow
}

// Chart is a frame of lesson 18: the cells that dealt hands have looked up so far.
type Chart struct {
	Parts   []ChartPart
	Lookups int
	// Turn is the latest hand, Cell its place, and Move what the chart played.
	Turn blackjack.Turn
	Cell strategy.Cell
	Move blackjack.Move

	met map[strategy.Cell]bool
}

// Whole reports whether this is the last frame, which shows every cell.
func (c Chart) Whole() bool { return c.Lookups == chartLookups }

// MoveName returns the move in words.
func (c Chart) MoveName() lang.Message { return words.MoveName(c.Move) }

// Shows reports whether a hand has met that column of a row.
func (c Chart) Shows(row ChartRow, up int) bool {
	for value := row.Low; value <= row.High; value++ {
		if c.met[strategy.Cell{Kind: row.Kind, Value: value, Up: up}] {
			return true
		}
	}
	return c.Whole()
}

// Holds reports whether a cell is in the row.
func (r ChartRow) Holds(cell strategy.Cell) bool {
	return cell.Kind == r.Kind && r.Low <= cell.Value && cell.Value <= r.High
}

// Label names the row's hands, such as "13-14", or "8,8" for a pair.
func (r ChartRow) Label() string {
	switch {
	case r.Kind == strategy.Pair:
		return ValueName(r.Low) + "," + ValueName(r.Low)
	case r.Low == r.High:
		return strconv.Itoa(r.Low)
	}
	return fmt.Sprintf("%d-%d", r.Low, r.High)
}

// ValueName writes a card's value, with A for an ace.
func ValueName(value int) string {
	if value == 1 {
		return "A"
	}
	return strconv.Itoa(value)
}

// ChartKey explains the letters that Letter gives.
const ChartKey lang.Message = "H hit   S stand   P split   R surrender   D double or hit   d double or stand"

// Letter returns a cell's advice in one letter.
func Letter(a strategy.Advice) rune {
	if a == (strategy.Advice{First: blackjack.Double, Else: blackjack.Stand}) {
		return 'd'
	}
	return map[blackjack.Move]rune{
		blackjack.Hit: 'H', blackjack.Stand: 'S', blackjack.Double: 'D', blackjack.Split: 'P', blackjack.Surrender: 'R',
	}[a.First]
}

func chartFigure() Figure {
	return Figure{
		Lesson: "18-strategy", Func: "CellOf", Title: "The strategy chart",
		Question: "Your hand gives the row, and the dealer's card the column. What is the move?",
		Grow:     growChart,
	}
}

// noter plays by a chart, and notes each turn.
type noter struct {
	chart strategy.Chart
	turns []blackjack.Turn
}

func (n *noter) Decide(t blackjack.Turn) blackjack.Move {
	t.Cards = slices.Clone(t.Cards)
	n.turns = append(n.turns, t)
	return n.chart.Decide(t)
}

func growChart(seed uint64, show func(Frame) bool) error {
	player := &noter{chart: strategy.Basic(false)}
	round := edge.Casino(blackjack.Rules{Surrender: true}, blackjack.Decks, player)(games.Rand(seed))
	for len(player.turns) < chartLookups {
		if _, err := round(); err != nil {
			return err
		}
	}
	c := Chart{met: map[strategy.Cell]bool{}, Parts: []ChartPart{
		{"Hard totals", chartRows(player.chart, strategy.Hard, 4, 21)},
		{"Soft totals", chartRows(player.chart, strategy.Soft, 12, 21)},
		{"Pairs", chartRows(player.chart, strategy.Pair, 1, 10)},
	}}
	for _, goal := range milestones(1, chartLookups, 1.25) {
		c.met = maps.Clone(c.met)
		for ; c.Lookups < goal; c.Lookups++ {
			c.Turn = player.turns[c.Lookups]
			c.Cell, c.Move = strategy.CellOf(c.Turn), player.chart.Decide(c.Turn)
			c.met[c.Cell] = true
		}
		if !show(c) {
			break
		}
	}
	return nil
}

func chartRows(chart strategy.Chart, kind strategy.Kind, low, high int) []ChartRow {
	var rows []ChartRow
	for value := low; value <= high; value++ {
		row := ChartRow{Kind: kind, Low: value, High: value}
		for column, up := range Upcards {
			row.Advice[column] = chart[strategy.Cell{Kind: kind, Value: value, Up: up}]
		}
		if last := len(rows) - 1; kind != strategy.Pair && last >= 0 && rows[last].Advice == row.Advice {
			rows[last].High = value
		} else {
			rows = append(rows, row)
		}
	}
	return rows
}

// Caption implements Frame.
func (c Chart) Caption() string {
	if c.Whole() {
		return lang.Text("The whole chart. Against a weak card, 2 to 6, stand early and let the dealer bust. Against a strong one, hit until 17.")
	}
	var format lang.Message = "Decision {number}: {cards} is a hard {value}, and the dealer shows {upcard}. The move: {move}."
	switch c.Cell.Kind {
	case strategy.Soft:
		format = "Decision {number}: {cards} is a soft {value}, and the dealer shows {upcard}. The move: {move}."
	case strategy.Pair:
		format = "Decision {number}: {cards} is a pair of {value}s, and the dealer shows {upcard}. The move: {move}."
	}
	return lang.Text(format, Count(c.Lookups), cards.Names(c.Turn.Cards), ValueName(c.Cell.Value), ValueName(c.Cell.Up), c.MoveName())
}

// Text implements Frame.
func (c Chart) Text() string {
	var b strings.Builder
	for _, part := range c.Parts {
		b.WriteString(lang.Text("{title:-12s}", part.Title))
		for _, up := range Upcards {
			fmt.Fprintf(&b, "%3s", ValueName(up))
		}
		for _, row := range part.Rows {
			fmt.Fprintf(&b, "\n%12s", row.Label())
			for column, up := range Upcards {
				letter := '.'
				if c.Shows(row, up) {
					letter = Letter(row.Advice[column])
				}
				fmt.Fprintf(&b, "%3c", letter)
			}
		}
		b.WriteString("\n\n")
	}
	return b.String() + ChartKey.String() + "\n"
}
