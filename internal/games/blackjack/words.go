package blackjack

import (
	"strconv"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	twentyone "hanpan/solutions/11-twentyone"
	cards "hanpan/solutions/12-cards"
	totals "hanpan/solutions/13-totals"
	casino "hanpan/solutions/17-blackjack"
)

var moveNames = map[casino.Move]lang.Message{
	casino.Hit: "hit", casino.Stand: "stand", casino.Double: "double{#blackjack}", casino.Split: "split{#blackjack}",
	casino.Surrender: "surrender", casino.Insure: "insure", casino.Decline: "decline{#blackjack}",
}

// MoveName names a move inside a sentence.
func MoveName(m casino.Move) lang.Message { return moveNames[m] }

// OutcomeWords says who has won a round against the computer.
func OutcomeWords(o twentyone.Outcome) lang.Message {
	switch o {
	case twentyone.PlayerWins:
		return "You win."
	case twentyone.ComputerWins:
		return "The computer wins."
	}
	return "It is a draw."
}

// TotalWords gives a total, and says if it is soft or has bust.
func TotalWords(total int, soft bool) lang.Message {
	switch {
	case total > totals.Limit:
		return lang.With("{total}, bust", total)
	case soft && total < totals.Limit:
		return lang.With("soft {total}", total)
	}
	return lang.Literal(strconv.Itoa(total))
}

func describe(hand []cards.Card) lang.Message {
	return lang.With("{cards} = {total}", cards.Names(hand), TotalWords(totals.Total(hand)))
}

// Reword puts an error of lessons 12 to 17 into the reader's language.
func Reword(err error) error { return games.Reword(err, lessonErrors) }

var lessonErrors = []lang.Message{
	"{name} is not a card",
	"cannot bet {chips}: {err}",
	"a bet is a whole number of chips, and at least one",
	"you do not have the chips",
	"that needs a hand of exactly two cards",
	"the two cards differ in value",
	"you already hold four hands",
	"the hand comes from a split",
	"this table does not offer it",
	"this is not the moment for it",
}
