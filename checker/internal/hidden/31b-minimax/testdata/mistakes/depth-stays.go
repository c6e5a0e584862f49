// Task 3: any depth above 0 sees to the end, as when the step calls Value, or passes on the same depth.
package minimax

func Search(pile, depth int) int {
	if pile > 0 && depth == 0 {
		return Unknown
	}
	return Value(pile)
}
