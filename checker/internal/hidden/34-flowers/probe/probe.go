// Package probe calls lesson 34.
package probe

import flowers "hanpan/solutions/34-flowers"

type SetAndCard struct {
	Set  flowers.Set
	Card flowers.Card
}

func Month(c flowers.Card) int          { return c.Month() }
func Has(in SetAndCard) bool            { return in.Set.Has(in.Card) }
func With(in SetAndCard) flowers.Set    { return in.Set.With(in.Card) }
func Without(in SetAndCard) flowers.Set { return in.Set.Without(in.Card) }
func OfMonth(month int) flowers.Set     { return flowers.OfMonth(month) }
func Len(s flowers.Set) int             { return s.Len() }
func PiWorth(s flowers.Set) int         { return s.PiWorth() }
