package probe

import (
	"slices"
	"strings"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
)

// Run judges showdowns among hands that are dealt or typed.
func Run(env probekit.Env) error {
	two := func() []showdown.Hand { return showdown.HandsOf("1T 2T", "3G 8G") }
	if !probekit.Ready(env, 1, "Score of 3G 8G", showdown.Score(showdown.HandOf("3G 8G")), showdown.Gwang38) ||
		!probekit.Ready(env, 2, "PowerOf 4Y 7Y", string(showdown.PowerOf(showdown.HandOf("4Y 7Y"))), string(showdown.AmhaengEosa)) ||
		!probekit.Ready(env, 3, "the number of hands from ByScore of two hands", len(showdown.ByScore(two())), 2) ||
		!probekit.Ready(env, 4, "the Result of Judge for 1T 2T and 3G 8G", string(showdown.Judge(two()).Result), string(showdown.Win)) {
		return nil
	}
	env.Say("Type some hands, as in 1G 8G, 4Y 7Y, 9Y 9T. Enter deals to five seats.")
	for answer := range env.Answers("\nHands, or Enter, or q: ") {
		if hands, err := readHands(env, answer); err != nil {
			env.Say("{err}.", err)
		} else {
			showVerdict(env, hands)
		}
	}
	return nil
}

// readHands reads the hands in text, or deals five if it is empty.
func readHands(env probekit.Env, text string) ([]showdown.Hand, error) {
	var named []hwatu.Card
	for _, word := range strings.Fields(strings.ReplaceAll(text, ",", " ")) {
		next, err := hwatu.Parse(word)
		if err != nil {
			return nil, err
		}
		named = append(named, next)
	}
	if len(named) == 0 {
		named = hwatu.DealByShuffle(env.Rand, 10)
	}
	if card, twice := hwatu.Repeated(named); twice {
		return nil, lang.Error("the deck has only one {card}", card)
	}
	if len(named)%2 != 0 {
		return nil, lang.Error("each hand has two cards, as in 1G 8G, 4Y 7Y")
	}
	var hands []showdown.Hand
	for pair := range slices.Chunk(named, 2) {
		hands = append(hands, showdown.Hand(pair))
	}
	return hands, nil
}

func showVerdict(env probekit.Env, hands []showdown.Hand) {
	env.Say("  seat  hand     score")
	for _, h := range showdown.ByScore(hands) {
		env.Say("  {seat:4d}  {hand:-8v} {score:5d}  {name}", slices.Index(hands, h), h, showdown.Score(h), showdown.Name(h))
	}
	verdict := showdown.Judge(hands)
	switch {
	case verdict.Result == showdown.Win && len(verdict.Winners) == 1:
		env.Say("Seat {winner} wins.", verdict.Winners[0])
	case verdict.Result == showdown.Tie:
		env.Say("A tie: seats {winners} play again.", verdict.Winners)
	case verdict.Result == showdown.Replay:
		env.Say("A replay: every seat plays again.")
	default:
		env.Say("Your Judge returned {verdict:+v}, which is no win, tie or replay.", verdict)
	}
	if verdict.Power != showdown.NoPower {
		env.Say("The power that decided it: {power}.", verdict.Power)
	}
}
