package seotda

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"hanpan/internal/lang"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

// reason is why a bot made one move of this deal.
type reason struct {
	table.Why
	// chance is set for the solution's bot.
	chance string
}

// Why implements table.Explainer.
func (t *full) Why() table.Why {
	if len(t.reasons) == 0 {
		return table.Why{}
	}
	last, earlier := t.reasons[len(t.reasons)-1], t.reasons[:len(t.reasons)-1]
	if last.chance != "" && t.scene.verdict == nil && !t.env.SeesAll() {
		return last.Hidden()
	}
	if len(earlier) > 0 && (t.scene.verdict != nil || t.env.SeesAll()) {
		last.Draw = func(c paint.Canvas) { drawEarlier(c, earlier) }
	}
	return last.Why
}

func drawEarlier(c paint.Canvas, earlier []reason) {
	if c.H < 2 {
		return
	}
	c.Text(0, 0, lang.Text("Earlier moves, and their chances"), c.Theme.Dim)
	for i, r := range slices.Backward(earlier) {
		c.Text(0, len(earlier)-i, r.Move, c.Theme.Text)
		c.Right(len(earlier)-i, r.chance, c.Theme.Text)
	}
}

// highestLuck gives the highest number every time, with which the bot never bluffs.
type highestLuck struct{}

func (highestLuck) Uint64() uint64 { return math.MaxUint64 }

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

// explain returns the figures from which equity.Choose made a move.
func explain(v equity.View, move betting.Action) reason {
	r := v.Round
	chance := equity.Chance(v.Cards, v.Rivals()+r.Raises)
	why := table.Why{Rule: ruleBot, Rows: []table.WhyRow{
		{Label: lang.Text("It holds"), Value: holding(v.Cards)},
		{Label: lang.Text("Chance{#seotda}"), Value: percent(chance), Bar: chance},
	}}
	if r.High() == 0 {
		fair := 1 / float64(len(r.StillIn()))
		why.Rows = append(why.Rows, table.WhyRow{Label: lang.Text("Fair share"), Value: percent(fair), Bar: fair})
	} else {
		cost := r.Cost(betting.Call)
		price := equity.PotOdds(cost, r.Pot)
		why.Rows = append(why.Rows, table.WhyRow{Label: lang.Text("Price of a call"), Value: percent(price), Bar: price},
			table.WhyRow{Label: lang.Text("Call / pot after it"), Value: fmt.Sprintf("%d / %d", cost, r.Pot+cost)})
	}
	why.Rows = append(why.Rows, table.WhyRow{Label: lang.Text("Rivals"), Value: strconv.Itoa(v.Rivals())},
		table.WhyRow{Label: lang.Text("Raises, counted as rivals"), Value: strconv.Itoa(r.Raises)})

	switch {
	case move == betting.Check:
		why.Text = lang.Text("Its chance is not well above a fair share, and a check is free.")
	case move == betting.Call:
		why.Text = lang.Text("Its chance is above the price of a call, so calling pays in the long run.")
	case move == betting.Die:
		why.Text = lang.Text("Its chance is not above the price of a call, so it gives the hand up.")
	case r.High() > 0:
		why.Text = lang.Text("Its chance is high enough to raise. The size is random, and tells nothing.")
	case equity.Choose(v, rand.New(highestLuck{})) == betting.Check:
		why.Text = lang.Text("A bluff: its chance is too low to open, but now and then it bets anyway.")
	default:
		why.Text = lang.Text("Its chance is well above a fair share, so it opens. The size is random.")
	}
	return reason{why, percent(chance)}
}
