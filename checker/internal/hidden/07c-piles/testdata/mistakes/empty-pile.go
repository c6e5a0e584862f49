// Task 1: an empty pile causes a panic. It has no last position, so test whether
// len(pile) is 0 before you use the brackets.
package piles

func Last(pile []int) int { return pile[len(pile)-1] }
