// Task 4: only upper case is understood. Put the name in upper case before you compare it.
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
