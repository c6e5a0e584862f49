package bots

import (
	"context"
	"slices"

	blackjack "hanpan/solutions/17-blackjack"
)

func (s *seat) blackjack(ctx context.Context, v blackjack.View, _ uint64) (blackjack.Move, error) {
	move, err := ask[blackjack.Move](ctx, s, v)
	if legal := offered(v); err == nil && !slices.Contains(legal, move) {
		err = illegal("It chose {move} with {hand} against {upcard}. The table allows: {legal}.", move, v.Hands[v.Active].Cards, v.Dealer[0], legal)
	}
	return move, err
}

// offered lists the moves that a view says are allowed.
func offered(v blackjack.View) []blackjack.Move {
	if v.Phase == blackjack.Insuring {
		return []blackjack.Move{blackjack.Insure, blackjack.Decline}
	}
	refused := map[blackjack.Move]bool{blackjack.Double: !v.Turn.CanDouble, blackjack.Split: !v.Turn.CanSplit, blackjack.Surrender: !v.Turn.CanSurrender}
	moves := []blackjack.Move{blackjack.Hit, blackjack.Stand, blackjack.Double, blackjack.Split, blackjack.Surrender}
	return slices.DeleteFunc(moves, func(m blackjack.Move) bool { return refused[m] })
}
