package myseotda

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hanpan/checker/internal/referee"
	"hanpan/internal/lang"
	hwatu "hanpan/solutions/20-hwatu"
)

// round is a session whose cards have been read.
type round struct {
	*referee.Session
	first referee.Line
	deal  deal
}

func readDeal(s *referee.Session) round {
	first := s.Expect("You", "A round begins with your two cards, as in You: 7T 8Y.")
	second := s.Expect("Computer", "After your cards come the computer's, as in Computer: 10Y 4T.")
	var cards []hwatu.Card
	for _, line := range []referee.Line{first, second} {
		words := line.Words()
		if len(words) != len(hand{}) {
			line.Fail("A hand is two cards with a space between them, and nothing else, as in {label}: 7T 8Y.", line.Label)
		}
		for _, word := range words {
			card, err := hwatu.Parse(word)
			if err != nil {
				line.Fail("Every card is one of the twenty, but {err}.", err)
			}
			if slices.Contains(cards, card) {
				line.Fail("No card is dealt twice in a round, but {card} is.", card)
			}
			cards = append(cards, card)
		}
	}
	return round{s, first, deal(cards)}
}

func (r round) wantDeal(want deal) {
	if you, computer := want.hands(); r.deal != want {
		r.first.Fail("The cards of -deck are dealt in their order: {you} for you, and {computer} for the computer.", you, computer)
	}
}

// expectOnce reads a line that a round has only one of.
func (r round) expectOnce(label string, rule lang.Message) referee.Line {
	line := r.Expect(label, rule)
	if again, ok := r.Peek(label, "You"); ok && again.Label == label {
		again.Fail("A round has one line with {label}:.", label)
	}
	return line
}

func (r round) wantRanks() {
	line := r.expectOnce("Ranks", "After the cards come their names, as in Ranks: 5-kkeut against jang-sa.")
	words := line.Words()
	if len(words) != 3 || !strings.EqualFold(words[1], "against") {
		line.Fail("After Ranks: come your hand's name, the word against, and the computer's hand's name, as in Ranks: 5-kkeut against jang-sa.")
	}
	you, computer := r.deal.hands()
	for i, h := range []hand{you, computer} {
		score, name := h.rank()
		switch {
		case strings.EqualFold(words[2*i], name):
		case score > 20:
			line.Fail("A pair is named as in lesson 21, so {hand} is {name}.", h, name)
		case score > 9:
			line.Fail("Six hands have names of their own, in either order, so {hand} is {name}.", h, name)
		default:
			line.Fail("A hand that is no pair, and none of the six named ones, goes by the last digit of its months' sum. So {hand} is {name}.", h, name)
		}
	}
}

func (r round) wantWinner() {
	line := r.expectOnce("Winner", "After the ranks comes the winner, as in Winner: you.")
	if !line.Is("you") && !line.Is("computer") && !line.Is("nobody") {
		line.Fail("After Winner: comes one word: you, computer or nobody. Anything more needs a line of its own.")
	}
	switch you, computer := r.deal.hands(); {
	case line.Is(r.deal.winner()):
	case you.score() == computer.score():
		line.Fail("Both hands score {score}, and equal scores draw. So this line should be Winner: nobody.", you.score())
	default:
		line.Fail("The higher score wins. You score {yours} and the computer {computers}, so this line should be Winner: {winner}.", you.score(), computer.score(), r.deal.winner())
	}
}

type tally struct{ won, lost, drawn int }

func (t tally) String() string {
	return fmt.Sprintf("%d won, %d lost, %d drawn", t.won, t.lost, t.drawn)
}

// after returns the tally with one more round in it.
func (t tally) after(d deal) tally {
	switch d.winner() {
	case "you":
		t.won++
	case "computer":
		t.lost++
	default:
		t.drawn++
	}
	return t
}

func (r round) readTally() (referee.Line, tally) {
	line := r.expectOnce("Tally", "A round ends with the tally, as in Tally: 1 won, 0 lost, 0 drawn.")
	words := line.Words()
	var counts []int
	for i, result := range []string{"won", "lost", "drawn"} {
		if len(words) == 6 && strings.EqualFold(words[2*i+1], result) {
			if count, err := strconv.Atoi(words[2*i]); err == nil {
				counts = append(counts, count)
			}
		}
	}
	if len(counts) != 3 {
		line.Fail("After Tally: come three counts, each with its word and in this order: 1 won, 0 lost, 0 drawn.")
	}
	return line, tally{counts[0], counts[1], counts[2]}
}

// match is a session, with the tally that it should have.
type match struct {
	*referee.Session
	tally tally
}

// playRound reads one round, up to the question that follows it.
func (m *match) playRound() round {
	return m.playRoundBy("The tally counts this round and all those before it.")
}

func (m *match) playRoundBy(tallyRule lang.Message) round {
	r := readDeal(m.Session)
	r.wantRanks()
	r.wantWinner()
	m.tally = m.tally.after(r.deal)
	if line, got := r.readTally(); got != m.tally {
		line.Fail("{rule} So this line should be Tally: {tally}.", tallyRule, m.tally)
	}
	if line, ok := m.Peek("You"); ok {
		line.Fail("{rule} It deals again only after a yes.", askRule)
	}
	m.MustWait(askRule)
	return r
}

// wantFair fails unless the deals could be those of a well shuffled deck.
func wantFair(rounds []round) {
	count := func(holds func(deal) bool) (n int) {
		for _, r := range rounds {
			if holds(r.deal) {
				n++
			}
		}
		return n
	}
	first, all := rounds[0].first, len(rounds)
	won, lost := count(func(d deal) bool { return d.winner() == "you" }), count(func(d deal) bool { return d.winner() == "computer" })
	if won+lost > 0 && !referee.IsFair(won, won+lost, 0.5) {
		first.Fail("The deal favours neither side. But in {deals} deals, you had the higher score {won} times, and the computer {lost} times.", all, won, lost)
	}
	places := []lang.Message{"your first card", "your second card", "the computer's first card", "the computer's second card"}
	for i, place := range places {
		for _, card := range hwatu.Deck() {
			if n := count(func(d deal) bool { return d[i] == card }); !referee.IsFair(n, all, 1.0/deckSize) {
				first.Fail("Every card is equally likely in every place. In {deals} deals, {place} should be {card} about {fair} times, and it was {times} times.", all, place, card, all/deckSize, n)
			}
		}
		for j := range i {
			if n := count(func(d deal) bool { return d[i].Month == d[j].Month }); !referee.IsFair(n, all, 1.0/(deckSize-1)) {
				first.Fail("Whatever has been dealt, each card that is left is equally likely. In {deals} deals, {place} should have the month of {earlierPlace} about {fair} times, and it did {times} times.", all, place, places[j], all/(deckSize-1), n)
			}
		}
	}
}
