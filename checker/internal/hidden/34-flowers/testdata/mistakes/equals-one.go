// Task 2: the result of & is compared with 1. Only card 0 gives 1: ask
// whether it is not 0.
package flowers

func (s Set) Has(c Card) bool {
	return s&(1<<c) == 1
}
