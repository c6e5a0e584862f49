// Package probe calls lesson 35.
package probe

import floor "hanpan/solutions/35-floor"

// Kept is the result of Keep, and its argument afterwards.
type Kept struct{ Result, Items []int }

// Popped is the results of Pop, and the pile afterwards.
type Popped struct {
	Item string
	OK   bool
	Pile []string
}

func KeepEven(items []int) Kept {
	return Kept{floor.Keep(items, func(n int) bool { return n%2 == 0 }), items}
}

// KeepAndOverwrite keeps every item, writes over the result, and returns the
// old slice.
func KeepAndOverwrite(items []int) []int {
	clear(floor.Keep(items, func(int) bool { return true }))
	return items
}

func Pop(pile []string) Popped {
	pile = append([]string{}, pile...) // a pile that has been emptied is not nil
	item, ok := floor.Pop(&pile)
	return Popped{item, ok, pile}
}

func ByMonth(slots []floor.Slot) floor.Groups { return floor.ByMonth(slots) }
