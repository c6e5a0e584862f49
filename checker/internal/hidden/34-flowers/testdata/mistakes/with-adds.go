// Task 2: With uses +, which carries into the next bit when the card is there
// already. Use |.
package flowers

func (s Set) With(c Card) Set {
	return s + 1<<c
}
