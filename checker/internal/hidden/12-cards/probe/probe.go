// Package probe calls lesson 12.
package probe

import (
	"hanpan/checker/internal/probekit"
	cards "hanpan/solutions/12-cards"
)

// Face is a rank and a suit, as numbers.
type Face struct{ Rank, Suit int }

func FaceOf(card int) Face {
	return Face{Rank: int(cards.Card(card).Rank()), Suit: int(cards.Card(card).Suit())}
}

func New(in Face) int { return int(cards.New(cards.Rank(in.Rank), cards.Suit(in.Suit))) }

func RankName(rank int) string { return cards.Rank(rank).String() }

func CardName(card int) string { return cards.Card(card).String() }

type Parsed struct {
	Card   int
	Failed bool
	Err    string
}

func Parse(name string) Parsed {
	card, err := cards.Parse(name)
	return Parsed{Card: int(card), Failed: err != nil, Err: probekit.ErrorText(err)}
}
