// Task 4: disagreements are counted under b's move. Count them under a's.
package strategy

import blackjack "hanpan/solutions/17-blackjack"

func Differences(a, b blackjack.Player, turns []blackjack.Turn) map[blackjack.Move]int {
	counts := map[blackjack.Move]int{}
	for _, t := range turns {
		if a.Decide(t) != b.Decide(t) {
			counts[b.Decide(t)]++
		}
	}
	return counts
}
