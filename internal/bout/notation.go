package bout

import (
	"context"
	"errors"
	"fmt"

	"hanpan/checker/bots"
	blackjack "hanpan/solutions/17-blackjack"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
	grid "hanpan/solutions/26-grid"
	omok "hanpan/solutions/28-omok"
	renju "hanpan/solutions/29-renju"
	matgo "hanpan/solutions/40-matgo"
)

var errNoMoreMoves = errors.New("the moves end before the game does")

// Script returns a bot that makes the written move which next returns, for
// whichever seat. It fails if there is none.
func Script(next func() (move string, ok bool)) bots.Bot {
	return bots.Bot{
		Blackjack: reading(next, readBlackjack),
		Seotda: reading(next, func(text string, _ equity.View) (betting.Action, error) {
			return betting.Action(text), nil
		}),
		Omok: reading(next, func(text string, v renju.View) (grid.Point, error) {
			return omok.ParseName(text, len(v.Board))
		}),
		Matgo: reading(next, readMatgo),
	}
}

func reading[View, Move any](next func() (string, bool), read func(string, View) (Move, error)) bots.Func[View, Move] {
	return func(_ context.Context, v View, _ uint64) (none Move, _ error) {
		if text, ok := next(); ok {
			return read(text, v)
		}
		return none, errNoMoreMoves
	}
}

func readBlackjack(text string, _ blackjack.View) (blackjack.Move, error) {
	for m := blackjack.Hit; m <= blackjack.Decline; m++ {
		if m.String() == text {
			return m, nil
		}
	}
	return 0, fmt.Errorf("%q is no move of blackjack", text)
}

func writeAction(a betting.Action) string { return string(a) }

func pointWriter(size int) func(grid.Point) string {
	return func(p grid.Point) string { return omok.Name(p, size) }
}

// writeMatgo gives a card by its id, since the two pi of a month share a name.
func writeMatgo(m matgo.Move) string { return fmt.Sprintf("%s %d", m.Kind, m.Card) }

func readMatgo(text string, v matgo.View) (matgo.Move, error) {
	for _, m := range v.Legal() {
		if writeMatgo(m) == text {
			return m, nil
		}
	}
	return matgo.Move{}, fmt.Errorf("%q is not a legal move", text)
}
