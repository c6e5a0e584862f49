// Package cards holds the hidden tests of lesson 12.
package cards

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"hanpan/checker/internal/hidden/12-cards/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	faceOf := judge.Call(probe.FaceOf, func(card int) string {
		return lang.Text("Card({card}).Suit() and Card({card}).Rank()", card)
	}).Shown(func(f probe.Face) string { return lang.Text("suit {suit}, rank {rank}", f.Suit, f.Rank) })
	newCard := judge.Call(probe.New, func(f probe.Face) string { return fmt.Sprintf("New(Rank(%d), Suit(%d))", f.Rank, f.Suit) })
	rankName := judge.Call(probe.RankName, func(rank int) string { return fmt.Sprintf("Rank(%d).String()", rank) })
	cardName := judge.Call(probe.CardName, func(card int) string { return fmt.Sprintf("Card(%d).String()", card) })
	parse := judge.Call(probe.Parse, func(name string) string { return fmt.Sprintf("Parse(%q)", name) }).
		Shown(func(p probe.Parsed) string {
			if p.Failed {
				return lang.Text("card {number} and the error: {err}", p.Card, p.Err)
			}
			return lang.Text("card {number} and no error", p.Card)
		})

	var (
		faces            []judge.Case[int, probe.Face]
		numbers          []judge.Case[probe.Face, int]
		ranks, cardNames []judge.Case[int, string]
		parsed           []judge.Case[string, probe.Parsed]
	)
	rankNames := strings.Fields("A 2 3 4 5 6 7 8 9 10 J Q K")
	for i, name := range rankNames {
		ranks = append(ranks, judge.Case[int, string]{In: i + 1, Want: name, Why: "The ranks 1 to 13 are A, 2 to 10, J, Q and K."})
	}
	for suit, letter := range "SCHD" {
		for i, rank := range rankNames {
			card, face, name := len(faces), probe.Face{Rank: i + 1, Suit: suit}, rank+string(letter)
			why := lang.With("Card {number} is {name}: suit {suit}, rank {rank}.", card, name, face.Suit, face.Rank)
			faces = append(faces, judge.Case[int, probe.Face]{In: card, Want: face, Why: why})
			numbers = append(numbers, judge.Case[probe.Face, int]{In: face, Want: card, Why: why})
			cardNames = append(cardNames, judge.Case[int, string]{In: card, Want: name, Why: why})
			parsed = append(parsed,
				judge.Case[string, probe.Parsed]{In: name, Want: probe.Parsed{Card: card}, Why: why},
				judge.Case[string, probe.Parsed]{In: strings.ToLower(name), Want: probe.Parsed{Card: card}, Why: "Lower case is fine too."})
		}
	}
	return []judge.Check{
		faceOf.Table(1, "face-of-table", "Every card has its suit and rank", faces),
		newCard.Table(2, "new-card-table", "Every rank and suit make their card", numbers),
		rankName.Table(3, "rank-name-table", "Every rank has its name", ranks),
		cardName.Table(3, "card-name-table", "Every card has its name", cardNames),
		parse.Table(4, "parse-table", "Every name is read, in either case", parsed),
		parse.Property(4, "parse-property", "Any other text is refused, and named in the error", func(*rand.Rand) []string {
			return []string{"", "A", "S", "10", "1S", "0H", "11D", "14C", "-2S", "AX", "SA", "ASS", "A S", " AS", "AS ", "02S", "+2S", "joker"}
		}, func(name string, p probe.Parsed) error {
			switch {
			case !p.Failed:
				return lang.Error("that is not the name of a card, so return an error")
			case p.Card != 0:
				return lang.Error("beside an error, return the zero value: card 0")
			case !strings.Contains(p.Err, name):
				return lang.Error("the error must contain the text, as it was given")
			}
			return nil
		}),
	}
}
