package myblackjack

import (
	"slices"
	"strconv"
	"strings"

	"hanpan/checker/internal/hidden/draws"
	"hanpan/checker/internal/referee"
	"hanpan/internal/lang"
	cards "hanpan/solutions/12-cards"
)

// A hand here is the numbers of its cards, which is what a tally takes.

const (
	limit          = 21
	dealerStandsOn = 17
)

// total returns the best total of a hand with some more cards.
func total(hand []int, more ...int) int {
	sum, hasAce := 0, false
	for _, part := range [2][]int{hand, more} {
		for _, card := range part {
			value := cards.Card(card).Value()
			sum, hasAce = sum+value, hasAce || value == 1
		}
	}
	if hasAce && sum+10 <= limit {
		return sum + 10
	}
	return sum
}

func isNatural(hand []int) bool { return len(hand) == 2 && total(hand) == limit }

func names(hand ...int) string {
	words := make([]string, len(hand))
	for i, card := range hand {
		words[i] = cards.Card(card).String()
	}
	return strings.Join(words, " ")
}

// cardNumber is cards.Parse without its search through the deck, as thousands of hands are read.
func cardNumber(name string) (int, bool) {
	name = strings.ToUpper(name)
	last := len(name) - 1
	rank := slices.Index([]string{"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"}, name[:last])
	suit := strings.IndexByte("SCHD", name[last])
	return suit*cards.PerSuit + rank, rank >= 0 && suit >= 0
}

// cardsOf returns the cards that a line names.
func cardsOf(line referee.Line) []int {
	var hand []int
	for _, word := range line.Words() {
		card, ok := cardNumber(word)
		if !ok {
			line.Fail("A card is shown as its rank and then its suit, as in AS or 10D, and {word:q} is not one.", word)
		}
		hand = append(hand, card)
	}
	return hand
}

// handOf returns the cards of a line such as "You: AS 6D = soft 17".
func handOf(line referee.Line) []int {
	const form lang.Message = "A hand is shown as its cards, an equals sign and its total, as in AS 6D = 17."
	left, right := line, line
	var found bool
	if left.Value, right.Value, found = strings.Cut(line.Value, "="); !found {
		line.Fail(form)
	}
	hand := cardsOf(left)
	for _, word := range right.Words() {
		if shown, err := strconv.Atoi(word); err == nil && shown != total(hand) {
			line.Fail("The total of these cards is {total}. J, Q and K count 10. One ace counts 11 if that does not bust the hand, and any other counts 1.", total(hand))
		} else if err == nil {
			return hand
		}
	}
	line.Fail(form)
	return nil
}

// newTally returns a tally of the values and suits, and of what a cheat would care about.
func newTally() *draws.Tally {
	traits := []draws.Trait{
		{Name: "one that bust the hand", Has: func(card int, hand []int) bool { return len(hand) > 1 && total(hand, card) > limit }},
		{Name: "one that made 21", Has: func(card int, hand []int) bool { return len(hand) > 0 && total(hand, card) == limit }},
		{Name: "worth 10", Has: func(card int, _ []int) bool { return cards.Card(card).Value() == 10 }},
	}
	for rank := cards.Ace; rank <= cards.King; rank++ {
		traits = append(traits, draws.Trait{Name: lang.With("of the rank {rank}", rank.String()), Has: func(card int, _ []int) bool { return cards.Card(card).Rank() == rank }})
	}
	for suit := cards.Spades; suit <= cards.Diamonds; suit++ {
		traits = append(traits, draws.Trait{Name: lang.With("of the suit {suit}", suit.String()), Has: func(card int, _ []int) bool { return cards.Card(card).Suit() == suit }})
	}
	return draws.NewTally(slices.Repeat([]int{1}, cards.PerDeck), traits)
}
