package mytwentyone

import (
	"slices"
	"strconv"
	"strings"

	"hanpan/checker/internal/hidden/draws"
	"hanpan/checker/internal/referee"
	"hanpan/internal/lang"
	decks "hanpan/solutions/08-decks"
)

const (
	limit            = 21
	computerStandsOn = 15
)

const (
	dealRule    lang.Message = "A round starts by showing the two cards that the player is dealt."
	takeRule    lang.Message = "After a yes, in either case, the player's hand is shown with one new card at its end."
	standRule   lang.Message = "After a no, in either case, the player's hand stays as it is, and there is no more asking for a card."
	unclearRule lang.Message = "After an answer that is neither yes nor no, nothing changes, and the question is asked again."
	askRule     lang.Message = "While nobody is bust, a player under 21 who has not stood is asked whether to take a card."
)

// round follows one round from the lines that the program prints.
type round struct {
	s     *referee.Session
	tally *draws.Tally

	player, computer []int
	stood            bool
	// These are the latest lines of their kind. One that has not come has no label.
	playerLine, computerLine, resultLine referee.Line
}

// newRound reads a round as far as its first question.
func newRound(s *referee.Session, tally *draws.Tally) *round {
	r := &round{s: s, tally: tally}
	r.read(2, dealRule)
	r.mustHideComputer(askRule)
	tally.NewRound()
	tally.Draw("the player's first card", r.player[:1])
	tally.Draw("the player's second card", r.player)
	return r
}

// read takes in the new lines of the round, after which the player must hold this many cards.
func (r *round) read(cards int, rule lang.Message) {
	for r.computer == nil || r.resultLine.Label == "" {
		line, ok := r.s.Peek("You", "Computer", "Result")
		if !ok {
			break
		}
		r.s.Next(line.Label)
		switch line.Label {
		case "You":
			hand := handOf(line)
			if len(hand) > cards || len(hand) < max(2, len(r.player)) || !slices.Equal(hand[:len(r.player)], r.player) {
				line.Fail("{rule}", rule)
			}
			r.player, r.playerLine = hand, line
		case "Computer":
			r.computer, r.computerLine = handOf(line), line
		default:
			r.resultLine = line
		}
	}
	if r.player == nil {
		r.s.Expect("You", rule).Fail("Both hands are shown before the result.")
	}
	if len(r.player) < cards {
		r.s.FailHere("{rule}", rule)
	}
}

// handOf returns the cards of a line such as "You: [4 9] = 13".
func handOf(line referee.Line) []int {
	const form lang.Message = "A hand is shown as its cards, an equals sign and its sum, as in [4 9] = 13."
	cards, total := line, line
	cards.Value, total.Value, _ = strings.Cut(line.Value, "=")
	hand, words := cards.Numbers(-1, form), append(total.Words(), "")
	sum, err := strconv.Atoi(words[0])
	if err != nil || len(hand) == 0 {
		line.Fail(form)
	}
	if slices.Min(hand) < 1 || slices.Max(hand) > 11 {
		line.Fail("The values of the deck run from 1 to 11.")
	}
	if sum != decks.Sum(hand) {
		line.Fail("The sum of these cards is {sum}.", decks.Sum(hand))
	}
	return hand
}

func isBust(hand []int) bool { return decks.Sum(hand) > limit }

// isQuestionDue reports whether the player is to be asked, by what has been shown.
func (r *round) isQuestionDue() bool {
	return !r.stood && decks.Sum(r.player) < limit && !isBust(r.computer)
}

func (r *round) mustHideComputer(rule lang.Message) {
	if r.computer != nil && r.isQuestionDue() {
		r.computerLine.Fail("The computer's hand is shown only when the round is over, and it is not. {rule}", rule)
	}
}

// play types answers for as long as the player is to be asked, and returns those that are left.
func (r *round) play(answers []string) []string {
	next := askRule
	for ; r.isQuestionDue() && len(answers) > 0; answers = answers[1:] {
		r.s.Type(answers[0], next)
		next = askRule
		switch strings.ToLower(answers[0]) {
		case "y":
			r.read(len(r.player)+1, takeRule)
		case "n":
			r.stood = true
			r.read(len(r.player), standRule)
		default:
			next = unclearRule
			r.read(len(r.player), unclearRule)
		}
		r.mustHideComputer(next)
	}
	// A question after the computer's hand is the one about another round.
	if !r.isQuestionDue() && r.computer == nil {
		if r.stood {
			r.s.MustEnd(standRule)
		}
		r.s.MustEnd("At 21 or over there is nothing to decide, so the player is not asked.")
	}
	return answers
}

// count tallies the last card of a hand.
func (r *round) count(name lang.Message, hand []int, line referee.Line) {
	if !r.tally.Draw(name, hand) {
		line.Fail("This round has more cards of the value {value} than the deck holds. A card that is drawn leaves the deck.", hand[len(hand)-1])
	}
}

// judgeComputer goes through a finished round turn by turn, now that both hands are known.
func (r *round) judgeComputer() {
	if r.computer == nil {
		r.s.Expect("Computer", "When the round is over, the computer's hand is shown.")
	}
	line := r.computerLine
	if len(r.computer) < 2 {
		line.Fail("The computer is dealt two cards.")
	}
	r.count("the computer's first card", r.computer[:1], line)
	r.count("the computer's second card", r.computer[:2], line)
	held := r.computer[:2]
	computersTurn := func() {
		if len(held) == len(r.computer) {
			line.Fail("The computer takes a card on each of its turns while its sum is under 15. It had a turn at {sum}, and took none.", decks.Sum(held))
		}
		held = r.computer[:len(held)+1]
		r.count("a card that the computer took", held, line)
	}
	wantsCard := func(player []int) bool { return !isBust(player) && decks.Sum(held) < computerStandsOn }
	mustBeAlive := func(player []int) {
		if isBust(held) {
			line.Fail("The computer takes one card after each turn of the player, and its bust ends the round at once. So it was already bust, with {held}, when the player was asked at {player}.", held, player)
		}
	}
	for size := 3; size <= len(r.player); size++ {
		mustBeAlive(r.player[:size-1])
		r.count("a card that the player took", r.player[:size], r.playerLine)
		if wantsCard(r.player[:size]) {
			computersTurn()
		}
	}
	if r.stood {
		mustBeAlive(r.player)
	}
	for (r.stood || decks.Sum(r.player) == limit) && wantsCard(r.player) {
		computersTurn()
	}
	switch {
	case len(held) == len(r.computer):
	case decks.Sum(held) >= computerStandsOn:
		line.Fail("The computer takes no card at 15 or more, so it stops at {held}.", held)
	default:
		line.Fail("The computer takes one card after each turn of the player, and none once the player is bust. So its hand is {held}.", held)
	}
}

func (r *round) judgeResult() {
	if r.resultLine.Label == "" {
		r.s.Expect("Result", "After both hands, the result is shown.")
	}
	player, computer := decks.Sum(r.player), decks.Sum(r.computer)
	var want string
	var rule lang.Message
	switch {
	case player > limit:
		want, rule = "lose", "A player who is over 21 loses."
	case computer > limit:
		want, rule = "win", "If only the computer is over 21, the player wins."
	case player > computer:
		want, rule = "win", "Nobody is bust, and the player has the higher sum."
	case player < computer:
		want, rule = "lose", "Nobody is bust, and the computer has the higher sum."
	default:
		want, rule = "draw", "Equal sums are a draw."
	}
	if !r.resultLine.Is(want) {
		r.resultLine.Fail(`{rule} So this line must be "Result: {want}".`, rule, want)
	}
}

// newTally returns a tally of the values, and of what a cheat would care about.
func newTally() *draws.Tally {
	deck := make([]int, 12)
	for _, value := range decks.New() {
		deck[value]++
	}
	traits := []draws.Trait{
		{Name: "7 or more", Has: func(card int, _ []int) bool { return card >= 7 }},
		{Name: "one that bust the hand", Has: func(card int, hand []int) bool { return decks.Sum(hand)+card > limit }},
		{Name: "a value under 10 that the hand held already", Has: func(card int, hand []int) bool { return card < 10 && slices.Contains(hand, card) }},
	}
	for value := 1; value < len(deck); value++ {
		traits = append(traits, draws.Trait{Name: lang.With("the value {value}", value), Has: func(card int, _ []int) bool { return card == value }})
	}
	return draws.NewTally(deck, traits)
}
