package matgo

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"hanpan/internal/games"
	referee "hanpan/internal/games/matgo"
	matgo "hanpan/solutions/40-matgo"
	rollout "hanpan/solutions/41-rollout"
	"hanpan/tui/internal/table"
)

type decision = table.Decision[matgo.Move]

// The code of the two bots.
var (
	greedyRule     = table.Rule{Lesson: "40-matgo", Func: "Greedy"}
	monteCarloRule = table.Rule{Lesson: "41-rollout", Func: "Choose"}
)

// Computer returns the bot of the setup's level.
func Computer(s games.Setup) Bot {
	return func(ctx context.Context, v matgo.View) (decision, error) {
		// Started before the bot's own deadline, this one cannot outlast it.
		inTime, cancel := context.WithTimeout(ctx, rollout.Deadline)
		defer cancel()
		move := referee.Opponent(ctx, s)(v)
		why := table.Why{Rule: monteCarloRule}
		if s.Level == games.Easy {
			why.Rule = greedyRule
		}
		switch {
		case len(v.Legal()) == 1:
			why.Text = "It had no other move."
		case s.Level == games.Easy:
			why.Text, why.Rows = referee.GreedyReason(v).String(), greedyRows(v)
		case inTime.Err() != nil:
			why.Text = "Its time ran out, so it went by the guesses that it had finished."
		default:
			if trials := referee.Trials(ctx, v, rollout.Guesses, s.Seed); trials != nil {
				why.Text, why.Rows = trialWords(trials, move, matgo.Greedy(v)), trialRows(trials, move)
			}
		}
		return decision{Move: move, Why: why}, ctx.Err()
	}
}

// scripted returns a bot that makes a scene's move, and says so if bot would make another.
func scripted(bot Bot, move matgo.Move) Bot {
	return func(ctx context.Context, v matgo.View) (decision, error) {
		d, err := bot(ctx, v)
		if d.Move.String() != move.String() {
			d.Why.Text = fmt.Sprintf("The scene calls for it. The bot itself would choose: %v.", d.Move) + "\n" + d.Why.Text
		}
		d.Move = move
		return d, err
	}
}

func greedyRows(v matgo.View) (rows []table.WhyRow) {
	if v.Phase != matgo.Playing {
		return nil
	}
	for i, m := range referee.GreedyOrder(v) {
		row := table.WhyRow{Label: fmt.Sprintf("%2d. %v", i+1, m), Chosen: i == 0}
		switch matches := v.Matches(m.Card); {
		case m.Kind == matgo.Blank || matches == 0:
		case matches.Len() == 3:
			row.Value = "takes a stack"
		default:
			row.Value = fmt.Sprintf("on %v", matches)
		}
		rows = append(rows, row)
	}
	return rows
}

// trialWords explains the choice, which is not always the highest mean.
func trialWords(trials []referee.Trial, chosen, greedy matgo.Move) string {
	made := trials[slices.IndexFunc(trials, func(t referee.Trial) bool { return t.Move == chosen })]
	top := slices.MaxFunc(trials, func(a, b referee.Trial) int { return cmp.Compare(a.Mean, b.Mean) })
	heading := fmt.Sprintf("Mean points won in %d guesses at the unseen cards.", rollout.Guesses)
	switch {
	case chosen != greedy && made.Mean < top.Mean:
		return heading + " " + fmt.Sprintf("Its lead over the greedy move (%v) is the surest: %.1f, with a noise of %.1f.", greedy, made.Lead, made.Noise)
	case chosen != greedy:
		return heading + " " + fmt.Sprintf("It leads the greedy move (%v) by %.1f, more than the noise of %.1f.", greedy, made.Lead, made.Noise)
	case made.Mean < top.Mean:
		return heading + " " + fmt.Sprintf("It keeps to the greedy move: the best lead, %.1f, is within its noise of %.1f.", top.Lead, top.Noise)
	}
	return heading + " No move does better than the greedy one."
}

// trialRows lists the moves by their means. The two single pi of a month are one row.
func trialRows(trials []referee.Trial, chosen matgo.Move) (rows []table.WhyRow) {
	trials = slices.SortedStableFunc(slices.Values(trials), func(a, b referee.Trial) int { return cmp.Compare(b.Mean, a.Mean) })
	// Bars start at no gain, or at the worst loss.
	low, high := min(0, trials[len(trials)-1].Mean), trials[0].Mean
	listed := map[string]bool{}
	for _, t := range trials {
		label := t.Move.String()
		if listed[label] || label == chosen.String() && t.Move != chosen {
			continue
		}
		listed[label] = true
		row := table.WhyRow{Label: label, Value: fmt.Sprintf("%+.1f", t.Mean), Chosen: t.Move == chosen}
		if high > low {
			row.Bar = (t.Mean - low) / (high - low)
		}
		rows = append(rows, row)
	}
	return rows
}

func moveWords(name string, m matgo.Move) string {
	switch m.Kind {
	case matgo.Shake:
		return fmt.Sprintf("%s shakes, and plays %v.", name, m.Card)
	case matgo.Bomb:
		return fmt.Sprintf("%s bombs month %d.", name, m.Card.Month())
	case matgo.Pick:
		return fmt.Sprintf("%s picks %v.", name, m.Card)
	case matgo.Blank:
		return fmt.Sprintf("%s spends a blank.", name)
	case matgo.Go:
		return fmt.Sprintf("%s says go.", name)
	case matgo.Stop:
		return fmt.Sprintf("%s says stop.", name)
	}
	return fmt.Sprintf("%s plays %v.", name, m.Card)
}

// Why implements table.Explainer.
func (g *game) Why() table.Why {
	if len(g.whys) == 0 {
		return table.Why{}
	}
	why := g.whys[len(g.whys)-1-g.whyBack]
	if g.env.SeesAll() || g.animation.Now().Phase == matgo.Over || why.Rule.Mine {
		return why
	}
	return why.Hidden()
}

// earlierWhyKeys lets a person read, once the round is over, the reasons that were hidden during it.
func (g *game) earlierWhyKeys() []table.Key {
	if g.env.Demo || len(g.whys) < 2 || g.animation.Now().Phase != matgo.Over {
		return nil
	}
	back := func(by int) func() {
		return func() { g.whyBack = max(0, min(g.whyBack+by, len(g.whys)-1)) }
	}
	const help = "earlier whys"
	return []table.Key{{Name: table.Up, Help: help, Aside: true, Do: back(1)}, {Name: table.Down, Help: help, Aside: true, Do: back(-1)}}
}
