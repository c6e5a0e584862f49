package probe

import (
	"fmt"
	"strings"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	betting "hanpan/solutions/23-betting"
)

// Run lets the player bet for all three seats of a round.
func Run(env probekit.Env) error {
	if !bettingReady(env) {
		return nil
	}
	env.Say("You bet for all three seats, with play chips. Each has paid an ante\nof 100. Try an action that is not offered, too, to see it refused.")
	for {
		r := betting.NewRound(100, 3000, 5000, 2000)
		for !r.Over() {
			showSeats(env, r)
			if !act(env, r) {
				return nil
			}
		}
		showSeats(env, r)
		env.Say("The round is over. Seats still in: {seats}.", r.StillIn())
		if _, more := env.Ask("Enter starts another, q quits: "); !more {
			return nil
		}
	}
}

func bettingReady(env probekit.Env) bool {
	fresh := func() *betting.Round { return betting.NewRound(100, 1000, 1000) }
	paid, folded := fresh(), fresh()
	paid.Record(betting.Pping, 100)
	folded.Seats[0].Folded, folded.Seats[0].Last = true, betting.Die
	_, found := betting.ReasonOf(&betting.RefusedError{Action: betting.Call, Reason: betting.NoBet})
	return probekit.Ready(env, 1, "Cost(Pping) with an ante of 100", fresh().Cost(betting.Pping), 100) &&
		probekit.Ready(env, 2, "a Pot of 200 after Record(Pping, 100)", paid.Pot, 300) &&
		probekit.Ready(env, 3, "Over() when one of two seats has folded", folded.Over(), true) &&
		probekit.Ready(env, 4, "whether Vet refuses a call before any bet", fresh().Vet(betting.Call) != nil, true) &&
		probekit.Ready(env, 5, "whether ReasonOf finds the reason of a *RefusedError", found, true)
}

func showSeats(env probekit.Env, r *betting.Round) {
	env.Say("\n  seat  chips    bet")
	for i, seat := range r.Seats {
		env.Say("{text}", strings.TrimRight(fmt.Sprintf("  %4d %6d %6d  %s", i, seat.Chips, seat.Bet, seat.Last), " "))
	}
	env.Say("Pot: {pot}. Pot and chips together: {total}.", r.Pot, r.Total())
}

// Worded returns a reason of the given code as a message, so that it can be translated.
func Worded(reason betting.Reason) lang.Message {
	switch reason {
	case betting.BetMade:
		return "there is a bet already"
	case betting.NoBet:
		return "nothing is bet yet"
	case betting.Passive:
		return "a seat that has checked or called may not raise in that round"
	case betting.AtLimit:
		return "the bet is as high as the shortest stack allows"
	case betting.RoundOver:
		return "the betting is over"
	case betting.Unknown:
		return "there is no such action"
	}
	return lang.Literal(string(reason))
}

// act asks until an action is accepted, and returns false if the player leaves.
func act(env probekit.Env, r *betting.Round) bool {
	var offers []string
	for _, a := range r.Legal() {
		offers = append(offers, fmt.Sprintf("%s (%d)", a, r.Cost(a)))
	}
	env.Say("{offers}", strings.Join(offers, ", "))
	for answer := range env.Answers(lang.With("Seat {seat}, type an action's name, or q: ", r.Turn)) {
		_, err := r.Play(betting.Action(strings.ToLower(answer)))
		if err == nil {
			return true
		}
		if reason, found := betting.ReasonOf(err); found {
			env.Say("Refused: {reason}.", Worded(reason))
		} else {
			env.Say("Refused with an error in which your ReasonOf finds no reason: {err}.", err)
		}
	}
	return false
}
