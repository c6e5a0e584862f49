package mymatgo

import (
	"slices"
	"strconv"
	"strings"

	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/referee"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
)

// stepCounts has, from step 1 on, the cards in the pile, face down on the
// floor, with the computer and with you. Bonus cards make the pile smaller still.
var stepCounts = [dealing.LastStep]struct{ pile, faceDown, computer, hand int }{
	{50, 0, 0, 0}, {46, 4, 0, 0}, {41, 4, 0, 5}, {36, 4, 5, 5}, {32, 8, 5, 5},
	{27, 8, 10, 5}, {22, 8, 10, 10}, {22, 0, 10, 10}, {22, 0, 10, 10},
}

const (
	stepRule lang.Message = "After each of the steps 1 to 9, print a line such as \"Step: 4, pile 36, face down 4, computer 5\"."
	handRule lang.Message = "After each Step line, a Hand line shows the cards that you have been dealt so far."
	deckRule lang.Message = "The cards of -deck lie on top of the pile, with the first name on top. You are seat 0 and lead, under the classic rules."
)

// dealt is what a deal showed.
type dealt struct {
	firstFive shown
	table
}

// deal judges a deal by what it shows alone.
func (r reader) deal() dealt {
	var d dealt
	var hand flowers.Set
	var refilled []referee.Line
	var slots shown
	for i, want := range stepCounts {
		step := i + 1
		if _, ok := r.upcoming(); !ok {
			r.MustEnd("The deal goes through all nine steps without waiting for input.")
		}
		line := r.read("Step", stepRule)
		got := numbersIn(line)
		if len(got) != 4 || got[0] != step {
			line.Fail("{rule} Step {step} is due here, with those four numbers.", stepRule, step)
		}
		if step >= dealing.TurnUpStep {
			want.pile, refilled = got[1], append(refilled, line)
		}
		if !slices.Equal(got[1:], []int{want.pile, want.faceDown, want.computer}) {
			line.Fail("You lead, so the cards go out as in lesson 36. After step {step} that means: pile {pile}, face down {faceDown}, computer {computer}.", step, want.pile, want.faceDown, want.computer)
		}
		now := r.cards("Hand", handRule)
		if now.cards.Len() != want.hand || hand&^now.cards != 0 {
			now.Fail("{rule} After step {step} there are {hand}, and none has left your hand.", handRule, step, want.hand)
		}
		if hand = now.cards; step == 3 {
			d.firstFive = now
		}
		if step == dealing.TurnUpStep {
			slots = r.cards("Turned up", "After step 8 and its Hand line, a Turned up line shows the cards in the eight slots.")
		}
	}

	d.table = r.table(tableAfterDeal)
	d.hand.mustBe(hand, "The table shows the hand that you were dealt.")
	if d.floor.cards.Len() != 8 || d.floor.cards&flowers.Bonuses != 0 {
		d.floor.Fail("A deal leaves eight cards on the floor, and no bonus card among them.")
	}
	d.floor.mustBe(slots.cards, "The floor holds the cards that were turned up at step 8.")
	names := []string{hand.String()}
	for _, line := range []shown{d.floor, d.captured[you], d.captured[computer]} {
		names = append(names, line.cards.String())
		if _, err := flowers.Parse(names...); err != nil {
			line.Fail("A card is in one place only, but this line repeats one from your hand or from a line above.")
		}
	}
	for _, line := range d.captured {
		if line.cards&^flowers.Bonuses != 0 {
			line.Fail("Only bonus cards are captured in the deal.")
		}
	}
	left := 22 - (d.captured[you].cards | d.captured[computer].cards).Len()
	for _, line := range refilled {
		if numbersIn(line)[1] != left {
			line.Fail("Step 8 takes one card from the pile for each bonus card that is captured. By the table below, that leaves {left}. Either this count is wrong, or the table's Captured lines are.", left)
		}
	}
	return d
}

func numbersIn(line referee.Line) (numbers []int) {
	for _, word := range line.Words() {
		if n, err := strconv.Atoi(word); err == nil {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// stackedDeal judges the deal of a known deck.
func (r reader) stackedDeal(d deck) {
	got := r.deal()
	want := d.deal()
	for range 3 {
		want.Advance()
	}
	got.firstFive.mustBe(want.Hands[you], deckRule)
	want.Finish()
	got.hand.mustBe(want.Hands[you], deckRule)
	got.floor.mustBe(want.Groups.All(), deckRule)
	for seat, line := range got.captured {
		line.mustBe(want.Captured[seat], deckRule)
	}
}

// keepsSecret fails if an unread line lists just the cards of this hand.
func (r reader) keepsSecret(hand flowers.Set) {
	for _, line := range r.Unread() {
		var names []string
		for _, word := range strings.FieldsFunc(line.Text, func(c rune) bool { return strings.ContainsRune(" \t,:[]()", c) }) {
			if _, err := flowers.Parse(word); err == nil {
				names = append(names, word)
			}
		}
		if sets, err := flowers.Parse(strings.Join(names, " ")); err == nil && sets[0].String() == hand.String() {
			line.Fail("The computer's hand is a secret, but this line shows it.")
		}
	}
}

// fairDeals judges many deals, and how often each card comes in them.
func fairDeals(t *judge.T) {
	const deals = 400
	var inHand, onFloor [flowers.DeckSize]int
	hands := map[flowers.Set]bool{}
	var last dealt
	for _, s := range program().StartMany(t, deals, referee.Setup{}) {
		last = reader{s, dealStage}.deal()
		hands[last.hand.cards] = true
		for c := range last.hand.cards.All() {
			inHand[c]++
		}
		for c := range last.floor.cards.All() {
			onFloor[c]++
		}
	}
	if len(hands) < deals*9/10 {
		last.hand.Fail("Every run shuffles anew. But the number of different hands in {deals} runs was only {hands}.", deals, len(hands))
	}
	const unfair lang.Message = "Every card has the same chance to come anywhere. In {deals} deals, {card} came to {place} {times} times, where a fair deal gives about {fair:.0f}."
	const yourHand, theFloor lang.Message = "your hand", "the floor"
	for _, kind := range []flowers.Set{flowers.Gwangs, flowers.Yeols, flowers.Ttis, flowers.Ssangpis | flowers.Bonuses} {
		count := 0
		for c := range kind.All() {
			count += inHand[c]
		}
		if chance := float64(kind.Len()) / flowers.DeckSize; !referee.IsFair(count, 10*deals, chance) {
			last.hand.Fail(unfair, deals, lang.With("one of {cards}", kind), yourHand, count, 10*deals*chance)
		}
	}
	// A single pi's name does not say which of the two it is.
	for c := range (flowers.Deck &^ flowers.Singles).All() {
		if !referee.IsFair(inHand[c], deals, 10.0/50) {
			last.hand.Fail(unfair, deals, c, yourHand, inHand[c], deals*10.0/50)
		}
		if !flowers.Bonuses.Has(c) && !referee.IsFair(onFloor[c], deals, 8.0/48) {
			last.floor.Fail(unfair, deals, c, theFloor, onFloor[c], deals*8.0/48)
		}
	}
}

// partDecks judges decks of which only the top is named.
func partDecks(t *judge.T) {
	const top, runs = "1P 12S 9Y 1P 8G B3 10T 4P 4P", 20
	hands := map[flowers.Set]bool{}
	var last dealt
	for _, s := range program().StartMany(t, runs, referee.Setup{Args: []string{"-deck", top}}) {
		last = reader{s, deckStage}.deal()
		last.firstFive.mustBe(flowers.MustSet("8G B3 10T 4P 4P"), deckRule)
		hands[last.hand.cards] = true
	}
	if len(hands) < runs/2 {
		last.hand.Fail("The cards that -deck does not name lie shuffled under the others. But the number of different hands in {runs} runs was only {hands}.", runs, len(hands))
	}
}

func badDecks(t *judge.T) {
	const rule lang.Message = "If -deck names a card that the deck does not have, or not so often, say so and end with os.Exit(1), without dealing."
	for _, top := range []string{"3G 2G", "3G 8Y 3G", "1P 1P 1P"} {
		r := reader{program().Start(t, referee.Setup{Args: []string{"-deck", top}}), deckStage}
		r.quiet(rule)
		r.MustEnd(rule)
		if r.Status() == 0 || len(r.Unread()) == 0 {
			r.FailHere(rule)
		}
	}
}
