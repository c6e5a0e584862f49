// Task 1: ranks start at 0, like the remainder. The ace is rank 1, so add 1.
package cards

func (c Card) Rank() Rank { return Rank(c % PerSuit) }
