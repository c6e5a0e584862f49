// Task 4: the showdown does not wait, and judges the first two of three cards.
// Converting a longer slice to an array drops the rest in silence.
package threecard

import showdown "hanpan/solutions/22-showdown"

func (t *Table) Showdown() (showdown.Verdict, error) {
	hands := make([]showdown.Hand, len(t.held))
	for seat, cards := range t.held {
		hands[seat] = showdown.Hand(cards)
	}
	return showdown.Judge(hands), nil
}
