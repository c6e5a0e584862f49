// Task 1: every pile with cards causes a panic. Positions start at 0, so the last one is
// len(pile)-1.
package piles

func Last(pile []int) int {
	if len(pile) == 0 {
		return 0
	}
	return pile[len(pile)]
}
