// Task 3: every month gets the next month's cards. January needs no shift.
package flowers

func OfMonth(month int) Set {
	if month < 1 || month > 12 {
		return 0
	}
	return 0b1111 << (4 * month)
}
