package matgo

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	scoring "hanpan/solutions/38-scoring"
	matgo "hanpan/solutions/40-matgo"
	rollout "hanpan/solutions/41-rollout"
)

// Trial is how a move did in the Monte Carlo bot's guesses.
type Trial struct {
	Move matgo.Move
	// Mean is its gain in points, and Lead how much more that is than the greedy
	// move's. The bot counts a lead only as far as it exceeds its Noise.
	Mean, Lead, Noise float64
}

// Trials plays the very guesses that rollout.Choose plays for a seed, which it
// keeps to itself. It returns a Trial for each legal move, or nil if ctx ends first.
func Trials(ctx context.Context, v matgo.View, guesses int, seed uint64) []Trial {
	moves := v.Legal()
	jobs := make(chan int)
	go rollout.Feed(ctx, guesses, jobs)
	played := rollout.Gather(jobs, runtime.GOMAXPROCS(0), func(job int) []int {
		guess := rollout.Guess(v, rand.New(rand.NewPCG(seed^uint64(v.Unseen), uint64(job))))
		gains := make([]int, len(moves))
		for i, m := range moves {
			gains[i] = rollout.Playout(guess, m)
		}
		return gains
	})
	if len(played) < guesses {
		return nil
	}
	usual, n := slices.Index(moves, matgo.Greedy(v)), float64(guesses)
	trials := make([]Trial, len(moves))
	for i, m := range moves {
		var sum, lead, squares int
		for _, gains := range played {
			difference := gains[i] - gains[usual]
			sum, lead, squares = sum+gains[i], lead+difference, squares+difference*difference
		}
		trials[i] = Trial{m, float64(sum) / n, float64(lead) / n, math.Sqrt(float64(squares)) / n}
	}
	return trials
}

// GreedyOrder returns the greedy bot's move, and then what it would choose
// if it lacked each card before. It is for the beginning of a turn.
func GreedyOrder(v matgo.View) []matgo.Move {
	var order []matgo.Move
	for len(v.Legal()) > 0 {
		m := matgo.Greedy(v)
		order = append(order, m)
		switch m.Kind {
		case matgo.Blank:
			v.Players[v.Seat].Blanks = 0
		case matgo.Bomb:
			v.Hand &^= flowers.OfMonth(m.Card.Month())
		default:
			v.Hand = v.Hand.Without(m.Card)
		}
	}
	return order
}

// GreedyReason says why the greedy bot makes the move that it does.
func GreedyReason(v matgo.View) lang.Message {
	m := matgo.Greedy(v)
	matches := v.Matches(m.Card)
	switch {
	case v.Phase == matgo.Deciding:
		return greedyGoReason(v, m)
	case m.Kind == matgo.Pick:
		return lang.With("Of the two, it values {card} at least as much as {other}. A card counts for more in a set that someone has begun.", games.Hwatu(m.Card), games.Hwatu(v.Choice(v.Pending).Without(m.Card)))
	case m.Kind == matgo.Blank:
		return "Nothing in its hand is worth playing, and a blank gives no card away."
	case m.Kind == matgo.Bomb:
		return "A bomb takes four cards, steals a pi and doubles a win. Only a bonus card comes before it."
	case m.Kind == matgo.Shake:
		return lang.With("No capture is worth more than doubling a win, and {card} is the cheapest of the three to give up.", games.Hwatu(m.Card))
	case flowers.Bonuses.Has(m.Card):
		return "A bonus card is free pi and costs no turn, so it always comes first."
	case matches == 0:
		return lang.With("Nothing matches, so it gives up the card that it values least: {card}.", games.Hwatu(m.Card))
	case matches.Len() == 3:
		return lang.With("{card} takes the whole stack. Nobody else can, but no pair on offer is worth more.", games.Hwatu(m.Card))
	case v.Unseen&flowers.OfMonth(m.Card.Month()) == 0:
		return lang.With("No card of this month is unseen, so {card} could wait, but nothing better is on offer.", games.Hwatu(m.Card))
	}
	return lang.With("{card} matches {matches}, the best capture on offer. It counts the floor's card twice, and does not look ahead.", games.Hwatu(m.Card), games.Hwatu(matches))
}

func greedyGoReason(v matgo.View, m matgo.Move) lang.Message {
	threat := scoring.Best(v.Captured[v.Seat.Other()]).Base()
	switch {
	case m.Kind == matgo.Go:
		return "The opponent has no points and two turns or more are left, so it says go, once."
	case v.Players[v.Seat].Goes > 0:
		return "It never says go twice."
	case threat > 0:
		return lang.With("It says go only if the opponent has no points, and the opponent has {points}.", threat)
	}
	return "It says go only with two turns or more left."
}
