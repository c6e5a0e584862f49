package matgo

import (
	"slices"

	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	scoring "hanpan/solutions/38-scoring"
)

// Heap is a seat's captured cards of one kind.
type Heap struct {
	Kind  lang.Message
	Cards flowers.Set
	// Count is the number of cards, and for the pi their worth.
	Count, Points int
}

// Heaps sorts captured cards as players do: gwang, yeol and tti, and apart
// from those the pi. The cup lies where it scores more.
func Heaps(captured flowers.Set) (pictures [3]Heap, pi Heap) {
	score := scoring.Best(captured)
	yeols, pis := captured&flowers.Yeols, captured&flowers.Pis
	if score.CupAsPi {
		yeols, pis = yeols.Without(flowers.Cup), pis.With(flowers.Cup)
	}
	p := score.Points
	return [3]Heap{
		{"gwang", captured & flowers.Gwangs, score.Gwangs, p.Gwang},
		{"yeol", yeols, score.Yeols, p.Yeol + p.Godori},
		{"tti", captured & flowers.Ttis, score.Ttis, p.Tti + p.Hongdan + p.Chodan + p.Cheongdan},
	}, Heap{"pi", pis, score.PiWorth, p.Pi}
}

// PiWorth returns what cards are worth in a heap of pi, where the cup counts two.
func PiWorth(cards flowers.Set) int { return scoring.Count(cards, true).PiWorth }

// Fives lays a heap of pi out in rows that are worth five each. The last row
// may be worth less, and so may another if no single pi is left to fill it.
func Fives(pi flowers.Set) []flowers.Set {
	// The single pi go last, since they can fill any row.
	cards := slices.Collect(pi.All())
	slices.SortStableFunc(cards, func(a, b flowers.Card) int { return PiWorth(flowers.SetOf(b)) - PiWorth(flowers.SetOf(a)) })
	var rows []flowers.Set
	for _, card := range cards {
		i := slices.IndexFunc(rows, func(row flowers.Set) bool { return PiWorth(row.With(card)) <= 5 })
		if i < 0 {
			i, rows = len(rows), append(rows, 0)
		}
		rows[i] = rows[i].With(card)
	}
	return rows
}
