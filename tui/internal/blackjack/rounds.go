package blackjack

import (
	"hanpan/internal/games"
	decks "hanpan/solutions/08-decks"
	twentyone "hanpan/solutions/11-twentyone"
	duel "hanpan/solutions/14-duel"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/table"
)

// round is a round of simple or of duel. In an order of cards, true is the computer.
type round interface {
	state() state
	// totals describes the first so many cards of each hand.
	totals(mine, theirs int) (string, string)
	dealOrder() []bool
	play(twentyone.Move) (order []bool, err error)
	advice() twentyone.Move
	rule(progress) table.Rule
}

type state struct {
	mine, theirs []cardart.Card
	over         bool
	outcome      twentyone.Outcome
	// drawsOpenly means that the computer turns its hand over before it draws.
	drawsOpenly bool
	motto       string
}

func hitIf(take bool) twentyone.Move {
	if take {
		return twentyone.Hit
	}
	return twentyone.Stand
}

type simpleRound struct{ *twentyone.Game }

func simpleRounds(s games.Setup) func() round {
	r := s.Rand()
	return func() round { return simpleRound{twentyone.Shuffled(r)} }
}

func numbers(hand []int) []cardart.Card {
	var all []cardart.Card
	for _, n := range hand {
		all = append(all, cardart.Number(n))
	}
	return all
}

func (r simpleRound) state() state {
	v := r.OpenView()
	return state{mine: numbers(v.Player), theirs: numbers(v.Computer), over: v.Over, outcome: v.Outcome, motto: "DRAW IN TURN · OVER 21 LOSES AT ONCE"}
}

func (r simpleRound) totals(mine, theirs int) (string, string) {
	v := r.OpenView()
	return sumOf(decks.Sum(v.Player[:mine])), sumOf(decks.Sum(v.Computer[:theirs]))
}

func (simpleRound) dealOrder() []bool { return []bool{false, true, false, true} }

func (r simpleRound) play(m twentyone.Move) (order []bool, err error) {
	events, err := r.Play(m)
	for _, e := range events {
		order = append(order, e.ToComputer)
	}
	return order, err
}

func (r simpleRound) advice() twentyone.Move { return hitIf(twentyone.ComputerTakes(r.View().Player)) }

func (simpleRound) rule(p progress) table.Rule {
	if p.over {
		return table.Rule{Lesson: "11-twentyone", Func: "Judge"}
	}
	return table.Rule{Lesson: "11-twentyone", Func: "ComputerTakes"}
}

type duelRound struct {
	*duel.Game
	smart bool
}

func duelRounds(s games.Setup) func() round {
	r, smart := s.Rand(), s.Level == games.Hard
	return func() round { return duelRound{duel.Shuffled(r, duel.Computer(smart)), smart} }
}

func (r duelRound) state() state {
	v := r.OpenView()
	return state{mine: faces(v.Player), theirs: faces(v.Computer), over: v.Over, outcome: v.Outcome, drawsOpenly: true, motto: "THE COMPUTER DRAWS LAST · A BUST SCORES 0"}
}

func (r duelRound) totals(mine, theirs int) (string, string) {
	v := r.OpenView()
	return totalOf(v.Player[:mine]), totalOf(v.Computer[:theirs])
}

func (duelRound) dealOrder() []bool { return []bool{false, false, true, true} }

func (r duelRound) play(m twentyone.Move) (order []bool, err error) {
	events, err := r.Play(m)
	for _, e := range events {
		order = append(order, e.ToComputer)
	}
	return order, err
}

func (r duelRound) advice() twentyone.Move { return hitIf(duel.StandOn(17)(r.View().Player, nil)) }

func (r duelRound) rule(p progress) table.Rule {
	switch {
	case p.over:
		return table.Rule{Lesson: "14-duel", Func: "Judge"}
	case p.revealed && r.smart:
		return table.Rule{Lesson: "14-duel", Func: "Smart"}
	case p.revealed:
		return table.Rule{Lesson: "14-duel", Func: "StandOn"}
	}
	return table.Rule{Lesson: "13-totals", Func: "Total"}
}
