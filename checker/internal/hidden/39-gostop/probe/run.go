package probe

import (
	"strings"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	scoring "hanpan/solutions/38-scoring"
	gostop "hanpan/solutions/39-gostop"
)

// Run plays rounds in which the cards are captured by chance, and only go or stop is chosen.
func Run(env probekit.Env) error {
	if !billsReady(env) {
		return nil
	}
	env.Say("Here the cards come by chance: three a turn for you, and two for the\ncomputer, which stops as soon as it may. You choose only go or stop.")
	for goOrStop(env) {
		if _, more := env.Ask("\nEnter plays again, q quits: "); !more {
			break
		}
	}
	return nil
}

func billsReady(env probekit.Env) bool {
	gwangs, stakes := scoring.Count(flowers.Gwangs, false), gostop.Stakes{Carry: 1}
	_, won := gostop.Settle(flowers.Gwangs, 0, stakes)
	return probekit.Ready(env, 1, "After(7, 0, false)", string(gostop.After(7, 0, false)), string(gostop.Choose)) &&
		probekit.Ready(env, 2, "WithGoes(7, 1)", gostop.WithGoes(7, 1), 8) &&
		probekit.Ready(env, 3, "Gwangbak from Judge, for five gwang against no cards", gostop.Judge(gwangs, scoring.Score{}).Gwangbak, true) &&
		probekit.Ready(env, 4, "Payout() of 15 base points, with nothing to raise them", gostop.Bill{Score: gwangs, Stakes: stakes}.Payout(), 15) &&
		probekit.Ready(env, 5, "whether Settle lets five gwang win", won, true)
}

// goOrStop plays one round, and returns false if the player leaves in it.
func goOrStop(env probekit.Env) bool {
	const turns = 10
	deck := env.Rand.Perm(flowers.DeckSize)
	take := func(captured *flowers.Set, n int) (base int) {
		for _, id := range deck[:n] {
			*captured = captured.With(flowers.Card(id))
		}
		deck = deck[n:]
		return scoring.Best(*captured).Base()
	}
	var mine, theirs flowers.Set
	stakes, atGo := gostop.Stakes{Carry: 1}, 0
	env.Say("")
	for turn := 1; turn <= turns; turn++ {
		base := take(&mine, 3)
		env.Say("Turn {turn:2d}. Your points: {yours:2d}. The computer's: {theirs:2d}.", turn, base, scoring.Best(theirs).Base())
		next := gostop.After(base, atGo, turn == turns)
		if next == gostop.Choose {
			bill, _ := gostop.Settle(mine, theirs, stakes)
			env.Say("Stop now, and this is the bill:")
			showLines(env, bill)
			env.Say("Go, and you may win more, or pay double.")
			goOn, ok := askGo(env)
			if !ok {
				return false
			}
			if goOn {
				stakes.Goes, atGo = stakes.Goes+1, base
			} else {
				next = gostop.MustStop
			}
		}
		if next == gostop.MustStop {
			showBill(env, "You stop, and win.", mine, theirs, stakes)
			return true
		}
		if gostop.After(take(&theirs, 2), 0, turn == turns) != gostop.PlayOn {
			showBill(env, "The computer stops, and wins.", theirs, mine, gostop.Stakes{Gobak: stakes.Goes > 0, Carry: 1})
			return true
		}
	}
	env.Say("The cards ran out before anyone stopped: nagari (나가리). Nobody pays.")
	return true
}

func askGo(env probekit.Env) (goOn, ok bool) {
	for answer := range env.Answers("Type g for go, s for stop, or q: ") {
		switch strings.ToLower(answer) {
		case "g", "go":
			return true, true
		case "s", "stop":
			return false, true
		}
	}
	return false, false
}

func showBill(env probekit.Env, news lang.Message, winner, loser flowers.Set, stakes gostop.Stakes) {
	env.Say("\n{news}\nWinner: {winner}\nLoser:  {loser}", news, winner.Short(), loser.Short())
	bill, ok := gostop.Settle(winner, loser, stakes)
	if !ok {
		env.Say("Your After let the round stop, but your Settle finds no winner.")
		return
	}
	showLines(env, bill)
}

func showLines(env probekit.Env, bill gostop.Bill) {
	for _, item := range bill.Lines() {
		env.Say("{amount:8s}  {name}", item.Amount, item.Name)
	}
}
