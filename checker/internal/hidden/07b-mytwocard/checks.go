// Package mytwocard is the referee of project 07b.
package mytwocard

import (
	"cmp"
	"slices"

	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/referee"
	"hanpan/internal/lang"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	return []judge.Check{
		judge.Custom(1, "cards", "One line shows four numbers from 1 to 11", checkCards),
		judge.Custom(1, "fair", "Each number is drawn fairly, and by itself", checkFairness),
		judge.Custom(2, "sums", "The sums are those of the cards", checkSums),
		judge.Custom(3, "higher-sum", "With no pair, the higher sum wins", checkHigherSum),
		judge.Custom(4, "pairs", "One pair beats any sum, and two go by their sums", checkPairs),
	}
}

const highest = 11

// round is a session whose cards have been read: the player's two, then the computer's.
type round struct {
	*referee.Session
	line  referee.Line
	cards [4]int
}

func play(t *judge.T, n int) (rounds []round) {
	for _, s := range referee.Of("07b-mytwocard").StartMany(t, n, referee.Setup{}) {
		s.MustEnd("This game asks the player nothing, so the program may not wait for input.")
		line := s.Expect("Cards", "A round shows its cards, as in Cards: 4 9 10 7.")
		cards := line.Numbers(4, "After Cards: come four numbers with spaces between them, and nothing else: your two, then the computer's two.")
		if slices.Min(cards) < 1 || slices.Max(cards) > highest {
			line.Fail("Every number is from 1 to 11.")
		}
		if again, ok := s.Peek("Cards"); ok {
			again.Fail("One run plays one round, so it has one line with Cards:.")
		}
		rounds = append(rounds, round{s, line, [4]int(cards)})
	}
	return rounds
}

func (r round) sums() (you, computer int) { return r.cards[0] + r.cards[1], r.cards[2] + r.cards[3] }

func (r round) pairs() (you, computer bool) {
	return r.cards[0] == r.cards[1], r.cards[2] == r.cards[3]
}

func checkCards(t *judge.T) { play(t, 100) }

func checkFairness(t *judge.T) {
	rounds := play(t, 2000)
	count := func(holds func(round) bool) (n int) {
		for _, r := range rounds {
			if holds(r) {
				n++
			}
		}
		return n
	}
	first, runs := rounds[0], len(rounds)
	if count(func(r round) bool { return r.cards == first.cards }) == runs {
		first.line.Fail("Each run draws new numbers, but all {runs} runs showed these. Draw them with rand.IntN.", runs)
	}
	places := []lang.Message{"your first number", "your second number", "the computer's first number", "the computer's second number"}
	for i, place := range places {
		for _, number := range []int{highest, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10} {
			switch n := count(func(r round) bool { return r.cards[i] == number }); {
			case n == 0:
				first.line.Fail("Every number from 1 to 11 can be drawn. But in {runs} runs like this one, {place} was never {number}.", runs, place, number)
			case !referee.IsFair(n, runs, 1.0/highest):
				first.line.Fail("Every number is equally likely. In {runs} runs like this one, {place} should be {number} about {expected} times, and it was {times} times.", runs, place, number, runs/highest, n)
			}
		}
		for j := range i {
			if n := count(func(r round) bool { return r.cards[i] == r.cards[j] }); !referee.IsFair(n, runs, 1.0/highest) {
				first.line.Fail("Each number is drawn by itself. In {runs} runs like this one, {place} should equal {otherPlace} about {expected} times, and it did {times} times.", runs, place, places[j], runs/highest, n)
			}
		}
	}
	// Of the 14,641 deals, 891 have equal sums, and each side has the higher one in half of the rest.
	const chanceOfHigher = (14641 - 891) / 2.0 / 14641
	if n := count(func(r round) bool { you, computer := r.sums(); return you > computer }); !referee.IsFair(n, runs, chanceOfHigher) {
		first.line.Fail("The draw favours neither side. In {runs} runs like this one, you should have the higher sum about {expected:.0f} times, and you had it {times} times.", runs, chanceOfHigher*float64(runs), n)
	}
}

func checkSums(t *judge.T) {
	for _, r := range play(t, 200) {
		line := r.Expect("Sums", "After the cards come the sums, as in Sums: 13 17.")
		sums := line.Numbers(2, "After Sums: come two numbers with spaces between them, and nothing else: your sum, then the computer's.")
		if you, computer := r.sums(); sums[0] != you || sums[1] != computer {
			line.Fail("The sums are those of the cards that were shown: {you} for you, and {computer} for the computer.", you, computer)
		}
	}
}

// wantWinner fails with a rule unless the round names this winner, once.
func (r round) wantWinner(want string, rule lang.Message) {
	line := r.Expect("Winner", "A round ends with its winner, as in Winner: you.")
	if !line.Is("you") && !line.Is("computer") && !line.Is("draw") {
		line.Fail("After Winner: comes one word: you, computer or draw. Anything more needs a line of its own.")
	}
	if again, ok := r.Peek("Winner"); ok {
		again.Fail("A round has one winner, so it has one line with Winner:.")
	}
	if !line.Is(want) {
		line.Fail("{rule} So this line should be Winner: {want}.", rule, want)
	}
}

func (r round) higherSum() string {
	return []string{"computer", "draw", "you"}[cmp.Compare(r.sums())+1]
}

func checkHigherSum(t *judge.T) {
	for _, r := range play(t, 500) {
		switch you, computer := r.pairs(); {
		case you || computer:
		case r.higherSum() == "draw":
			r.wantWinner("draw", "Equal sums are a draw.")
		default:
			r.wantWinner(r.higherSum(), "The higher sum wins.")
		}
	}
}

// checkPairs plays until the rarest deal has come twice: equal pairs, one round in 1,331.
// By then each other kind has all but surely come too.
func checkPairs(t *judge.T) {
	const batch, fewest, most = 500, 2000, 30_000
	var met bool
	for played, equalPairs := 0, 0; played < fewest || equalPairs < 2 && played < most; played += batch {
		rounds := play(t, batch)
		for _, r := range rounds {
			you, computer := r.pairs()
			switch met = met || you != computer; {
			case you && computer && r.higherSum() == "draw":
				equalPairs++
				r.wantWinner("draw", "Two equal pairs are a draw.")
			case you && computer:
				r.wantWinner(r.higherSum(), "Of two pairs, the one with the higher sum wins.")
			case you:
				r.wantWinner("you", "A pair beats a hand that is no pair, whatever the sums.")
			case computer:
				r.wantWinner("computer", "A pair beats a hand that is no pair, whatever the sums.")
			}
		}
		if !met {
			rounds[0].line.Fail("In {batch} runs like this one, a pair never met a hand that is no pair, so this task cannot be judged. Mend the draw of task 1 first.", batch)
		}
	}
}
