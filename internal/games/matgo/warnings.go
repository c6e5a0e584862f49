package matgo

import (
	"hanpan/internal/games"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	scoring "hanpan/solutions/38-scoring"
	gostop "hanpan/solutions/39-gostop"
	matgo "hanpan/solutions/40-matgo"
)

// Warning is something about a seat that both players should watch.
type Warning struct {
	// Name is the penalty or the set, such as "pibak" or "godori".
	Name string
	// Needs holds the cards of which any one completes the set. It is empty
	// for a penalty, which the seat would pay if it lost now.
	Needs flowers.Set
	// Words says it in three ways, each shorter than the one before.
	Words [3]lang.Message
}

// namedSets are the three cards that score together.
var namedSets = []struct {
	name  string
	call  Call
	cards flowers.Set
	words [3]lang.Message
}{
	{"godori", Call{"Godori", "고도리"}, scoring.Godori, [3]lang.Message{"one card from godori (고도리 비상): {card}", "{card} for godori", "godori?"}},
	{"hongdan", Call{"Hongdan", "홍단"}, scoring.Hongdan, [3]lang.Message{"one card from hongdan (홍단 비상): {card}", "{card} for hongdan", "hongdan?"}},
	{"chodan", Call{"Chodan", "초단"}, scoring.Chodan, [3]lang.Message{"one card from chodan (초단 비상): {card}", "{card} for chodan", "chodan?"}},
	{"cheongdan", Call{"Cheongdan", "청단"}, scoring.Cheongdan, [3]lang.Message{"one card from cheongdan (청단 비상): {card}", "{card} for cheongdan", "cheongdan?"}},
}

// Warnings returns the penalties that a seat would pay if it lost now, and
// then the sets that it is one card from. It reads only what lies face up.
func Warnings(p matgo.Public, seat dealing.Seat) []Warning {
	var all []Warning
	against := standingBill(p, seat.Other())
	if against.Pibak {
		all = append(all, Warning{Name: "pibak", Words: [3]lang.Message{"risks pibak (피박)", "risks pibak", "pibak"}})
	}
	if against.Gwangbak {
		all = append(all, Warning{Name: "gwangbak", Words: [3]lang.Message{"risks gwangbak (광박)", "risks gwangbak", "gwangbak"}})
	}
	if against.Gobak {
		all = append(all, Warning{Name: "gobak", Words: [3]lang.Message{"risks gobak (고박)", "risks gobak", "gobak"}})
	}

	mine := p.Captured[seat]
	free := flowers.Deck &^ (mine | p.Captured[seat.Other()])
	for _, set := range namedSets {
		if missing := set.cards &^ mine; missing.Len() == 1 && missing&free != 0 {
			words := [3]lang.Message{lang.With(set.words[0], games.Hwatu(missing)), lang.With(set.words[1], games.Hwatu(missing)), set.words[2]}
			all = append(all, Warning{set.name, missing, words})
		}
	}
	if missing := flowers.Gwangs & free; missing != 0 && (mine&flowers.Gwangs).Len() == 2 {
		all = append(all, Warning{"three gwang", missing, [3]lang.Message{"one card from three gwang (삼광)", "1 from three gwang", "gwang?"}})
	}
	return all
}

// Multiplier returns what a seat's points and goes would be multiplied by, if it won as the cards lie.
func Multiplier(p matgo.Public, seat dealing.Seat) int {
	bill := standingBill(p, seat)
	// One point stands in for the score, which may still be none.
	bill.Score = scoring.Score{Points: scoring.Points{Pi: 1}}
	return bill.Payout() / (1 + bill.Goes)
}

// standingBill is the bill of a seat's win as the cards lie, even with too few points to stop.
func standingBill(p matgo.Public, seat dealing.Seat) gostop.Bill {
	if bill, ok := p.Bill(seat); ok {
		return bill
	}
	player, score, loser := p.Players[seat], scoring.Best(p.Captured[seat]), p.Captured[seat.Other()]
	penalties := gostop.Judge(score, scoring.Count(loser, false))
	// The loser's cup stands where it costs least.
	penalties.Pibak = penalties.Pibak && gostop.Judge(score, scoring.Count(loser, true)).Pibak
	return gostop.Bill{Score: score, Penalties: penalties, Stakes: gostop.Stakes{
		Goes: player.Goes, Shakes: player.Shakes + player.Bombs, Gobak: p.Players[seat.Other()].Goes > 0, Carry: max(1, p.Carry),
	}}
}

// Marks counts what a player has called so far, such as "2 go".
func Marks(p matgo.Player) []string {
	var all []string
	for _, m := range []struct {
		count int
		words lang.Message
	}{{p.Goes, "{times} go"}, {p.Shakes, "{times} shake"}, {p.Bombs, "{times} bomb"}, {p.Ppeoks, "{times} ppeok"}} {
		if m.count > 0 {
			all = append(all, lang.Text(m.words, m.count))
		}
	}
	return all
}
