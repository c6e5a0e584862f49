package figures

import (
	"fmt"
	"slices"
	"strings"

	"hanpan/internal/games"
	"hanpan/internal/games/seotda"
	"hanpan/internal/lang"
	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
	equity "hanpan/solutions/24-equity"
)

// RivalHands is the number of hands that can be made of the 18 cards that are left.
const RivalHands = 18 * 17 / 2

// ranksOnShow has a hand of each rank that the figure rates, with the four powers last.
var ranksOnShow = []string{
	"3G 8G", "10Y 10T", "1G 1T", "1T 2T", "4T 6T", "4T 5T", "3T 5T", "2T 5T", "2T 3T", "6T 7T", "5T 6T", "2T 8Y",
	"4Y 9Y", "4T 9T", "4Y 7Y", "3G 7Y",
}

// Rating is how a hand has done against the rival hands that have been tried.
type Rating struct {
	Hand showdown.Hand
	// Outcomes starts with the weakest rival.
	Outcomes []Outcome
}

// Name returns the hand's rank in words.
func (r Rating) Name() lang.Message { return seotda.HandName(r.Hand) }

// Count returns how many rivals gave that outcome.
func (r Rating) Count(o Outcome) (n int) {
	for _, outcome := range r.Outcomes {
		if outcome == o {
			n++
		}
	}
	return n
}

// Done reports whether every rival has been tried.
func (r Rating) Done() bool { return len(r.Outcomes) == RivalHands }

// Share returns the share of the pot that has been earned so far, and so in the end the hand's equity.
func (r Rating) Share() float64 {
	if r.Done() {
		return equity.Equity(r.Hand)
	}
	return (float64(r.Count(Win)) + float64(r.Count(Even))/2) / RivalHands
}

// Chances is a frame of lesson 24. The hands before At have been rated, and that one is under way.
type Chances struct {
	Ratings []Rating
	At      int
}

func chancesFigure() Figure {
	return Figure{
		Lesson: "24-equity", Func: "Equity", Title: "Seotda's chances",
		Question: "What share of the pot is a hand worth? Play it against every rival hand.",
		Grow:     growChances,
	}
}

func growChances(seed uint64, show func(Frame) bool) error {
	const perFrame = RivalHands / 3
	r, all := games.Rand(seed), slices.Collect(equity.Hands(hwatu.Deck()))
	var c Chances
	for _, example := range showdown.HandsOf(ranksOnShow...) {
		alike := slices.DeleteFunc(slices.Clone(all), func(h showdown.Hand) bool { return showdown.Name(h) != showdown.Name(example) })
		c.Ratings = append(c.Ratings, Rating{Hand: alike[r.IntN(len(alike))]})
	}
	for c.At = range c.Ratings {
		outcomes := outcomesOf(c.Ratings[c.At].Hand)
		for tried := perFrame; tried <= len(outcomes); tried += perFrame {
			c.Ratings = slices.Clone(c.Ratings)
			c.Ratings[c.At].Outcomes = outcomes[:tried]
			if !show(c) {
				return nil
			}
		}
	}
	return nil
}

func outcomesOf(mine showdown.Hand) []Outcome {
	var outcomes []Outcome
	for _, theirs := range slices.Backward(showdown.ByScore(slices.Collect(equity.Hands(hwatu.Without(mine[:]))))) {
		switch verdict := showdown.Judge([]showdown.Hand{mine, theirs}); {
		case verdict.Result != showdown.Win:
			outcomes = append(outcomes, Even)
		case verdict.Winners[0] == 0:
			outcomes = append(outcomes, Win)
		default:
			outcomes = append(outcomes, Loss)
		}
	}
	return outcomes
}

// Caption implements Frame.
func (c Chances) Caption() string {
	r := c.Ratings[c.At]
	if !r.Done() {
		return lang.Text("{cards}, {rank}, has met {met} of the {all} hands that a rival can hold.", games.Hwatu(r.Hand), r.Name(), len(r.Outcomes), RivalHands)
	}
	return lang.Text("{cards}, {rank}, wins {wins}, ties or replays {ties} and loses {losses}. A tie or a replay counts half, so its share is ({wins} + {ties}/2) / {all} = {share:.1f}%.",
		games.Hwatu(r.Hand), r.Name(), r.Count(Win), r.Count(Even), r.Count(Loss), RivalHands, 100*r.Share())
}

// Text implements Frame.
func (c Chances) Text() string {
	var b strings.Builder
	fmt.Fprintln(&b, lang.Text("hand                          wins even loses  share"))
	for _, r := range c.Ratings[:c.At+1] {
		line := lang.Text("{cards:-9v} {rank:-19s} {wins:4d} {ties:4d} {losses:5d} {share:5.1f}% {bar}", games.Hwatu(r.Hand), r.Name(), r.Count(Win), r.Count(Even), r.Count(Loss), 100*r.Share(), bar(r.Share(), 26))
		fmt.Fprintln(&b, strings.TrimSpace(line))
	}
	return b.String()
}
