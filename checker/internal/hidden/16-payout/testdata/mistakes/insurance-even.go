// Task 5: insurance pays 1:1. It pays twice the premium.
package payout

func Insurance(bet Money, dealerNatural bool) Money {
	if dealerNatural {
		return Premium(bet)
	}
	return -Premium(bet)
}
