// Package mytwentyone holds the hidden tests of project 11b.
package mytwentyone

import (
	"slices"
	"strings"

	"hanpan/checker/internal/hidden/draws"
	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/referee"
	"hanpan/internal/lang"
	decks "hanpan/solutions/08-decks"
)

const (
	id = "11b-mytwentyone"
	// manyRounds holds a dealt 11 and 11, which comes once in 221 hands, about eleven times for each side.
	manyRounds = 2400

	fairRule  lang.Message = "Every card must come off a full deck that is shuffled fairly, and must then leave that deck."
	againRule lang.Message = "After the result, the player is asked whether to play again."
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	return []judge.Check{
		judge.Custom(1, "deck", "The 52 values are shown in order", checkDeck),
		judge.Custom(2, "deal", "The player sees two cards of a shuffled deck", checkDeal),
		judge.Custom(3, "player", "The player is asked until standing, 21 or bust", checkPlayer),
		judge.Custom(3, "answers", "Capitals count, and an unclear answer is asked again", checkAnswers),
		judge.Custom(4, "computer", "The computer draws in turn, from a fair deck", checkComputer),
		judge.Custom(5, "result", "Every round has the right result", checkResult),
		judge.Custom(6, "again", "A yes starts a new round, and a no ends with a goodbye", checkAgain),
		judge.Custom(7, "end-of-input", "The input may end at any question", checkEndOfInput),
	}
}

func checkDeck(t *judge.T) {
	const rule lang.Message = "The game starts by showing the 52 values of a new deck, in order."
	s, want := referee.Of(id).Start(t, referee.Setup{}), decks.New()
	var shown []int
	for line, ok := s.Expect("Deck", rule), true; ok; line, ok = s.Next("Deck") {
		shown = append(shown, line.Numbers(-1, "A Deck line holds only values, as in Deck: [1 2 3].")...)
		if len(shown) > len(want) {
			line.Fail("The game starts by showing the 52 values of a new deck, in order. This line goes past the 52nd.")
		}
		if !slices.Equal(shown, want[:len(shown)]) {
			line.Fail("The game starts by showing the 52 values of a new deck, in order. That is {values}, four times over.", want[:13])
		}
	}
	if len(shown) < len(want) {
		s.FailHere("The game starts by showing the 52 values of a new deck, in order. Only {shown} were shown.", len(shown))
	}
}

func checkDeal(t *judge.T) {
	tally := newTally()
	var hands [][]int
	for _, s := range referee.Of(id).StartMany(t, 500, referee.Setup{}) {
		r := newRound(s, tally)
		if hands = append(hands, r.player); endsInRepeats(hands, 12) {
			r.playerLine.Fail("The player was dealt these same cards in 12 runs in a row. Each run must shuffle in a new way, before it deals.")
		}
	}
	tally.MustBeFair(t, fairRule)
}

// endsInRepeats reports whether the last n deals are all the same.
func endsInRepeats(deals [][]int, n int) bool {
	last := deals[len(deals)-1]
	return len(deals) >= n && !slices.ContainsFunc(deals[len(deals)-n:], func(deal []int) bool { return !slices.Equal(deal, last) })
}

// playRounds plays the first round of n sessions, with each of the scripts in turn. Each script ends in a no.
func playRounds(t *judge.T, n int, scripts [][]string, judgeRound func(*round)) *draws.Tally {
	setups := make([]referee.Setup, n)
	for i := range setups {
		setups[i].Plan = scripts[i%len(scripts)]
	}
	tally := newTally()
	for i, s := range referee.Of(id).StartEach(t, setups...) {
		r := newRound(s, tally)
		r.play(setups[i].Plan)
		judgeRound(r)
	}
	return tally
}

func plainScripts() [][]string {
	return [][]string{{"n"}, {"y", "n"}, {"n"}, {"y", "y", "n"}, {"y", "n"}, {"y", "y", "y", "y", "y", "y", "n"}}
}

func checkPlayer(t *judge.T) {
	// A hidden hand that has not bust says a little about the player's next card, but far too little for so few rounds to show.
	playRounds(t, 600, plainScripts(), func(r *round) {
		for size := 3; size <= len(r.player); size++ {
			r.count("a card that the player took", r.player[:size], r.playerLine)
		}
	}).MustBeFair(t, fairRule)
}

func checkAnswers(t *judge.T) {
	playRounds(t, 120, [][]string{{"Y", "N"}, {"N"}, {"maybe", "y", "7", "n"}, {"", "what", "maybe", "n"}}, func(*round) {})
}

func checkComputer(t *judge.T) {
	playRounds(t, manyRounds, plainScripts(), (*round).judgeComputer).MustBeFair(t, fairRule)
}

func checkResult(t *judge.T) {
	playRounds(t, manyRounds/2, plainScripts(), func(r *round) {
		r.judgeComputer()
		r.judgeResult()
	})
}

func checkAgain(t *judge.T) {
	// A yes suits both questions, so the first script plays more rounds than one deck could serve.
	setups := []referee.Setup{{Plan: slices.Repeat([]string{"y"}, 150)}}
	answers := []string{"y", "y", "y", "y", "Y", "n", "N", "maybe"}
	for range 150 {
		plan := make([]string, 30)
		for i := range plan {
			plan[i] = answers[t.Rand.IntN(len(answers))]
		}
		setups = append(setups, referee.Setup{Plan: plan})
	}
	tally := newTally()
	for i, s := range referee.Of(id).StartEach(t, setups...) {
		playMatch(s, setups[i].Plan, tally)
	}
	tally.MustBeFair(t, fairRule)
}

// playMatch judges rounds until the player leaves, or the answers run out.
func playMatch(s *referee.Session, answers []string, tally *draws.Tally) {
	var deals [][]int
	for again := true; again; {
		r := newRound(s, tally)
		if answers = r.play(answers); r.isQuestionDue() {
			return
		}
		r.judgeComputer()
		r.judgeResult()
		if deals = append(deals, slices.Concat(r.player[:2], r.computer[:2])); endsInRepeats(deals, 5) {
			r.computerLine.Fail("Five rounds in a row were dealt the same cards. Each round needs a newly shuffled deck.")
		}
		again, answers = answerAgain(s, answers)
	}
}

// answerAgain answers the question after a round. It reports whether another round is due.
func answerAgain(s *referee.Session, answers []string) (again bool, left []string) {
	rule := againRule
	for i, answer := range answers {
		mustNotDeal(s, rule)
		s.Skip()
		s.Type(answer, rule)
		switch strings.ToLower(answer) {
		case "y":
			if _, dealt := s.Peek("You"); !dealt {
				s.FailHere("After a yes, in either case, a new round is dealt.")
			}
			return true, answers[i+1:]
		case "n":
			mustSayGoodbye(s, "After a no to another round, the program says Goodbye and ends.")
			return false, nil
		}
		rule = unclearRule
	}
	return false, nil
}

// mustNotDeal fails if a round has started unasked.
func mustNotDeal(s *referee.Session, rule lang.Message) {
	if line, ok := s.Peek("You"); ok {
		line.Fail("{rule} No hand is due here.", rule)
	}
}

func mustSayGoodbye(s *referee.Session, rule lang.Message) {
	s.MustEnd(rule)
	if line, ok := s.Peek("Computer", "Result"); ok {
		line.Fail("{rule} It plays no further.", rule)
	}
	if !slices.ContainsFunc(s.Unread(), func(l referee.Line) bool { return strings.Contains(strings.ToLower(l.Text), "goodbye") }) {
		s.FailHere("{rule} No line has that word in it.", rule)
	}
}

func checkEndOfInput(t *judge.T) {
	const rule lang.Message = "When the input ends, at any question, the program says Goodbye and ends."
	// A yes is an answer to both questions, so the input ends at either, in the first round or a later one.
	var setups []referee.Setup
	for i := range 40 {
		setups = append(setups, referee.Setup{Plan: slices.Repeat([]string{"y"}, i%5)})
	}
	for i, s := range referee.Of(id).StartEach(t, setups...) {
		const due lang.Message = "The program goes on asking until the player leaves."
		for _, answer := range setups[i].Plan {
			s.Type(answer, due)
		}
		s.Skip()
		s.EndInput(due)
		mustSayGoodbye(s, rule)
	}
}
