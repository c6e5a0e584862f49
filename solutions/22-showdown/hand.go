// Given: hands, powers and verdicts, and their names.

package showdown

import (
	hwatu "hanpan/solutions/20-hwatu"
	ranks "hanpan/solutions/21-ranks"
)

// Hand is one seat's two cards, in either order.
type Hand [2]hwatu.Card

// HandOf reads a hand that is written into a program or a test, such as "3G 8G".
func HandOf(text string) Hand { return Hand(hwatu.Cards(text)) }

// HandsOf reads several hands, as HandOf does.
func HandsOf(texts ...string) []Hand {
	var hands []Hand
	for _, text := range texts {
		hands = append(hands, HandOf(text))
	}
	return hands
}

// String returns the two cards, such as "3G 8G".
func (h Hand) String() string { return h[0].String() + " " + h[1].String() }

// Has reports whether the hand holds the card of that month and kind.
func (h Hand) Has(month int, kind hwatu.Kind) bool {
	c := hwatu.Card{Month: month, Kind: kind}
	return h[0] == c || h[1] == c
}

// Months returns the hand's months in normal form.
func (h Hand) Months() ranks.Months { return ranks.Normal(h[0].Month, h[1].Month) }

// The scores at which the powers start and stop working.
const (
	Alli       = 20
	NineTtaeng = 29
	Gwang13    = 31
	Gwang18    = 32
	Gwang38    = 33
)

// ScoreName returns what players call a score, gwang-ttaeng included.
func ScoreName(score int) string {
	switch score {
	case Gwang13:
		return "1-3 gwang-ttaeng"
	case Gwang18:
		return "1-8 gwang-ttaeng"
	case Gwang38:
		return "3-8 gwang-ttaeng"
	}
	return ranks.Name(score)
}

// Name returns what players call a hand: its power if it has one, or else its score.
func Name(h Hand) string {
	if power := PowerOf(h); power != NoPower {
		return string(power)
	}
	return ScoreName(Score(h))
}

// Power is what a hand can do beyond its score.
type Power string

// The four powers.
const (
	NoPower        Power = ""
	AmhaengEosa    Power = "amhaeng-eosa"
	TtaengJabi     Power = "ttaeng-jabi"
	Meongteongguri Power = "meongteongguri gusa"
	Gusa           Power = "gusa"
)

// Result is how a showdown ends.
type Result string

// After a tie, the tied seats play again. After a replay, all of them do.
const (
	Win    Result = "win"
	Tie    Result = "tie"
	Replay Result = "replay"
)

// Verdict is the outcome of a showdown.
type Verdict struct {
	Result Result
	// Winners are positions among the hands, in rising order: one for a win,
	// several for a tie and none for a replay.
	Winners []int
	// Power is the power that decided, or NoPower if the scores did.
	Power Power
}
