package myblackjack

import (
	"slices"
	"strings"

	"hanpan/checker/internal/hidden/draws"
	"hanpan/checker/internal/referee"
	"hanpan/internal/lang"
)

const (
	dealRule    lang.Message = "A round starts by showing the player's two cards, and the dealer's upcard."
	hitRule     lang.Message = "After h, in either case, the player's hand is shown with one new card at its end."
	standRule   lang.Message = "After s, in either case, the player's hand stays as it is, and there is no more asking for a move."
	doubleRule  lang.Message = "On the first two cards, with chips for twice the bet, d takes exactly one card, shows the hand with it, and stands."
	unclearRule lang.Message = "After an answer that is not a move, nothing changes, and the question is asked again."
	askRule     lang.Message = "Unless the dealer has a natural, a player under 21 who has not stood is asked for a move."
)

// round follows one round from the lines that the program prints.
type round struct {
	s     *referee.Session
	tally *draws.Tally
	// top is the cards of -deck, and drawn is how many cards have left the deck.
	top   []int
	drawn int
	// The bet is 0 in a practice round. The chips include it.
	bet, chips float64

	player, upcard, dealer []int
	asked                  bool
	// stoodBy is the rule by which the player has stood, if so.
	stoodBy lang.Message
	// These are the latest lines of their kind. One that has not come has no label.
	playerLine, upcardLine, dealerLine, resultLine referee.Line
}

// newRound reads a round as far as its first question.
func newRound(s *referee.Session, top []int, tally *draws.Tally) *round {
	r := &round{s: s, top: top, tally: tally}
	r.read(2, dealRule)
	if r.upcard == nil {
		s.Expect("Upcard", dealRule).Fail("The upcard is shown before the result.")
	}
	r.mustHideDealer(askRule)
	tally.NewRound()
	r.count("the player's first card", r.player[:1], r.playerLine)
	r.count("the upcard", r.upcard, r.upcardLine)
	r.count("the player's second card", r.player, r.playerLine)
	return r
}

// read takes in the new lines of the round, after which the player must hold this many cards.
func (r *round) read(cards int, rule lang.Message) {
	for r.dealer == nil || r.resultLine.Label == "" {
		line, ok := r.s.Peek("You", "Upcard", "Dealer", "Result")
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
		case "Upcard":
			card := cardsOf(line)
			if len(card) != 1 || r.upcard != nil && card[0] != r.upcard[0] {
				line.Fail("The upcard is one card, the dealer's first, all through the round.")
			}
			r.upcard, r.upcardLine = card, line
		case "Dealer":
			if r.dealer, r.dealerLine = handOf(line), line; len(r.dealer) < 2 {
				line.Fail("A Dealer line holds all the dealer's cards. The first card alone goes on an Upcard line.")
			}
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

// count takes the last card of a hand as the next one off the deck.
func (r *round) count(name lang.Message, hand []int, line referee.Line) {
	card, isNew := hand[len(hand)-1], false
	if r.drawn >= len(r.top) {
		isNew = r.tally.Draw(name, hand)
	} else if isNew = r.tally.Remove(card); card != r.top[r.drawn] {
		line.Fail("The cards of -deck come first, in their order: player, upcard, player, hole card, and then each card that is drawn. So {place} must be {card}.", name, names(r.top[r.drawn]))
	}
	if r.drawn++; !isNew {
		line.Fail("The deck has only one {card}, and this round has two.", names(card))
	}
}

// isQuestionDue reports whether the player is to be asked, by what has been shown.
func (r *round) isQuestionDue() bool {
	return r.stoodBy == "" && total(r.player) < limit && !isNatural(r.dealer)
}

func (r *round) mustHideDealer(rule lang.Message) {
	if r.dealer != nil && r.isQuestionDue() {
		r.dealerLine.Fail("The dealer's hand is shown only when the player's turn is over, and it is not. {rule}", rule)
	}
}

// play types answers for as long as the player is to be asked, and returns those that are left.
func (r *round) play(answers []string) []string {
	next := askRule
	for ; r.isQuestionDue() && len(answers) > 0; answers = answers[1:] {
		r.s.Type(answers[0], next)
		r.asked, next = true, r.follow(strings.ToLower(answers[0]))
		r.mustHideDealer(next)
	}
	// A question after the dealer's hand is the one for the next bet.
	if !r.isQuestionDue() && r.dealer == nil {
		if r.stoodBy != "" {
			r.s.MustEnd(r.stoodBy)
		}
		r.s.MustEnd("At 21 or over there is nothing to decide, so the player is not asked.")
	}
	return answers
}

// follow reads what an answer brought, and returns the rule by which a question would come next.
func (r *round) follow(answer string) lang.Message {
	refusal := unclearRule
	switch {
	case answer == "h":
		r.read(len(r.player)+1, hitRule)
		return askRule
	case answer == "s":
		r.stoodBy = standRule
		r.read(len(r.player), standRule)
		return askRule
	case answer != "d":
	case r.bet == 0:
		refusal = "A practice round has no bet to double, so after d the question is asked again."
	case len(r.player) > 2:
		refusal = "A double is allowed only on the first two cards, so after this d the question is asked again."
	case 2*r.bet > r.chips:
		refusal = "The bankroll does not cover twice this bet, so after d the question is asked again."
	default:
		r.bet, r.stoodBy = 2*r.bet, doubleRule
		r.read(3, doubleRule)
		return askRule
	}
	r.read(len(r.player), refusal)
	return refusal
}

func (r *round) countHits() {
	for size := 3; size <= len(r.player); size++ {
		r.count("a card that the player took", r.player[:size], r.playerLine)
	}
}

// judgeDealer goes through a finished round card by card, now that both hands are known.
func (r *round) judgeDealer() {
	if r.dealer == nil {
		r.s.Expect("Dealer", "Every round ends by showing the dealer's hand.")
	}
	line := r.dealerLine
	if r.dealer[0] != r.upcard[0] {
		line.Fail("The dealer's first card is the upcard, which was {card}.", names(r.upcard...))
	}
	held := r.dealer[:2]
	r.count("the hole card", held, line)
	if isNatural(held) && r.asked {
		line.Fail("The dealer peeks before the first question. With this natural the round is over, and the player is not asked.")
	}
	r.countHits()
	if total(r.player) > limit && len(r.dealer) > 2 {
		line.Fail("The dealer draws nothing if the player is bust.")
	}
	if isNatural(r.player) && len(r.dealer) > 2 {
		line.Fail("The dealer draws nothing if the player has a natural.")
	}
	for total(r.player) <= limit && !isNatural(r.player) && total(held) < dealerStandsOn {
		if len(held) == len(r.dealer) {
			line.Fail("The player is not bust and has no natural, so the dealer goes on drawing at 16 or less.")
		}
		held = r.dealer[:len(held)+1]
		r.count("a card that the dealer took", held, line)
	}
	if len(held) < len(r.dealer) {
		line.Fail("The dealer stands on any 17 or more, even a soft one, and so stops at {cards}.", names(held...))
	}
}

// judgeResult returns what the player gains for each chip of the bet, and the rule that says so.
func (r *round) judgeResult() (gain float64, payRule lang.Message) {
	if r.resultLine.Label == "" {
		r.s.Expect("Result", "After the dealer's hand, the result is shown.")
	}
	player, dealer := total(r.player), total(r.dealer)
	var want string
	var rule lang.Message
	switch {
	case player > limit:
		want, rule = "bust", "The player is over 21."
	case isNatural(r.player) && !isNatural(r.dealer):
		want, rule = "natural", "Only the player has a natural."
	case isNatural(r.player):
		want, rule = "push", "Two naturals are equal."
	case dealer > limit:
		want, rule = "win", "The dealer is over 21, and the player is not."
	case player > dealer:
		want, rule = "win", "The player has the higher total, but no natural, which is 21 in two cards."
	case player == dealer:
		want, rule = "push", "The totals are equal."
	default:
		want, rule = "lose", "The dealer has the higher total."
	}
	if !r.resultLine.Is(want) {
		r.resultLine.Fail(`{rule} So this line must be "Result: {want}".`, rule, want)
	}
	switch want {
	case "natural":
		return 1.5, "A natural gains one and a half times the bet, and half chips count."
	case "win":
		return 1, "A win gains the bet."
	case "push":
		return 0, "A push changes nothing."
	}
	return -1, "The bet is lost."
}
