package scoring

import (
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	scoring "hanpan/solutions/38-scoring"
)

// fault is a wrong scorer. Its description completes "a scorer in which".
type fault struct {
	description lang.Message
	base        func(captured flowers.Set) int
}

func rightBase(captured flowers.Set) int { return scoring.Best(captured).Base() }

// altered returns a scorer that changes the right score, for each place of the cup.
func altered(description lang.Message, alter func(s *scoring.Score, captured flowers.Set)) fault {
	return fault{description, func(captured flowers.Set) (best int) {
		for _, cupAsPi := range []bool{false, true} {
			s := scoring.Count(captured, cupAsPi)
			alter(&s, captured)
			best = max(best, s.Base())
		}
		return best
	}}
}

func gwangFaults() []fault {
	const either, with, without = 0, 1, 2
	gives := func(description lang.Message, gwangs, rain, points int) fault {
		return altered(description, func(s *scoring.Score, captured flowers.Set) {
			if s.Gwangs == gwangs && (rain == either || (rain == with) == captured.Has(flowers.RainMan)) {
				s.Points.Gwang = points
			}
		})
	}
	return []fault{
		gives("two gwang score 2", 2, either, 2),
		gives("three gwang without 12G score only 2", 3, without, 2),
		gives("three gwang with 12G score the full 3", 3, with, 3),
		gives("four gwang with 12G score only 3", 4, with, 3),
		gives("four gwang without 12G score 5", 4, without, 5),
		gives("five gwang score only 5", 5, either, 5),
	}
}

func countFaults() []fault {
	var faults []fault
	for _, kind := range []struct {
		under, edge, over lang.Message
		first             int
		line              func(*scoring.Score) (count int, points *int)
	}{
		{
			"four yeol already score 1", "exactly five yeol score nothing", "more than five yeol still score only 1",
			5, func(s *scoring.Score) (int, *int) { return s.Yeols, &s.Points.Yeol },
		},
		{
			"four tti already score 1", "exactly five tti score nothing", "more than five tti still score only 1",
			5, func(s *scoring.Score) (int, *int) { return s.Ttis, &s.Points.Tti },
		},
		{
			"nine pi already score 1", "exactly ten pi score nothing", "more than ten pi still score only 1",
			10, func(s *scoring.Score) (int, *int) { return s.PiWorth, &s.Points.Pi },
		},
	} {
		at := func(description lang.Message, count, wrong int) fault {
			return altered(description, func(s *scoring.Score, _ flowers.Set) {
				if n, points := kind.line(s); n == count {
					*points = wrong
				}
			})
		}
		faults = append(faults,
			at(kind.under, kind.first-1, 1),
			at(kind.edge, kind.first, 0),
			altered(kind.over, func(s *scoring.Score, _ flowers.Set) {
				_, points := kind.line(s)
				*points = min(*points, 1)
			}))
	}
	cheaper := func(description lang.Message, cards flowers.Set) fault {
		return altered(description, func(s *scoring.Score, captured flowers.Set) {
			s.Points.Pi = max(0, s.Points.Pi-(captured&cards).Len())
		})
	}
	return append(faults,
		fault{"12T does not count as a tti", func(captured flowers.Set) int { return rightBase(captured &^ flowers.MustSet("12T")) }},
		cheaper("a ssangpi is worth only one pi", flowers.Ssangpis),
		cheaper("B2 is worth only one pi", flowers.SetOf(flowers.Bonus2)),
		cheaper("B3 is worth only two pi", flowers.SetOf(flowers.Bonus3)))
}

func setFaults() []fault {
	return []fault{
		altered("godori scores only 3", func(s *scoring.Score, _ flowers.Set) { s.Points.Godori = min(s.Points.Godori, 3) }),
		altered("hongdan scores nothing", func(s *scoring.Score, _ flowers.Set) { s.Points.Hongdan = 0 }),
		altered("chodan scores nothing", func(s *scoring.Score, _ flowers.Set) { s.Points.Chodan = 0 }),
		altered("cheongdan scores nothing", func(s *scoring.Score, _ flowers.Set) { s.Points.Cheongdan = 0 }),
		altered("12Y can stand in for one bird of godori", func(s *scoring.Score, captured flowers.Set) {
			if (captured & (scoring.Godori | flowers.MustSet("12Y"))).Len() >= 3 {
				s.Points.Godori = 5
			}
		}),
		altered("12T can stand in for one card of chodan", func(s *scoring.Score, captured flowers.Set) {
			if (captured & (scoring.Chodan | flowers.MustSet("12T"))).Len() >= 3 {
				s.Points.Chodan = 3
			}
		}),
		altered("only one set of tti scores, however many there are", func(s *scoring.Score, _ flowers.Set) {
			p := &s.Points
			p.Hongdan, p.Chodan, p.Cheongdan = max(p.Hongdan, p.Chodan, p.Cheongdan), 0, 0
		}),
	}
}

func cupFaults() []fault {
	return []fault{
		{"the cup is always a yeol", func(captured flowers.Set) int { return scoring.Count(captured, false).Base() }},
		{"the cup is always two pi", func(captured flowers.Set) int { return scoring.Count(captured, true).Base() }},
		altered("the cup counts as a yeol and as two pi at once", func(s *scoring.Score, captured flowers.Set) {
			s.Points.Pi = scoring.Count(captured, true).Points.Pi
		}),
	}
}
