// Other cases, and aces that start at 11 and drop one by one.
package totals

import cards "hanpan/solutions/12-cards"

var NoAce = []Case{{Hand: "jc qc kc", Total: 30}, {Hand: "5D 6D", Total: 11}}

var OneAce = []Case{{Hand: "4C 6C AD", Total: 21, Soft: true}, {Hand: "2H AH 9H", Total: 12}}

var ManyAces = []Case{{Hand: "AS AS AS AS", Total: 14, Soft: true}, {Hand: "KD AC AD 9S", Total: 21}}

func Total(hand []cards.Card) (total int, soft bool) {
	elevens := 0
	for _, card := range hand {
		total += card.Value()
		if card.Value() == 1 {
			total, elevens = total+10, elevens+1
		}
	}
	for total > 21 && elevens > 0 {
		total, elevens = total-10, elevens-1
	}
	return total, elevens > 0
}
