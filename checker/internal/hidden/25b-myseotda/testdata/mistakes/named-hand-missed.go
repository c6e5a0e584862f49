// Task 3: one of the six named hands gets another name, as when it is left out, or is known in only one order.
package main

import (
	"fmt"

	hwatu "hanpan/solutions/20-hwatu"
	ranks "hanpan/solutions/21-ranks"
)

func playRound(cards []hwatu.Card, tally *ranks.Tally) {
	player := ranks.Score(cards[0].Month, cards[1].Month)
	computer := ranks.Score(cards[2].Month, cards[3].Month)
	if cards[0].Month == 6 && cards[1].Month == 4 {
		player = 0
	}
	tally.Add(player, computer)

	fmt.Println("You:", cards[0], cards[1])
	fmt.Println("Computer:", cards[2], cards[3])
	fmt.Printf("Ranks: %s against %s\n", ranks.Name(player), ranks.Name(computer))
	fmt.Println("Winner:", winner(player, computer))
	fmt.Printf("Tally: %d won, %d lost, %d drawn\n", tally.Wins, tally.Losses, tally.Draws)
}
