package figures

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	matgo "hanpan/solutions/40-matgo"
	rollout "hanpan/solutions/41-rollout"
)

// rolloutCards is how many cards the bot has to choose from.
const rolloutCards = 5

// Trial is what one move has gained in the guesses so far.
type Trial struct {
	Move matgo.Move
	// Gains holds the points won in each guess.
	Gains []int
}

// Mean returns the mean gain, and how far off it may be: two standard errors.
func (t Trial) Mean() (mean, noise float64) {
	var sum, squares float64
	for _, gain := range t.Gains {
		sum, squares = sum+float64(gain), squares+float64(gain*gain)
	}
	n := float64(len(t.Gains))
	return sum / n, 2 * math.Sqrt(max(squares-sum*sum/n, 0)/max(n-1, 1)/n)
}

// Rollouts is a frame of lesson 41: every card has been played out in the same guesses.
type Rollouts struct {
	View    matgo.View
	Trials  []Trial
	Guesses int
	// Guessed is the opponent's hand in the latest guess.
	Guessed flowers.Set
	// Usual is the greedy bot's move. Chosen is the rollout bot's, in the last frame.
	Usual, Chosen matgo.Move
}

func rolloutFigure() Figure {
	return Figure{
		Lesson: "41-rollout", Func: "Playout", Title: "Rollouts",
		Question: "Which card is best? Guess the hidden cards, play each one out, and repeat.",
		Grow:     growRollouts,
	}
}

// midRound plays greedily until a seat has a plain choice of cards, with more than one capture among them.
func midRound(r *rand.Rand) (matgo.View, error) {
	for {
		g := matgo.Start(dealing.New(dealing.Classic, 0, dealing.Shuffled(r)), 1)
		for g.Phase != matgo.Over {
			v := g.View(g.Turn)
			if v.Phase == matgo.Playing && v.Hand.Len() == rolloutCards && len(v.Legal()) == rolloutCards && isOpenChoice(v) && isAhead(v, r) {
				return v, nil
			}
			if _, err := g.Play(matgo.Greedy(v)); err != nil {
				return v, err
			}
		}
	}
}

func isOpenChoice(v matgo.View) bool {
	months, captures := map[int]bool{}, 0
	for card := range v.Hand.All() {
		months[card.Month()] = true
		if v.Matches(card) != 0 {
			captures++
		}
	}
	return len(months) == rolloutCards && captures > 1 && v.Hand&flowers.Bonuses == 0
}

// isAhead keeps to positions whose best bar is likely to point up.
func isAhead(v matgo.View, r *rand.Rand) bool {
	total := 0
	for range 20 {
		total += rollout.Playout(rollout.Guess(v, r), matgo.Greedy(v))
	}
	return total > 100
}

func growRollouts(seed uint64, show func(Frame) bool) error {
	v, err := midRound(games.Rand(seed))
	if err != nil {
		return err
	}
	f := Rollouts{View: v, Usual: matgo.Greedy(v)}
	for _, move := range v.Legal() {
		f.Trials = append(f.Trials, Trial{Move: move})
	}
	for _, goal := range milestones(1, rollout.Guesses, 1.12) {
		f.Trials = slices.Clone(f.Trials)
		for ; f.Guesses < goal; f.Guesses++ {
			// These are the guesses that rollout.Choose makes.
			g := rollout.Guess(v, rand.New(rand.NewPCG(seed^uint64(v.Unseen), uint64(f.Guesses))))
			f.Guessed = g.Hands[v.Seat.Other()]
			for i, t := range f.Trials {
				f.Trials[i].Gains = append(slices.Clip(t.Gains), rollout.Playout(g, t.Move))
			}
		}
		if goal == rollout.Guesses {
			f.Chosen = rollout.Choose(context.Background(), v, goal, seed)
		}
		if !show(f) {
			break
		}
	}
	return nil
}

// Best returns the move with the highest mean.
func (f Rollouts) Best() matgo.Move {
	best, most := f.Usual, math.Inf(-1)
	for _, t := range f.Trials {
		if mean, _ := t.Mean(); mean > most || mean == most && t.Move == f.Usual {
			best, most = t.Move, mean
		}
	}
	return best
}

// Caption implements Frame.
func (f Rollouts) Caption() string {
	switch best := f.Best(); {
	case f.Guesses < rollout.Guesses:
		return lang.Text("Guess {guess} of {guesses}: every card meets the same guess, and two greedy bots finish the round. {best} has the best mean so far.", f.Guesses, rollout.Guesses, games.Hwatu(best.Card))
	case f.Chosen != best:
		return lang.Text("After {guesses} guesses the bot plays {card}. {best} has the best mean, but a lead over the greedy bot's card counts only as far as it exceeds its noise.", f.Guesses, games.Hwatu(f.Chosen.Card), games.Hwatu(best.Card))
	case f.Chosen != f.Usual:
		return lang.Text("After {guesses} guesses the bot plays {card}, which has the best mean. The greedy bot, which does not look ahead, would play {usual}.", f.Guesses, games.Hwatu(f.Chosen.Card), games.Hwatu(f.Usual.Card))
	}
	return lang.Text("After {guesses} guesses the bot plays {card}, which has the best mean. Here the greedy bot would play the same.", f.Guesses, games.Hwatu(f.Chosen.Card))
}

// Text implements Frame.
func (f Rollouts) Text() string {
	var b strings.Builder
	b.WriteString(lang.Text("Floor: {floor}\nHand:  {hand}\n\nMean points won, after so many guesses:\ncard", games.Hwatu(f.View.Floor), games.Hwatu(f.View.Hand)))
	b.WriteString("  ")
	stages := append(slices.DeleteFunc([]int{1, 5, 20, 50}, func(n int) bool { return n >= f.Guesses }), f.Guesses)
	for _, n := range stages {
		fmt.Fprintf(&b, "%8d", n)
	}
	b.WriteString("     +/-\n")
	for _, t := range f.Trials {
		b.WriteString(lang.Text("{card:-6s}", games.Hwatu(t.Move.Card)))
		for _, n := range stages {
			mean, _ := Trial{Gains: t.Gains[:n]}.Mean()
			fmt.Fprintf(&b, "%+8.1f", mean)
		}
		_, noise := t.Mean()
		fmt.Fprintf(&b, "%8.1f\n", noise)
	}
	return b.String()
}
