// Task 5: the errors are compared with ==, which sees only the wrapper. Use errors.Is.
package blackjack

func ShortOfChips(err error) bool { return err == ErrNoChips }
