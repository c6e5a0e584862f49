package matgo

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"hanpan/internal/games"
	referee "hanpan/internal/games/matgo"
	"hanpan/internal/lang"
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
			why.Text = lang.Text("It had no other move.")
		case s.Level == games.Easy:
			why.Text, why.Rows = referee.GreedyReason(v).String(), greedyRows(v)
		case inTime.Err() != nil:
			why.Text = lang.Text("Its time ran out, so it went by the guesses that it had finished.")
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
			d.Why.Text = lang.Text("The scene calls for it. The bot itself would choose: {move}.", referee.MoveName(d.Move)) + "\n" + d.Why.Text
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
		row := table.WhyRow{Label: fmt.Sprintf("%2d. %v", i+1, referee.MoveName(m)), Chosen: i == 0}
		switch matches := v.Matches(m.Card); {
		case m.Kind == matgo.Blank || matches == 0:
		case matches.Len() == 3:
			row.Value = lang.Text("takes a stack")
		default:
			row.Value = lang.Text("on {cards}", games.Hwatu(matches))
		}
		rows = append(rows, row)
	}
	return rows
}

// trialWords explains the choice, which is not always the highest mean.
func trialWords(trials []referee.Trial, chosen, greedy matgo.Move) string {
	made := trials[slices.IndexFunc(trials, func(t referee.Trial) bool { return t.Move == chosen })]
	top := slices.MaxFunc(trials, func(a, b referee.Trial) int { return cmp.Compare(a.Mean, b.Mean) })
	heading := lang.Text("Mean points won in {guesses} guesses at the unseen cards.", rollout.Guesses)
	switch {
	case chosen != greedy && made.Mean < top.Mean:
		return heading + " " + lang.Text("Its lead over the greedy move ({move}) is the surest: {lead:.1f}, with a noise of {noise:.1f}.", referee.MoveName(greedy), made.Lead, made.Noise)
	case chosen != greedy:
		return heading + " " + lang.Text("It leads the greedy move ({move}) by {lead:.1f}, more than the noise of {noise:.1f}.", referee.MoveName(greedy), made.Lead, made.Noise)
	case made.Mean < top.Mean:
		return heading + " " + lang.Text("It keeps to the greedy move: the best lead, {lead:.1f}, is within its noise of {noise:.1f}.", top.Lead, top.Noise)
	}
	return heading + " " + lang.Text("No move does better than the greedy one.")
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
		row := table.WhyRow{Label: referee.MoveName(t.Move).String(), Value: fmt.Sprintf("%+.1f", t.Mean), Chosen: t.Move == chosen}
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
		return lang.Text("{name} shakes, and plays {card}.", name, games.Hwatu(m.Card))
	case matgo.Bomb:
		return lang.Text("{name} bombs month {month}.", name, m.Card.Month())
	case matgo.Pick:
		return lang.Text("{name} picks {card}.", name, games.Hwatu(m.Card))
	case matgo.Blank:
		return lang.Text("{name} spends a blank.", name)
	case matgo.Go:
		return lang.Text("{name} says go.", name)
	case matgo.Stop:
		return lang.Text("{name} says stop.", name)
	}
	return lang.Text("{name} plays {card}.", name, games.Hwatu(m.Card))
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
	help := lang.Message("earlier whys")
	return []table.Key{{Name: table.Up, Help: help, Aside: true, Do: back(1)}, {Name: table.Down, Help: help, Aside: true, Do: back(-1)}}
}
