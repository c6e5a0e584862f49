// Task 3: card 0 stands for an empty slot, so the real 1G is lost. Look at
// Full.
package floor

func ByMonth(slots []Slot) Groups {
	var groups Groups
	for _, slot := range slots {
		month := slot.Card.Month()
		if slot.Card != 0 && month != 0 {
			groups[month-1] = groups[month-1].With(slot.Card)
		}
	}
	return groups
}
