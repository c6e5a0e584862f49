// Task 1: January is month 0. Division counts from 0, so add 1.
package flowers

func (c Card) Month() int {
	if c >= Bonus2 {
		return 0
	}
	return int(c) / 4
}
