// Given: two simple bots.

package matgo

import (
	"math"
	"math/rand/v2"

	flowers "hanpan/solutions/34-flowers"
	scoring "hanpan/solutions/38-scoring"
)

// Bot chooses a legal move. It is called only on its own turn.
type Bot func(View) Move

// Random returns a bot that makes any legal move.
func Random(r *rand.Rand) Bot {
	return func(v View) Move {
		moves := v.Legal()
		return moves[r.IntN(len(moves))]
	}
}

// Greedy takes the best cards on offer now, and otherwise gives up its worst.
// It says go once at most, when the opponent has no points and turns are left.
func Greedy(v View) Move {
	if v.Phase == Deciding {
		threat := scoring.Best(v.Captured[v.Seat.Other()]).Base()
		if me := v.Players[v.Seat]; threat == 0 && me.Goes == 0 && me.Turns <= TurnsEach-2 {
			return Move{Kind: Go}
		}
		return Move{Kind: Stop}
	}
	var best Move
	most := math.MinInt
	for _, m := range v.Legal() {
		if appeal := v.appeal(m); appeal > most {
			best, most = m, appeal
		}
	}
	return best
}

// appeal guesses how good a move is, without looking ahead.
func (v *View) appeal(m Move) int {
	switch {
	case m.Kind == Blank:
		return 0
	case m.Kind == Pick:
		return v.worth(m.Card)
	case m.Kind == Bomb:
		return 50
	case m.Kind == Shake:
		return 4 - v.worth(m.Card)
	case flowers.Bonuses.Has(m.Card):
		return 100
	}
	matches := v.Matches(m.Card)
	switch matches.Len() {
	case 0:
		return -v.worth(m.Card)
	case 3:
		return 12 // nobody else can take the stack, so better pairs go first
	}
	prize := 0
	for c := range matches.All() {
		prize = max(prize, v.worth(c))
	}
	if v.Unseen&flowers.OfMonth(m.Card.Month()) == 0 {
		return 1 // this pair can wait, too
	}
	return 2*prize + v.worth(m.Card)
}

// worth guesses what a card is worth, more so in a set that someone has begun.
func (v *View) worth(c flowers.Card) int {
	for _, set := range [...]flowers.Set{scoring.Godori, scoring.Hongdan, scoring.Chodan, scoring.Cheongdan} {
		mine, theirs := v.Captured[v.Seat]&set, v.Captured[v.Seat.Other()]&set
		if set.Has(c) && (mine == 0 || theirs == 0) {
			return 4 + 3*(mine|theirs).Len()
		}
	}
	switch {
	case c == flowers.Cup, flowers.Ssangpis.Has(c):
		return 7
	case flowers.Gwangs.Has(c):
		return 6
	case flowers.Singles.Has(c):
		return 3
	}
	return 2
}
