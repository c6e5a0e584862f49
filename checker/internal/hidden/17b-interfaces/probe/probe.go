// Package probe calls lesson 17b.
package probe

import interfaces "hanpan/solutions/17b-interfaces"

// Climber is a bettor that the lesson does not know. It bets First, and Step
// more for each loss in a row.
type Climber struct {
	Called      string
	First, Step int
}

// Name returns what the climber is called.
func (c Climber) Name() string { return c.Called }

// Bet returns the bet after that many losses in a row.
func (c Climber) Bet(losses int) int { return c.First + c.Step*losses }

type onlyName struct{}

func (onlyName) Name() string { return "" }

type onlyBet struct{}

func (onlyBet) Bet(int) int { return 0 }

// Methods says which of a bettor's methods a type has.
type Methods struct{ Name, Bet bool }

// Implements reports whether a type with those methods is a bettor.
func Implements(has Methods) bool {
	var value any = struct{}{}
	switch {
	case has.Name && has.Bet:
		value = Climber{}
	case has.Name:
		value = onlyName{}
	case has.Bet:
		value = onlyBet{}
	}
	return accepts(interfaces.Gain, value)
}

// accepts reaches the unexported interface through the signature of Gain.
func accepts[Bettor any](_ func(Bettor, []bool) int, value any) bool {
	_, ok := value.(Bettor)
	return ok
}

// DoublerName returns the name of a doubler.
func DoublerName(first int) string { return interfaces.Doubler{First: first}.Name() }

// Doubling is a first bet, and the losses in a row.
type Doubling struct{ First, Losses int }

// DoublerBet returns a doubler's bet.
func DoublerBet(in Doubling) int { return interfaces.Doubler{First: in.First}.Bet(in.Losses) }

// Evening is some rounds, and who bets on them.
type Evening struct {
	Bettor Climber
	Rounds []bool
}

// Gain plays the evening.
func Gain(in Evening) int {
	if in.Bettor.Step == 0 {
		return interfaces.Gain(interfaces.Steady{Chips: in.Bettor.First}, in.Rounds)
	}
	return interfaces.Gain(in.Bettor, in.Rounds)
}

// Contest is some rounds, and two who bet on them.
type Contest struct {
	First, Second Climber
	Rounds        []bool
}

// Better names the contest's winner.
func Better(in Contest) string { return interfaces.Better(in.First, in.Second, in.Rounds) }
