// Package probe calls lesson 13.
package probe

import (
	cards "hanpan/solutions/12-cards"
	totals "hanpan/solutions/13-totals"
)

type Count struct {
	Total int
	Soft  bool
}

func Total(hand []cards.Card) Count {
	var c Count
	c.Total, c.Soft = totals.Total(hand)
	return c
}

// Row is one of the student's cases.
type Row struct {
	Hand string
	Count
}

func rows(cases []totals.Case) (all []Row) {
	for _, c := range cases {
		all = append(all, Row{c.Hand, Count{c.Total, c.Soft}})
	}
	return all
}

func NoAce(struct{}) []Row { return rows(totals.NoAce) }

func OneAce(struct{}) []Row { return rows(totals.OneAce) }

func ManyAces(struct{}) []Row { return rows(totals.ManyAces) }
