package blackjack

import (
	"testing"

	cards "hanpan/solutions/12-cards"
	totals "hanpan/solutions/13-totals"
	casino "hanpan/solutions/17-blackjack"
	strategy "hanpan/solutions/18-strategy"
)

// TestChart states basic strategy as players learn it, by rules rather than
// by table, and compares the two on every hand of two and three cards.
func TestChart(t *testing.T) {
	for _, h17 := range []bool{false, true} {
		chart := strategy.Basic(h17)
		for n := range 10 * 10 * 11 * 10 * 8 {
			turn := casino.Turn{Cards: []cards.Card{cards.Card(n % 10), cards.Card(n / 10 % 10)}, Up: cards.Card(n / 1100 % 10)}
			if third, allowed := n/100%11, n/11000; third < 10 {
				turn.Cards = append(turn.Cards, cards.Card(third))
			} else {
				turn.CanDouble, turn.CanSurrender = allowed&1 != 0, allowed&2 != 0
				turn.CanSplit = allowed&4 != 0 && turn.Cards[0] == turn.Cards[1]
			}
			if got, want := chart.Decide(turn), byTheBook(turn, h17); got != want {
				t.Fatalf("h17 %t, %+v: got %v, want %v", h17, turn, got, want)
			}
		}
	}
}

func byTheBook(t casino.Turn, h17 bool) casino.Move {
	total, soft := totals.Total(t.Cards)
	up, pair := t.Up.Value(), 0
	if up == 1 {
		up = 11
	}
	if t.CanSplit {
		pair = t.Cards[0].Value()
	}
	in := func(low, high int) bool { return low <= up && up <= high }

	surrenders := !soft && (total == 16 && pair != 8 && up >= 9 || total == 15 && up == 10 || h17 && up == 11 && total >= 15 && total <= 17)
	splits := map[int]bool{1: true, 2: in(2, 7), 3: in(2, 7), 4: in(5, 6), 6: in(2, 6), 7: in(2, 7), 8: true, 9: in(2, 9) && up != 7}[pair]
	doubles := map[int]bool{9: in(3, 6), 10: in(2, 9), 11: in(2, 10) || h17}[total]
	stands := total >= 17 || total >= 13 && in(2, 6) || total == 12 && in(4, 6)
	if soft {
		doubles = map[int]bool{13: in(5, 6), 14: in(5, 6), 15: in(4, 6), 16: in(4, 6), 17: in(3, 6), 18: in(3, 6) || h17 && up == 2, 19: h17 && up == 6}[total]
		stands = total >= 19 || total == 18 && in(2, 8)
	}
	switch {
	case surrenders && t.CanSurrender:
		return casino.Surrender
	case splits:
		return casino.Split
	case doubles && t.CanDouble:
		return casino.Double
	case stands:
		return casino.Stand
	}
	return casino.Hit
}
