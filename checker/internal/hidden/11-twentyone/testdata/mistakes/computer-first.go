// Task 2: the computer's bust is looked at before the player's. When both are over 21, the
// computer wins.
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
