// Task 4: only upper case is understood. That happens without strings.ToUpper, and also
// if its result is not used: it returns a new string, and leaves name as it was.
package cards

import "fmt"

func Parse(name string) (Card, error) {
	for _, card := range Deck() {
		if card.String() == name {
			return card, nil
		}
	}
	return 0, fmt.Errorf("%q is not a card", name)
}
