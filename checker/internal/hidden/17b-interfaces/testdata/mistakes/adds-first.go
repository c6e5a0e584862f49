// Task 2: each loss adds the first bet once more: 5, 10, 15. Doubling gives 5, 10, 20.
package interfaces

func (d Doubler) Bet(losses int) int {
	return d.First * (losses + 1)
}
