// Package myseotda is the referee of project 25b.
package myseotda

import (
	"slices"
	"strings"

	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/referee"
	"hanpan/internal/lang"
	hwatu "hanpan/solutions/20-hwatu"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	return []judge.Check{
		judge.Custom(1, "deal", "Four different cards are dealt, fairly", checkDeal),
		judge.Custom(2, "deck", "The cards of -deck are dealt in their order", checkDeck),
		judge.Custom(2, "bad-deck", "A bad -deck gets an error, and no deal", checkBadDeck),
		judge.Custom(3, "ranks", "Every hand has its name, on either side", checkRanks),
		judge.Custom(4, "winner", "The higher score wins, and equal scores draw", checkWinner),
		judge.Custom(5, "again", "The game goes on until the player stops", checkAgain),
		judge.Custom(5, "tally", "Each round is dealt afresh, and counted", checkTally),
		judge.Custom(6, "kept", "The next run goes on from the tally", checkKept),
		judge.Custom(6, "kept-on-stop", "The tally is saved before the question", checkKeptOnStop),
		judge.Custom(7, "no-warning", "A good file and a missing one get no warning", checkNoWarning),
		judge.Custom(7, "damaged", "A damaged file gets a warning, and a fresh start", checkDamaged),
		judge.Custom(7, "bad-count", "A file with one bad count is damaged", checkBadCount),
	}
}

const askRule lang.Message = "After each round, the program asks whether to play again."

func program() referee.Program { return referee.Of("25b-myseotda") }

func deckFlag(cards string) []string { return []string{"-deck", cards} }

func checkDeal(t *judge.T) {
	var rounds []round
	for _, s := range program().StartMany(t, 3000, referee.Setup{}) {
		rounds = append(rounds, readDeal(s))
	}
	if !slices.ContainsFunc(rounds, func(r round) bool { return r.deal != rounds[0].deal }) {
		rounds[0].first.Fail("Each run deals afresh, but all {rounds} runs showed these cards. Seed your source with rand.Uint64().", len(rounds))
	}
	wantFair(rounds)
}

// playDeals starts a session for each deal, and reads its cards.
func playDeals(t *judge.T, deals []deal) (rounds []round) {
	var setups []referee.Setup
	for _, d := range deals {
		setups = append(setups, referee.Setup{Args: deckFlag(d.String())})
	}
	for i, s := range program().StartEach(t, setups...) {
		rounds = append(rounds, readDeal(s))
		rounds[i].wantDeal(deals[i])
	}
	return rounds
}

func checkDeck(t *judge.T) {
	deals := []deal{dealOf("3G 3T 1G 2Y"), dealOf("10T 2Y 10Y 1T")}
	for range 30 {
		deals = append(deals, deal(hwatu.DealByShuffle(t.Rand, len(deal{}))))
	}
	playDeals(t, deals)
}

func checkBadDeck(t *judge.T) {
	const count, unknown, twice lang.Message = "-deck holds exactly four cards.", "-deck holds only cards of the twenty.", "-deck holds no card twice."
	for _, bad := range []struct {
		cards string
		rule  lang.Message
	}{
		{"3G 3T 1G", count}, {"3G", count}, {"3G 3T 1G 2Y 5T", count},
		{"3G 3T 1G king", unknown}, {"3Y 3T 1G 2Y", unknown}, {"3G 11T 1G 2Y", unknown}, {"3G 3T x 1G 2Y", unknown},
		{"3G 3G 1G 2Y", twice}, {"3G 3T 1G 3G", twice},
	} {
		s := program().Start(t, referee.Setup{Args: deckFlag(bad.cards)})
		if line, ok := s.Peek("You", "Computer"); ok {
			line.Fail("{rule} With a bad one, print a line with Error:, and deal nothing.", bad.rule)
		}
		s.Expect("Error", lang.With("{rule} A bad one gets a line with Error: and the reason.", bad.rule))
		s.MustEnd("After an error in -deck, the program ends.")
	}
}

func checkRanks(t *judge.T) {
	var deals []deal
	for _, h := range allHands() {
		other := hwatu.Without(h[:])
		t.Rand.Shuffle(len(other), func(i, j int) { other[i], other[j] = other[j], other[i] })
		deals = append(deals, deal{h[0], h[1], other[0], other[1]}, deal{other[0], other[1], h[0], h[1]})
	}
	for _, r := range playDeals(t, append([]deal{dealOf("2Y 3T 7T 5Y"), dealOf("7T 8Y 10Y 4T")}, deals...)) {
		r.wantRanks()
	}
}

// checkWinner sets every score against every other, where the cards allow it.
func checkWinner(t *judge.T) {
	var deals []deal
	// These would go otherwise under the full rules.
	for _, cards := range []string{"3G 8G 2Y 3T", "1G 3G 4Y 7Y", "5Y 5T 3G 7Y", "4Y 9Y 2Y 2T", "1G 2Y 4T 9T"} {
		deals = append(deals, dealOf(cards))
	}
	hands := allHands()
	t.Rand.Shuffle(len(hands), func(i, j int) { hands[i], hands[j] = hands[j], hands[i] })
	var byScore [topScore + 1][]hand
	for _, h := range hands {
		byScore[h.score()] = append(byScore[h.score()], h)
	}
	for _, yours := range byScore {
		for _, computers := range byScore {
			if d, ok := firstDeal(yours, computers); ok {
				deals = append(deals, d)
			}
		}
	}
	for _, r := range playDeals(t, deals) {
		r.wantWinner()
	}
}

// firstDeal returns a deal with one hand from each list.
func firstDeal(yours, computers []hand) (deal, bool) {
	for _, a := range yours {
		for _, b := range computers {
			if !slices.Contains(a[:], b[0]) && !slices.Contains(a[:], b[1]) {
				return deal{a[0], a[1], b[0], b[1]}, true
			}
		}
	}
	return deal{}, false
}

func checkAgain(t *judge.T) {
	const endRule lang.Message = "After n, or at the end of the input, the program ends."
	wantNoDeal := func(s *referee.Session, rule lang.Message) {
		if line, ok := s.Peek("You"); ok {
			line.Fail("{rule} It deals no more cards.", rule)
		}
	}
	for _, endsInput := range []bool{false, true} {
		m := match{Session: program().Start(t, referee.Setup{})}
		m.playRound()
		m.Type("maybe", askRule)
		m.MustWait("After an answer that is neither yes nor no, the program asks again.")
		wantNoDeal(m.Session, "After an answer that is neither yes nor no, the program only asks again.")
		m.Type("y", askRule)
		m.playRound()
		if endsInput {
			m.EndInput(askRule)
		} else {
			m.Type("n", askRule)
		}
		wantNoDeal(m.Session, endRule)
		m.MustEnd(endRule)
	}
}

func yeses(n int) []string { return strings.Fields(strings.Repeat("y ", n)) }

// checkTally starts from -deck, so that every later round shows whether the cards were shuffled again.
func checkTally(t *judge.T) {
	const sessions, laterRounds = 100, 20
	var later []round
	same, carried := 0, 0
	for _, s := range program().StartMany(t, sessions, referee.Setup{Args: deckFlag(winningDeal), Plan: yeses(laterRounds)}) {
		m := match{Session: s}
		last := m.playRound()
		for range laterRounds {
			m.Type("y", askRule)
			r := m.playRound()
			if r.deal == last.deal {
				same++
			}
			if slices.Contains(last.deal[:], r.deal[0]) {
				carried++
			}
			later, last = append(later, r), r
		}
	}
	if same >= sessions {
		later[0].first.Fail("After y, all twenty cards are shuffled afresh. But of {rounds} rounds, {same} had the same cards as the round before.", len(later), same)
	}
	if chance := float64(len(deal{})) / deckSize; !referee.IsFair(carried, len(later), chance) {
		later[0].first.Fail("Each round is dealt from all twenty cards, so a card can come twice running. In {rounds} rounds, your first card should be one of the last round's four about {fair:.0f} times, and it was {carried} times.", len(later), chance*float64(len(later)), carried)
	}
	wantFair(later)
}
