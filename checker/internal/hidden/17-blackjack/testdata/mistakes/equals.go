// Task 5: ErrNoChips is found only when it is not wrapped. That happens with ==, and also
// if errors.Is gets its arguments the wrong way round: the error to look inside comes
// first.
package blackjack

func ShortOfChips(err error) bool { return err == ErrNoChips }
