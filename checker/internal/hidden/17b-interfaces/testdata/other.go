// The methods in another order, a shift, and the losses found from positions.
package interfaces

type bettor interface {
	Bet(int) int
	Name() (name string)
}

func (d Doubler) Bet(losses int) int { return d.First << losses }

func Gain(b bettor, rounds []bool) (gain int) {
	lastWin := -1
	for i, won := range rounds {
		bet := b.Bet(i - lastWin - 1)
		gain -= bet
		if won {
			gain, lastWin = gain+2*bet, i
		}
	}
	return gain
}

func Better(first, second bettor, rounds []bool) string {
	best := second
	if Gain(first, rounds) >= Gain(second, rounds) {
		best = first
	}
	return best.Name()
}
