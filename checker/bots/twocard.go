package bots

import (
	"context"

	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
)

func (s *seat) twoCard(ctx context.Context, d hands.Deal, _ uint64) (compare.Result, error) {
	n := [4]int{d.Player[0], d.Player[1], d.Computer[0], d.Computer[1]}
	result, err := ask[compare.Result](ctx, s, n)
	if err == nil && (result < compare.Draw || result > compare.ComputerWins) {
		err = illegal("Judge({a}, {b}, {c}, {d}) returned {result}, which is none of Draw, PlayerWins and ComputerWins.", n[0], n[1], n[2], n[3], result)
	}
	return result, err
}
