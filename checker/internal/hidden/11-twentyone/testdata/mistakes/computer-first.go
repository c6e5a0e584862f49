// Task 2: the player wins when both are over 21. Then the computer wins: the player's
// bust decides, whatever the computer holds.
package twentyone

import decks "hanpan/solutions/08-decks"

func Judge(player, computer []int) Outcome {
	p, c := decks.Sum(player), decks.Sum(computer)
	switch {
	case c > Limit:
		return PlayerWins
	case p > Limit, p < c:
		return ComputerWins
	case p > c:
		return PlayerWins
	}
	return Draw
}
