// Task 1: the bonus cards are a thirteenth month. Both of them, ids 48 and 49, must give
// 0.
package flowers

func (c Card) Month() int {
	return int(c)/4 + 1
}
