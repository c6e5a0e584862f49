// Task 4: the player gets all their cards before the computer gets any. Deal one card at a
// time, in turn.
package decks

func Deal(deck []int, each int) Table {
	return Table{Player: deck[:each], Computer: deck[each : 2*each], Deck: deck[2*each:]}
}
