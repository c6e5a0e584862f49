// Package probe asks lesson 18 for a move.
package probe

import (
	blackjack "hanpan/solutions/17-blackjack"
	strategy "hanpan/solutions/18-strategy"
)

// Move returns the strategy's advice.
func Move(v blackjack.View) blackjack.Move { return strategy.Advise(v) }
