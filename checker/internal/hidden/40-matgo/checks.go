// Package matgo holds the hidden tests of lesson 40.
package matgo

import (
	"math/rand/v2"

	"hanpan/checker/internal/hidden/40-matgo/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	matgo "hanpan/solutions/40-matgo"
)

// Checks returns the lesson's checks.
func Checks() []judge.Check {
	opening := judge.Call(probe.Opening, func(in probe.Dealt) string {
		return lang.Text("Opening with carry {carry}\nhands[0] {first}\nhands[1] {second}\nfloor {floor}", in.Carry, in.Hands[0], in.Hands[1], in.Floor)
	})
	moves := judge.Call(probe.Moves, func(in probe.Position) string {
		return lang.Text("Moves(hand {hand}, floor {floor}, {blanks}), sorted", in.Hand, in.Floor, in.Blanks)
	})
	view := judge.Call(probe.View, func(in probe.Viewer) string {
		return lang.Text("View({seat:d}) of a game with\n{game}", in.Seat, ShowSecrets(in.Game))
	}).Shown(showSeen)
	record := judge.Call(probe.Record, func(in probe.Finished) string {
		return lang.Text("Record({result:+v})\non the standing {standing:+v}", in.Outcome, in.Standing)
	})

	set, card := flowers.MustSet, flowers.MustCard
	may, june, few := flowers.OfMonth(5), flowers.OfMonth(6), set("1G 1T 1P 2Y")
	dealt := func(first, second, floor flowers.Set, carry int) probe.Dealt {
		return probe.Dealt{Hands: [2]flowers.Set{first, second}, Floor: floor, Carry: carry}
	}
	redeal := probe.Outcome{Ending: matgo.Redeal}
	each := func(kind matgo.MoveKind, cards flowers.Set, after ...matgo.Move) (moves []matgo.Move) {
		for c := range cards.All() {
			moves = append(moves, matgo.Move{Kind: kind, Card: c})
		}
		return append(moves, after...)
	}
	three, rain := set("12Y 12T 12S"), flowers.OfMonth(12)
	standing := func(leader dealing.Seat, carry, balance int) matgo.Standing {
		return matgo.Standing{Leader: leader, Carry: carry, Balance: [2]int{balance, -balance}}
	}
	finished := func(s matgo.Standing, ending matgo.Ending, winner dealing.Seat, payout int) probe.Finished {
		return probe.Finished{Standing: s, Outcome: probe.Outcome{Ending: ending, Winner: winner, Payout: payout}}
	}

	return []judge.Check{
		opening.Table(1, "opening-table", "Four of a month in one hand win 10 times the carry", []judge.Case[probe.Dealt, probe.Outcome]{
			{In: dealt(few, set("3G"), set("4Y"), 1), Why: "Three of a month decide nothing."},
			{In: dealt(may, few, 0, 1), Want: probe.Outcome{Ending: matgo.Chongtong, Payout: 10}, Why: "Seat 0 has all of May."},
			{In: dealt(few, may, 0, 1), Want: probe.Outcome{Ending: matgo.Chongtong, Winner: 1, Payout: 10}, Why: "Seat 1 has all of May."},
			{In: dealt(may|few, 0, 0, 2), Want: probe.Outcome{Ending: matgo.Chongtong, Payout: 20}, Why: "The carry is 2."},
			{In: dealt(0, may|june, 0, 8), Want: probe.Outcome{Ending: matgo.Chongtong, Winner: 1, Payout: 80}, Why: "The carry is 8, and two fours in one hand win once."},
		}),
		opening.Table(1, "opening-new-deal", "In both hands, or on the floor, they mean a new deal", []judge.Case[probe.Dealt, probe.Outcome]{
			{In: dealt(may, june, few, 1), Want: redeal, Why: "Both hands have four of a month."},
			{In: dealt(few, 0, may, 1), Want: redeal, Why: "The floor has four of a month."},
			{In: dealt(june, few, may, 1), Want: redeal, Why: "The floor decides, whatever the hands hold."},
			{In: dealt(few, june, may, 2), Want: redeal, Why: "The floor decides, whatever the hands hold."},
		}),

		moves.Table(2, "moves-table", "Any card can be played, and a blank if there is one", []judge.Case[probe.Position, []matgo.Move]{
			{In: probe.Position{Hand: set("3G 3T")}, Want: each(matgo.Play, set("3G 3T")), Why: "Two of a month cannot shake."},
			{In: probe.Position{Hand: set("3G 3T"), Floor: set("3P 3P")}, Want: each(matgo.Play, set("3G 3T")), Why: "Two of a month cannot bomb."},
			{In: probe.Position{Hand: set("1G B2 B3")}, Want: each(matgo.Play, set("1G B2 B3")), Why: "Bonus cards can only be played."},
			{In: probe.Position{Blanks: 1}, Want: []matgo.Move{{Kind: matgo.Blank}}, Why: "A blank is a move, even with an empty hand."},
			{In: probe.Position{Blanks: 2}, Want: []matgo.Move{{Kind: matgo.Blank}}, Why: "Each move is listed once."},
		}),
		moves.Table(2, "moves-shake-or-bomb", "The floor decides between a shake and a bomb", []judge.Case[probe.Position, []matgo.Move]{
			{
				In:   probe.Position{Hand: three, Floor: set("1G")},
				Want: each(matgo.Play, three, each(matgo.Shake, three)...), Why: "Each of the three can be played with or without a shake.",
			},
			{
				In:   probe.Position{Hand: rain},
				Want: each(matgo.Play, rain, each(matgo.Shake, rain)...), Why: "Four of a month can shake too.",
			},
			{
				In:   probe.Position{Hand: three, Floor: set("12G")},
				Want: each(matgo.Bomb, flowers.SetOf(card("12Y")), each(matgo.Play, three)...), Why: "There is one bomb, named by the lowest id, and no shake.",
			},
		}),
		moves.Compare(2, "moves-compare", "Any hand has its moves", crowdedHands),

		view.Compare(3, "view-compare", "A view holds what the seat knows, and no more", func(r *rand.Rand) (viewers []probe.Viewer) {
			for _, g := range Positions(r) {
				viewers = append(viewers, probe.Viewer{Game: g}, probe.Viewer{Game: g, Seat: 1})
			}
			return viewers
		}),

		record.Table(4, "record-table", "A winner is paid, leads, and clears the carry", []judge.Case[probe.Finished, matgo.Standing]{
			{In: finished(standing(0, 1, 0), matgo.Stopped, 1, 7), Want: standing(1, 1, -7), Why: "The loser pays the winner, who leads next."},
			{In: finished(standing(0, 1, 5), matgo.Stopped, 0, 7), Want: standing(0, 1, 12), Why: "The balance adds up, and a leader who wins stays."},
			{In: finished(standing(1, 4, 5), matgo.Chongtong, 0, 40), Want: standing(0, 1, 45), Why: "The payout includes the carry already."},
			{In: finished(standing(0, 2, 5), matgo.ThirdPpeok, 1, 14), Want: standing(1, 1, -9), Why: "A third ppeok is a win."},
		}),
		record.Table(4, "record-no-winner", "Without a winner, only nagari changes the carry", []judge.Case[probe.Finished, matgo.Standing]{
			{In: finished(standing(1, 1, 5), matgo.Nagari, 0, 0), Want: standing(1, 2, 5), Why: "The carry doubles, and the leader stays."},
			{In: finished(standing(0, 4, 0), matgo.Nagari, 0, 0), Want: standing(0, 8, 0), Why: "The carry doubles."},
			{In: finished(standing(0, 8, 0), matgo.Nagari, 0, 0), Want: standing(0, 8, 0), Why: "The carry stops at 8."},
			{In: finished(standing(1, 2, 5), matgo.Redeal, 0, 0), Want: standing(1, 2, 5), Why: "A new deal changes nothing."},
		}),
	}
}

// crowdedHands draws from three months, so that shakes and bombs are common.
func crowdedHands(r *rand.Rand) (positions []probe.Position) {
	for range 80 {
		cards := flowers.Bonuses
		for _, month := range r.Perm(12)[:3] {
			cards |= flowers.OfMonth(month + 1)
		}
		hand := cards & flowers.Set(r.Uint64()|r.Uint64())
		floor := cards &^ hand &^ flowers.Bonuses & flowers.Set(r.Uint64())
		positions = append(positions, probe.Position{Hand: hand, Floor: floor, Blanks: r.IntN(3)})
	}
	return positions
}

func showSeen(s probe.Seen) string {
	v := s.View
	text := lang.Text("Seat {seat:d}, OtherHand {otherHand}, Pile {pile}\nHand {hand}\nUnseen {unseen}\nPublic with the floor {floor}", v.Seat, v.OtherHand, v.Pile, v.Hand, v.Unseen, v.Floor)
	if s.Changed {
		return lang.Text("{view}\nand the game was changed", text)
	}
	return text
}
