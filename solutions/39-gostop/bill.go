// Given: the types, and a bill in words.

package gostop

import (
	"fmt"

	flowers "hanpan/solutions/34-flowers"
	scoring "hanpan/solutions/38-scoring"
)

// Target is the fewest base points that can win.
const Target = 7

// Next is what follows a player's turn.
type Next string

// What can follow a turn.
const (
	PlayOn   Next = "play on"
	Choose   Next = "choose"
	MustStop Next = "must stop"
)

// Stakes is what raises a payout, apart from the cards.
type Stakes struct {
	// Goes and Shakes are the winner's. A bomb counts as a shake.
	Goes, Shakes int
	// Gobak is true when the loser had said go.
	Gobak bool
	// Carry is 1, or 2, 4 or 8 after rounds that nobody won.
	Carry int
}

// Penalties are the doublings that the captured cards decide.
type Penalties struct {
	Pibak, Gwangbak, Meongtta bool
}

// Bill holds all that decides a payout. Its Score is the winner's.
type Bill struct {
	scoring.Score
	Penalties
	Stakes
}

// Line is one line of a bill, such as "pibak (피박)" and "x2".
type Line struct {
	Name, Amount string
}

// BaseLines returns the working of the base points.
func (b Bill) BaseLines() []Line {
	var lines []Line
	for _, line := range b.Score.Lines() {
		lines = append(lines, Line{line.Name, fmt.Sprint(line.Points)})
	}
	return append(lines, Line{"base points", fmt.Sprintf("= %d", b.Base())})
}

// Lines returns the working of the bill, from the cards to the payout.
func (b Bill) Lines() []Line {
	lines := b.BaseLines()
	add := func(name, format string, amount int) {
		lines = append(lines, Line{name, fmt.Sprintf(format, amount)})
	}
	times := func(name string, factor int) {
		if factor > 1 {
			add(name, "x%d", factor)
		}
	}
	if b.Goes > 0 {
		goes := fmt.Sprintf("%d go (고)", b.Goes)
		add(goes, "+%d", b.Goes)
		times(goes+", doubling from the third", WithGoes(0, b.Goes)/b.Goes)
	}
	times(fmt.Sprintf("%d shake or bomb (흔들기, 폭탄)", b.Shakes), 1<<b.Shakes)
	for _, penalty := range []struct {
		name    string
		applies bool
	}{
		{"pibak (피박): the loser has few pi", b.Pibak},
		{"gwangbak (광박): the loser has no gwang", b.Gwangbak},
		{"meongtta (멍따): seven or more yeol", b.Meongtta},
		{"gobak (고박): the loser had said go", b.Gobak},
	} {
		if penalty.applies {
			times(penalty.name, 2)
		}
	}
	times("carry from nagari (나가리)", b.Carry)
	add("payout", "= %d", b.Payout())
	return lines
}

// billFor returns the bill for one placing of the winner's cup. The loser's
// cup stands where it costs least.
func billFor(winner scoring.Score, loser flowers.Set, stakes Stakes) Bill {
	penalties := Judge(winner, scoring.Count(loser, false))
	if penalties.Pibak {
		penalties = Judge(winner, scoring.Count(loser, true))
	}
	return Bill{Score: winner, Penalties: penalties, Stakes: stakes}
}
