// Task 3: the suit is written before the rank.
package cards

func (c Card) String() string { return c.Suit().String() + c.Rank().String() }
