package figures

import (
	"fmt"
	"slices"
	"strings"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	blackjack "hanpan/solutions/17-blackjack"
	strategy "hanpan/solutions/18-strategy"
	edge "hanpan/solutions/19-edge"
)

// The rounds after which the house edge is first and last measured.
const (
	FewestRounds = 1000
	MostRounds   = 2_000_000
)

// Estimate is the house edge after some rounds, in percent. The true edge is
// within Error of it about 19 times in 20.
type Estimate struct {
	Rounds      int
	Edge, Error float64
}

// Edge is a frame of lesson 19: the estimates so far.
type Edge []Estimate

// Latest returns the last estimate.
func (e Edge) Latest() Estimate { return e[len(e)-1] }

func edgeFigure() Figure {
	return Figure{
		Lesson: "19-edge", Func: "Tally.StdErr", Title: "The house edge",
		Question: "How much of each bet does the house keep, against basic strategy?",
		Grow:     growEdge,
	}
}

func growEdge(seed uint64, show func(Frame) bool) error {
	round := edge.Casino(blackjack.Rules{}, blackjack.Decks, strategy.Basic(false))(games.Rand(seed))
	var tally edge.Tally
	var estimates Edge
	for from := FewestRounds; from < MostRounds; from *= 10 {
		for _, goal := range milestones(from, min(10*from, MostRounds), 1.1) {
			if goal == tally.Rounds {
				continue
			}
			for tally.Rounds < goal {
				net, err := round()
				if err != nil {
					return err
				}
				tally = tally.Plus(edge.Gain(net))
			}
			estimates = append(estimates, Estimate{tally.Rounds, tally.Edge(), 2 * tally.StdErr()})
			if !show(slices.Clip(estimates)) {
				return nil
			}
		}
	}
	return nil
}

// Caption implements Frame.
func (e Edge) Caption() string {
	last := e.Latest()
	var format lang.Message = "After {rounds} rounds the edge is {edge:.2f}%, give or take {error:.2f}. The band still holds 0, so this could be a fair game."
	switch {
	case last.Rounds == MostRounds:
		format = "After {rounds} rounds the edge is {edge:.2f}%, give or take {error:.2f}. A band that is ten times narrower takes a hundred times the rounds."
	case last.Edge > last.Error:
		format = "After {rounds} rounds the edge is {edge:.2f}%, give or take {error:.2f}. The whole band is above 0, so the house is probably ahead."
	case last.Edge < -last.Error:
		format = "After {rounds} rounds the edge is {edge:.2f}%, give or take {error:.2f}. The whole band is below 0: about one band in twenty misses the true edge."
	}
	return lang.Text(format, Count(last.Rounds), last.Edge, last.Error)
}

// Text implements Frame.
func (e Edge) Text() string {
	const reach, perPoint = 24, 6
	column := func(percent float64) int {
		return reach + min(max(int(percent*perPoint+reach+0.5)-reach, -reach), reach)
	}
	var b strings.Builder
	b.WriteString(lang.Text("{rounds:9s} {edge:7s}", lang.Message("rounds{#an axis}"), lang.Message("edge %")))
	fmt.Fprintf(&b, " %6s  %-*s0%*s\n", "+/-", reach, "-4%", reach, "+4%")
	for i, point := range e {
		if (len(e)-1-i)%6 != 0 && i > 0 {
			continue
		}
		line := slices.Repeat([]byte{' '}, 2*reach+1)
		for x := column(point.Edge - point.Error); x <= column(point.Edge+point.Error); x++ {
			line[x] = '-'
		}
		line[reach], line[column(point.Edge)] = '|', '#'
		fmt.Fprintf(&b, "%9s %7.2f %6.2f  %s\n", Count(point.Rounds), point.Edge, point.Error, strings.TrimRight(string(line), " "))
	}
	return b.String()
}
