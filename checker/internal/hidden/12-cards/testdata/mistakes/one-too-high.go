// Task 2: the rank is added as it is. Ranks start at 1 and card numbers at 0, so take 1
// off.
package cards

func New(rank Rank, suit Suit) Card { return Card(int(suit)*PerSuit + int(rank)) }
