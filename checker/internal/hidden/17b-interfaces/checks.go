// Package interfaces holds the hidden tests of lesson 17b.
package interfaces

import (
	"fmt"
	"math/rand/v2"

	"hanpan/checker/internal/hidden/17b-interfaces/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
)

const won, lost = true, false

// Checks returns the hidden tests.
func Checks() []judge.Check {
	implements := judge.Call(probe.Implements, showMethods).Shown(func(yes bool) string {
		if yes {
			return lang.Text("it implements bettor")
		}
		return lang.Text("it does not implement bettor")
	})
	name := judge.Call(probe.DoublerName, func(first int) string { return fmt.Sprintf("Doubler{First: %d}.Name()", first) })
	bet := judge.Call(probe.DoublerBet, func(in probe.Doubling) string {
		return fmt.Sprintf("Doubler{First: %d}.Bet(%d)", in.First, in.Losses)
	})
	gain := judge.Call(probe.Gain, showEvening)
	better := judge.Call(probe.Better, func(in probe.Contest) string {
		return lang.Text("Better({first}, {second}, {rounds}), where {firstBets} and {secondBets}", in.First.Called, in.Second.Called, in.Rounds, describe(in.First), describe(in.Second))
	})
	steady, climber := probe.Climber{First: 5}, probe.Climber{Called: "b", First: 1, Step: 10}
	ara, bo := probe.Climber{Called: "ara", First: 5}, probe.Climber{Called: "bo", First: 6}

	return []judge.Check{
		implements.Table(1, "bettor-methods", "A bettor needs both methods, and no others", []judge.Case[probe.Methods, bool]{
			{In: probe.Methods{Name: true}, Want: false, Why: "The interface must list Bet, so that a type without it is no bettor."},
			{In: probe.Methods{Bet: true}, Want: false, Why: "The interface must list Name, so that a type without it is no bettor."},
			{In: probe.Methods{Name: true, Bet: true}, Want: true, Why: "These two methods are all that a bettor needs."},
		}),
		name.Table(2, "doubler-name", "A doubler is called doubler", []judge.Case[int, string]{
			{In: 5, Want: "doubler", Why: "The name is in lower case."},
		}),
		bet.Table(2, "doubler-table", "Each loss doubles the bet", []judge.Case[probe.Doubling, int]{
			{In: probe.Doubling{First: 5}, Want: 5, Why: "With no loss, the bet is the first bet."},
			{In: probe.Doubling{First: 5, Losses: 1}, Want: 10, Why: "One loss doubles it once."},
			{In: probe.Doubling{First: 5, Losses: 3}, Want: 40, Why: "The bets are 5, 10, 20 and 40."},
			{In: probe.Doubling{First: 1, Losses: 10}, Want: 1024, Why: "Ten losses double it ten times."},
		}),
		bet.Compare(2, "doubler-compare", "Any first bet is doubled", doublings),
		gain.Table(3, "gain-table", "Wins add the bet, and losses take it away", []judge.Case[probe.Evening, int]{
			{In: probe.Evening{Bettor: steady, Rounds: []bool{lost, lost, won, lost}}, Want: -10, Why: "One bet of 5 is won, and three are lost."},
			{In: probe.Evening{Bettor: steady}, Want: 0, Why: "With no rounds, nothing is won or lost."},
			{In: probe.Evening{Bettor: climber, Rounds: []bool{lost}}, Want: -1, Why: "The first bet is made before anything is lost."},
			{In: probe.Evening{Bettor: climber, Rounds: []bool{lost, lost, won}}, Want: 9, Why: "Bets of 1 and 11 are lost, and one of 21 is won."},
			{In: probe.Evening{Bettor: climber, Rounds: []bool{lost, won, won}}, Want: 11, Why: "A win ends the losses in a row, so the bets are 1, 11 and 1."},
		}),
		gain.Compare(3, "gain-compare", "Any bettor can play any rounds", evenings),
		better.Table(4, "better-table", "The higher gain is named, and else the first", []judge.Case[probe.Contest, string]{
			{In: probe.Contest{First: ara, Second: bo, Rounds: []bool{won}}, Want: "bo", Why: "A gain of 6 is more than one of 5."},
			{In: probe.Contest{First: ara, Second: bo, Rounds: []bool{lost}}, Want: "ara", Why: "A gain of -5 is more than one of -6."},
			{In: probe.Contest{First: ara, Second: bo, Rounds: []bool{won, lost}}, Want: "ara", Why: "Both gain 0, so the first is named."},
		}),
		better.Compare(4, "better-compare", "Any two bettors are compared", contests),
	}
}

func showMethods(has probe.Methods) string {
	switch {
	case !has.Bet:
		return lang.Text("a type that has Name() string, but no Bet")
	case !has.Name:
		return lang.Text("a type that has Bet(losses int) int, but no Name")
	}
	return lang.Text("a type that has Name() string and Bet(losses int) int")
}

func showEvening(in probe.Evening) string {
	if in.Bettor.Step == 0 {
		return fmt.Sprintf("Gain(Steady{Chips: %d}, %v)", in.Bettor.First, in.Rounds)
	}
	return lang.Text("Gain({bettor}, {rounds}), where {bets}", in.Bettor.Called, in.Rounds, describe(in.Bettor))
}

func describe(c probe.Climber) lang.Message {
	if c.Step == 0 {
		return lang.With("{name} always bets {first}", c.Called, c.First)
	}
	return lang.With("{name} bets {first} + {step}*losses", c.Called, c.First, c.Step)
}

func doublings(r *rand.Rand) (all []probe.Doubling) {
	for losses := range 12 {
		all = append(all, probe.Doubling{First: 1 + r.IntN(20), Losses: losses})
	}
	return all
}

func evenings(r *rand.Rand) (all []probe.Evening) {
	for range 60 {
		all = append(all, probe.Evening{Bettor: anyClimber(r, "b"), Rounds: anyRounds(r)})
	}
	return all
}

func contests(r *rand.Rand) (all []probe.Contest) {
	for range 60 {
		all = append(all, probe.Contest{First: anyClimber(r, "ara"), Second: anyClimber(r, "bo"), Rounds: anyRounds(r)})
	}
	return all
}

func anyClimber(r *rand.Rand, name string) probe.Climber {
	return probe.Climber{Called: name, First: 1 + r.IntN(9), Step: r.IntN(5)}
}

func anyRounds(r *rand.Rand) []bool {
	rounds := make([]bool, 1+r.IntN(10))
	for i := range rounds {
		rounds[i] = r.IntN(2) == 0
	}
	return rounds
}
