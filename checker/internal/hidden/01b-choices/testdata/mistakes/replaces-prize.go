// Task 3: any hand with an 11 earns exactly 5. = and =+ replace what a variable holds,
// and += adds to it.
package choices

func Prize(a, b int) int {
	prize := 1
	if a == 11 {
		prize = 5
	}
	if b == 11 {
		prize = 5
	}
	return prize
}
