package probe

import (
	"fmt"
	"slices"
	"strings"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
)

// Run charts the equity of all hands, and shows how the student's bot bets any one.
func Run(env probekit.Env) error {
	hands := slices.Collect(equity.Hands(hwatu.Deck()))
	if !probekit.Ready(env, 1, "the number of Hands in the deck", len(hands), 190) ||
		!probekit.Ready(env, 2, "Equity of 3G 8G, which always wins", fmt.Sprintf("%.2f", equity.Equity(showdown.HandOf("3G 8G"))), "1.00") {
		return nil
	}
	chartEquities(env, hands)
	if !probekit.Ready(env, 3, lang.Literal("PotOdds(100, 300)"), fmt.Sprintf("%.2f", equity.PotOdds(100, 300)), "0.25") {
		return nil
	}
	for answer := range env.Answers("\nType a hand such as 4Y 9Y, or Enter for any hand, or q: ") {
		hand := hands[env.Rand.IntN(len(hands))]
		if answer != "" {
			name := strings.Join(strings.Fields(strings.ToUpper(answer)), " ")
			i := slices.IndexFunc(hands, func(h showdown.Hand) bool {
				return name == h.String() || name == showdown.Hand{h[1], h[0]}.String()
			})
			if i < 0 {
				env.Say("A hand is two different cards of these:\n{deck}", hwatu.Deck())
				continue
			}
			hand = hands[i]
		}
		if err := showBets(env, hand); err != nil {
			return err
		}
	}
	return nil
}

func chartEquities(env probekit.Env, hands []showdown.Hand) {
	var tenths [10]int
	for _, held := range hands {
		tenths[min(max(int(10*equity.Equity(held)), 0), 9)]++
	}
	env.Say("The {hands} hands, by their equity against one rival:", len(hands))
	for i, count := range tenths {
		env.Say("  {low:2d} to {high:3d}%  {hands:3d} {bar}", 10*i, 10*i+10, count, strings.Repeat("#", min(count, 50)))
	}
}

func showBets(env probekit.Env, hand showdown.Hand) error {
	env.Say("{hand}, {name}, has an equity of {equity:.1f}%.", hand, showdown.Name(hand), 100*equity.Equity(hand))
	r := betting.NewRound(100, 5000, 5000)
	env.Say("Nothing is bet yet, and the pot is {pot}.", r.Pot)
	showChoices(env, hand, r)
	cost, err := r.Play(betting.Full)
	if err != nil {
		return err
	}
	env.Say("The rival bets {cost}, for a pot of {pot}. A call needs a chance of {potOdds:.1f}%.", cost, r.Pot, 100*equity.PotOdds(cost, r.Pot))
	showChoices(env, hand, r)
	return nil
}

// showChoices asks the bot many times, so that its bluffs show.
func showChoices(env probekit.Env, hand showdown.Hand, r *betting.Round) {
	const times = 100
	chosen := map[betting.Action]int{}
	for range times {
		chosen[equity.Choose(equity.View{Cards: slices.Clone(hand[:]), Round: r.Clone()}, env.Rand)]++
	}
	var counts []string
	others := times
	for _, a := range r.Legal() {
		if chosen[a] > 0 {
			counts = append(counts, fmt.Sprintf("%s %d", a, chosen[a]))
			others -= chosen[a]
		}
	}
	if others > 0 {
		counts = append(counts, lang.Text("not legal {times}", others))
	}
	env.Say("  Your Choose, asked {times} times: {counts}", times, strings.Join(counts, ", "))
}
