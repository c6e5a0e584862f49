package figures

import (
	"fmt"
	"slices"
	"strings"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	shuffle "hanpan/solutions/09-shuffle"
)

// MostShuffles is how often each method shuffles in all, as in the lesson.
const MostShuffles = 60_000

// Orders are the ways in which three cards can lie.
var Orders = [6][3]int{{1, 2, 3}, {1, 3, 2}, {2, 1, 3}, {2, 3, 1}, {3, 1, 2}, {3, 2, 1}}

// Histogram counts how often one method of shuffling gave each of Orders.
type Histogram struct {
	Name   lang.Message
	Counts [6]int
	// Ways counts the runs of the method, out of Runs that are equally likely, that end in each order.
	Ways [6]int
	Runs int
}

// Bias returns the lesson's measure of how uneven the counts are.
func (h Histogram) Bias() float64 { return shuffle.Bias(h.Counts[:]) }

// Shuffles is a frame of lesson 09: both methods after Done shuffles each.
type Shuffles struct {
	Done         int
	Biased, Fair Histogram
}

func shuffleFigure() Figure {
	return Figure{
		Lesson: "09-shuffle", Func: "Deck", Title: "A biased and a fair shuffle",
		Question: "Three cards can lie in six orders. Does each come up as often?",
		Grow:     growShuffles,
	}
}

func growShuffles(seed uint64, show func(Frame) bool) error {
	r := games.Rand(seed)
	s := Shuffles{
		Biased: Histogram{Name: "Swap with any card", Runs: 27},
		Fair:   Histogram{Name: "Fisher-Yates", Ways: [6]int{1, 1, 1, 1, 1, 1}, Runs: 6},
	}
	for run := range s.Biased.Runs {
		s.Biased.Ways[swapWithAny([3]int{run / 9, run / 3 % 3, run % 3})]++
	}
	for _, goal := range milestones(1, MostShuffles, 1.2) {
		for ; s.Done < goal; s.Done++ {
			s.Biased.Counts[swapWithAny([3]int{r.IntN(3), r.IntN(3), r.IntN(3)})]++
			deck := Orders[0]
			shuffle.Deck(deck[:], r)
			s.Fair.Counts[slices.Index(Orders[:], deck)]++
		}
		if !show(s) {
			break
		}
	}
	return nil
}

// swapWithAny is the starter's shuffle, given its three choices. It returns a position in Orders.
func swapWithAny(choices [3]int) int {
	deck := Orders[0]
	for i, j := range choices {
		shuffle.Swap(deck[:], i, j)
	}
	return slices.Index(Orders[:], deck)
}

// Caption implements Frame.
func (s Shuffles) Caption() string {
	switch {
	case s.Done < 1000:
		return lang.Text("Shuffles: {shuffles} each. So few are uneven by luck alone. Can you tell which method is fair?", Count(s.Done))
	case s.Done < MostShuffles:
		return lang.Text("Shuffles: {shuffles} each. Luck evens out as they add up, and a bias does not.", Count(s.Done))
	}
	return lang.Text("Shuffles: {shuffles} each. Swapping with any card can run in 27 ways, which 6 orders cannot share equally. Fisher-Yates runs in 6 ways: one for each order.", Count(s.Done))
}

// Text implements Frame.
func (s Shuffles) Text() string {
	var b strings.Builder
	most := max(slices.Max(s.Biased.Counts[:]), slices.Max(s.Fair.Counts[:]))
	for i, h := range []Histogram{s.Biased, s.Fair} {
		if i > 0 {
			b.WriteByte('\n')
		}
		fmt.Fprintln(&b, lang.With("{method}: bias {bias:.3f}", h.Name, h.Bias()))
		for i, order := range Orders {
			fmt.Fprintf(&b, "  %v %d/%-2d %7s %s\n", order, h.Ways[i], h.Runs, Count(h.Counts[i]), bar(float64(h.Counts[i])/float64(most), 50))
		}
	}
	return b.String()
}
