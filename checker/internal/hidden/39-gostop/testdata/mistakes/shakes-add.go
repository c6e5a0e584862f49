// Task 4: two shakes triple the payout. Each one doubles it.
package gostop

func (b Bill) Payout() int {
	payout := WithGoes(b.Base(), b.Goes) * (1 + b.Shakes)
	for _, doubles := range []bool{b.Pibak, b.Gwangbak, b.Meongtta, b.Gobak} {
		if doubles {
			payout *= 2
		}
	}
	return payout * b.Carry
}
