// Swaps in place, and spells out each place.
package arrays

func Ends(row [3]int) int { return row[len(row)-1] + row[0] }

func Reversed(row [3]int) [3]int {
	first := row[0]
	row[0] = row[2]
	row[2] = first
	return row
}

func Pick(row [3]int, place int) int {
	switch place {
	case 1:
		return row[0]
	case 2:
		return row[1]
	case 3:
		return row[2]
	}
	return 0
}

func Replace(row [3]int, place, card int) [3]int {
	changed := [4]int{0, row[0], row[1], row[2]}
	changed[place] = card
	return [3]int(changed[1:])
}
