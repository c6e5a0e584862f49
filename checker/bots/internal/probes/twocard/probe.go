// Package probe asks lesson 03 to judge a deal.
package probe

import (
	compare "hanpan/solutions/02-compare"
	pairs "hanpan/solutions/03-pairs"
)

// Move judges the player's two numbers against the computer's.
func Move(n [4]int) compare.Result { return pairs.Judge(n[0], n[1], n[2], n[3]) }
