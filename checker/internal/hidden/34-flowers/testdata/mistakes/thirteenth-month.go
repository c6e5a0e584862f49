// Task 1: the bonus cards are a thirteenth month. Deal with them before you
// divide.
package flowers

func (c Card) Month() int {
	return int(c)/4 + 1
}
