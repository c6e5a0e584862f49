package blackjack

import (
	"hanpan/internal/games"
	"hanpan/internal/lang"
	decks "hanpan/solutions/08-decks"
	twentyone "hanpan/solutions/11-twentyone"
	cards "hanpan/solutions/12-cards"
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
	// advice is a bot's answer in the person's seat, and answers are the computer's so far.
	advice() answer
	answers() []answer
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

type simpleRound struct {
	*twentyone.Game
	said *[]answer
}

func simpleRounds(s games.Setup) func() round {
	r := s.Rand()
	return func() round { return simpleRound{twentyone.Shuffled(r), new([]answer)} }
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
	return state{mine: numbers(v.Player), theirs: numbers(v.Computer), over: v.Over, outcome: v.Outcome, motto: lang.Text("DRAW IN TURN · OVER 21 LOSES AT ONCE")}
}

func (r simpleRound) totals(mine, theirs int) (string, string) {
	v := r.OpenView()
	return sumOf(decks.Sum(v.Player[:mine])), sumOf(decks.Sum(v.Computer[:theirs]))
}

func (simpleRound) dealOrder() []bool { return []bool{false, true, false, true} }

func (r simpleRound) play(m twentyone.Move) (order []bool, err error) {
	held := r.View().ComputerCards
	events, err := r.Play(m)
	for _, e := range events {
		order = append(order, e.ToComputer)
	}
	v := r.OpenView()
	for n := held; n < len(v.Computer); n++ {
		*r.said = append(*r.said, simpleAnswer(v.Computer[:n], true))
	}
	// After a bust the computer is not asked, and while the player draws it is asked once.
	bust := max(decks.Sum(v.Player), decks.Sum(v.Computer)) > twentyone.Limit
	if err == nil && !bust && (v.Over || len(v.Computer) == held) {
		*r.said = append(*r.said, simpleAnswer(v.Computer, false))
	}
	return order, err
}

func (r simpleRound) advice() answer {
	hand := r.View().Player
	return simpleAnswer(hand, twentyone.ComputerTakes(hand))
}

func (r simpleRound) answers() []answer { return *r.said }

func (simpleRound) rule(p progress) table.Rule {
	if p.over {
		return table.Rule{Lesson: "11-twentyone", Func: "Judge"}
	}
	return ruleTakes
}

type duelRound struct {
	*duel.Game
	smart bool
	said  *[]answer
}

func duelRounds(s games.Setup) func() round {
	r, smart := s.Rand(), s.Level == games.Hard
	return func() round {
		return newDuelRound(smart, func(computer duel.Policy) *duel.Game { return duel.Shuffled(r, computer) })
	}
}

// newDuelRound deals against a computer whose answers are noted as it gives them.
func newDuelRound(smart bool, deal func(computer duel.Policy) *duel.Game) round {
	said := new([]answer)
	return duelRound{smart: smart, said: said, Game: deal(func(mine, theirs []cards.Card) bool {
		takes := duel.Computer(smart)(mine, theirs)
		a := standOnAnswer(mine, takes)
		if smart {
			a = smartAnswer(mine, theirs, takes)
		}
		*said = append(*said, a)
		return takes
	})}
}

func (r duelRound) state() state {
	v := r.OpenView()
	return state{mine: faces(v.Player), theirs: faces(v.Computer), over: v.Over, outcome: v.Outcome, drawsOpenly: true, motto: lang.Text("THE COMPUTER DRAWS LAST · A BUST SCORES 0")}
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

func (r duelRound) advice() answer {
	hand := r.View().Player
	return standOnAnswer(hand, duel.StandOn(17)(hand, nil))
}

func (r duelRound) answers() []answer { return *r.said }

func (r duelRound) rule(p progress) table.Rule {
	switch {
	case p.over:
		return table.Rule{Lesson: "14-duel", Func: "Judge"}
	case p.revealed && r.smart:
		return ruleSmart
	case p.revealed:
		return ruleStandOn
	}
	return table.Rule{Lesson: "13-totals", Func: "Total"}
}
