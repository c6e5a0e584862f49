package blackjack

import (
	"hanpan/internal/lang"
	decks "hanpan/solutions/08-decks"
	cards "hanpan/solutions/12-cards"
	duel "hanpan/solutions/14-duel"
	"hanpan/tui/internal/table"
)

var (
	ruleTakes   = table.Rule{Lesson: "11-twentyone", Func: "ComputerTakes"}
	ruleStandOn = table.Rule{Lesson: "14-duel", Func: "StandOn"}
	ruleSmart   = table.Rule{Lesson: "14-duel", Func: "Smart"}
)

// answer is what a bot of simple or duel said to another card, when it held so many.
type answer struct {
	cards int
	takes bool
	total string
	text  string
	rule  table.Rule
}

func simpleAnswer(hand []int, takes bool) answer {
	return answer{len(hand), takes, sumOf(decks.Sum(hand)), lang.Text("It draws while its sum is under 15, whatever the other side holds."), ruleTakes}
}

func standOnAnswer(hand []cards.Card, takes bool) answer {
	return answer{len(hand), takes, totalOf(hand), lang.Text("It draws until it has 17 or more, whatever the other side holds."), ruleStandOn}
}

func smartAnswer(mine, theirs []cards.Card, takes bool) answer {
	a := answer{cards: len(mine), takes: takes, total: totalOf(mine), rule: ruleSmart}
	switch score, against := duel.Score(mine), duel.Score(theirs); {
	case score < against:
		a.text = lang.Text("It is behind, {own} to {other}, so standing would lose.", score, against)
	case score > against:
		a.text = lang.Text("It is ahead, {own} to {other}, so standing wins.", score, against)
	default:
		unseen := duel.Unseen(mine, theirs)
		helpful := duel.Count(unseen, func(card cards.Card) bool { return duel.Score(duel.With(mine, card)) > score })
		a.text = lang.Text("It is level at {score}, and {helpful} of the {unseen} unseen cards would raise its score. It draws if more than half would.", score, helpful, len(unseen))
	}
	return a
}

// whyOf explains the last of a bot's answers in a round, and lists them all. hits and stands say who moved.
func whyOf(answers []answer, hits, stands string) (why table.Why) {
	for i, a := range answers {
		why.Move, why.Text, why.Rule = stands, a.text, a.rule
		row := table.WhyRow{Label: lang.Text("With {total}", a.total), Value: lang.Text("stand"), Chosen: i == len(answers)-1}
		if a.takes {
			why.Move, row.Value = hits, lang.Text("hit")
		}
		why.Rows = append(why.Rows, row)
	}
	return why
}

// Why implements table.Explainer.
func (g *headsUp) Why() table.Why {
	now := g.animation.Now()
	// An answer is told with the card that it brings.
	var told []answer
	for _, a := range g.round.answers() {
		if a.takes && a.cards < now.theirs || !a.takes && !g.animation.Busy() {
			told = append(told, a)
		}
	}
	if len(told) == 0 || g.seatMoved && len(told) <= g.answeredBefore {
		return whyOf(g.advised, lang.Text("The bot in your seat hits."), lang.Text("The bot in your seat stands."))
	}
	why := whyOf(told, lang.Text("The computer hits."), lang.Text("The computer stands."))
	if !now.revealed && !g.env.SeesAll() {
		return why.Hidden()
	}
	return why
}
