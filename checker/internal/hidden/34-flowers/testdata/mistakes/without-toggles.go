// Task 2: Without flips the bit, and so adds a card that was not there. Use
// &^, not ^.
package flowers

func (s Set) Without(c Card) Set {
	return s ^ (1 << c)
}
