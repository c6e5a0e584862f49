// Task 1: the months alone make a gwang-ttaeng. Both cards must be gwang.
package showdown

import ranks "hanpan/solutions/21-ranks"

func Score(h Hand) int {
	switch h.Months() {
	case ranks.Months{Low: 1, High: 3}:
		return Gwang13
	case ranks.Months{Low: 1, High: 8}:
		return Gwang18
	case ranks.Months{Low: 3, High: 8}:
		return Gwang38
	}
	return ranks.ScoreCards(h)
}
