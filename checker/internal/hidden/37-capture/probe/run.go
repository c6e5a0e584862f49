package probe

import (
	"cmp"
	"strings"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	capture "hanpan/solutions/37-capture"
)

var kindNames = map[capture.Kind]lang.Message{
	capture.Laid: "laid{#event}", capture.Took: "took{#event}", capture.TookStack: "stack{#event}",
	capture.Jappeok: "jappeok", capture.Jjok: "jjok", capture.Ppeok: "ppeok", capture.Ttadak: "ttadak",
	capture.Sseul: "sseul", capture.Stole: "stole{#event}",
}

// Run lets the player take turns alone, with so few months that rare events are common.
func Run(env probekit.Env) error {
	if !captureReady(env) {
		return nil
	}
	env.Say("Only you play, and only with the months 1 to 5, so that jjok, ppeok\nand ttadak come often. Steal as many of your opponent's pi as you can.")
	for playAlone(env) {
		if _, more := env.Ask("Enter deals again, q quits: "); !more {
			break
		}
	}
	return nil
}

func captureReady(env probekit.Env) bool {
	var empty capture.Table
	gwang, tti, pi := flowers.MustCard("1G"), flowers.MustCard("1T"), flowers.MustSet("1P")
	return probekit.Ready(env, 1, "the Kind from Alone, for 1G on an empty floor", string(empty.Alone(0, gwang, gwang).Kind), string(capture.Laid)) &&
		probekit.Ready(env, 2, "the Kind from Together, for 1G and 1T on an empty floor", string(empty.Together(0, gwang, tti).Kind), string(capture.Jjok)) &&
		probekit.Ready(env, 3, "Owed(Jjok)", capture.Owed(capture.Jjok), 1) &&
		probekit.Ready(env, 4, "Cheapest, for a debt of 1 out of 1P", capture.Cheapest(pi, 1), pi)
}

// playAlone plays one deal, and returns false if the player leaves in it.
func playAlone(env probekit.Env) bool {
	const cards, onFloor, turns = 20, 4, 8
	var shuffled []flowers.Card
	for _, id := range env.Rand.Perm(cards) {
		shuffled = append(shuffled, flowers.Card(id))
	}
	t := capture.Table{Floor: flowers.SetOf(shuffled[:onFloor]...)}
	t.Captured[1] = flowers.MustSet("7P 8P 11S 12S B3")
	hand, pile := flowers.SetOf(shuffled[onFloor:onFloor+turns]...), shuffled[onFloor+turns:]
	for i, flipped := range pile {
		env.Say("\nOpponent  {theirs}\nYou have  {yours}\nFloor     {floor}", t.Captured[1], t.Captured[0], t.Floor)
		turn := capture.Turn{Rules: dealing.Classic, Flipped: flipped, Last: i == turns-1}
		if turn.Last {
			env.Say("This is the last turn, which steals nothing and has no ppeok.")
		}
		played, ok := askCard(env, lang.With("Hand      {hand}\nPlay which card? (q quits) ", hand), hand)
		if !ok {
			return false
		}
		hand, turn.Played = hand.Without(played), flowers.SetOf(played)
		env.Say("You play {played}, and flip {flipped}.", played, flipped)
		for two := t.Choice(turn); two != 0; two = t.Choice(turn) {
			pick, ok := askCard(env, lang.With("Take which of {cards}? ", two), two)
			if !ok {
				return false
			}
			turn.Picked = turn.Picked.With(pick)
		}
		for _, e := range t.Resolve(turn) {
			name := cmp.Or(kindNames[e.Kind], lang.Literal(string(e.Kind)))
			if e.Kind == capture.Sseul {
				env.Say("  {kind}", name)
			} else {
				env.Say("  {kind:-8s}{cards}", name, e.Cards)
			}
		}
	}
	env.Say("\nYour pi are worth {yours}, and your opponent's {theirs}.", t.Captured[0].PiWorth(), t.Captured[1].PiWorth())
	return true
}

func askCard(env probekit.Env, prompt lang.Message, among flowers.Set) (flowers.Card, bool) {
	for answer := range env.Answers(prompt) {
		for c := range among.All() {
			if strings.EqualFold(answer, c.String()) {
				return c, true
			}
		}
		env.Say("Please type one of those names, such as {card}.", among.First())
	}
	return 0, false
}
