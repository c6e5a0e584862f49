// Task 2: the higher sum wins even when it is over 21. Look for a bust first.
package twentyone

import decks "hanpan/solutions/08-decks"

func Judge(player, computer []int) Outcome {
	p, c := decks.Sum(player), decks.Sum(computer)
	switch {
	case p > c:
		return PlayerWins
	case p < c:
		return ComputerWins
	}
	return Draw
}
