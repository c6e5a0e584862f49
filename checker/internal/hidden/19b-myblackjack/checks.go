// Package myblackjack holds the hidden tests of project 19b.
package myblackjack

import (
	"slices"
	"strings"

	"hanpan/checker/internal/hidden/draws"
	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/referee"
	"hanpan/internal/lang"
	cards "hanpan/solutions/12-cards"
)

const (
	id                    = "19b-myblackjack"
	fairRule lang.Message = "Every card that -deck does not name must come off a deck that is shuffled fairly, and anew for each round."
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	return []judge.Check{
		judge.Custom(1, "deal", "The player sees three cards of a shuffled deck", checkDeal),
		judge.Custom(2, "deck", "The named cards come first, and the others are shuffled", checkDeck),
		judge.Custom(2, "bad-deck", "A wrong name, or a card named twice, is refused", checkBadDeck),
		judge.Custom(3, "player", "The player is asked until standing, 21 or bust", checkPlayer),
		judge.Custom(3, "end-of-input", "The input may end during a round", func(t *judge.T) {
			mustEndWithInput(t, stacked(0, "2S 9H 3D 8C 4H", ""), stacked(0, "2S 9H 3D 8C 4H", "h"))
		}),
		judge.Custom(4, "dealer", "The dealer peeks, and draws to 17", func(t *judge.T) {
			playRounds(t, rareRounds(t.Rand), (*round).judgeDealer)
		}),
		judge.Custom(4, "hole-card", "Nothing gives the hole card away", checkHoleCard),
		judge.Custom(4, "fair", "Both sides draw from a fair deck", func(t *judge.T) {
			playRounds(t, shuffledRounds(2400), (*round).judgeDealer).MustBeFair(t, fairRule)
		}),
		judge.Custom(5, "result", "Every round has the right result", checkResult),
		judge.Custom(6, "bets", "Bets are checked, and paid to the half chip", checkBets),
		judge.Custom(6, "leaving", "A practice round, or the end of the input, ends the game", checkLeaving),
		judge.Custom(7, "double", "A double needs two cards and the chips, and gets one card", checkDouble),
	}
}

// playRounds plays each game's one round. Their answers end in a stand.
func playRounds(t *judge.T, games []game, judgeRound func(*round)) *draws.Tally {
	tally := newTally()
	for i, s := range start(t, games) {
		r := newRound(s, games[i].top, tally)
		r.play(games[i].answers)
		judgeRound(r)
	}
	return tally
}

func checkDeal(t *judge.T) {
	tally := newTally()
	var deals []string
	var shown []int
	for _, s := range start(t, make([]game, 500)) {
		r := newRound(s, nil, tally)
		shown = append(append(shown, r.player...), r.upcard...)
		if deals = append(deals, names(r.player...)+" "+names(r.upcard...)); hasRepeats(deals[max(0, len(deals)-4):]) {
			r.playerLine.Fail("These same cards were dealt in four runs in a row. Each run must shuffle in a new way, before it deals.")
		}
	}
	mustShowEveryCard(t, shown, len(deals))
	tally.MustBeFair(t, fairRule)
}

// mustShowEveryCard finds a deck that is one card short, which is too small a bias for a tally.
// In 500 deals, a fair deck leaves a card out less than once in a hundred billion.
func mustShowEveryCard(t *judge.T, shown []int, deals int) {
	const rule lang.Message = "The deck holds all 52 cards, with the numbers 0 to 51."
	for card := range cards.PerDeck {
		if !slices.Contains(shown, card) {
			t.Fail(judge.Failure{
				Call: lang.Text("In {deals} deals, how often was {card} shown?", deals, names(card)),
				Got:  lang.Text("never"),
				Want: lang.Text("about {times} times", len(shown)/cards.PerDeck),
				Why:  lang.With("Luck cannot explain that. {rule}", rule),
				Rule: rule.ID(),
			})
		}
	}
}

// hasRepeats reports whether four deals in a row are the same.
func hasRepeats(deals []string) bool {
	for i := 4; i <= len(deals); i++ {
		if len(slices.Compact(slices.Clone(deals[i-4:i]))) == 1 {
			return true
		}
	}
	return false
}

func checkDeck(t *judge.T) {
	games := []game{stacked(0, "9S KH 4D 6C", ""), stacked(0, "AS 10D AH 2C 3C", ""), {top: t.Rand.Perm(cards.PerDeck)}}
	// Under a short top, a card that was left in the deck as well comes again in about one deal of 26.
	for i := range 500 {
		games = append(games, game{top: t.Rand.Perm(cards.PerDeck)[:1+i%2]})
	}
	tally := newTally()
	for i, s := range start(t, games) {
		newRound(s, games[i].top, tally)
	}
	tally.MustBeFair(t, fairRule)
}

func checkBadDeck(t *judge.T) {
	for _, bad := range []struct {
		top  string
		rule lang.Message
	}{
		{"9S KH 1D 6C", "A name in -deck that is not a card is refused."},
		{"hello", "A name in -deck that is not a card is refused."},
		{"9S KH 4D 6C 2H KH", "A card that -deck names twice is refused."},
	} {
		s := referee.Of(id).Start(t, referee.Setup{Args: []string{"-deck", bad.top}})
		mustNotDeal(s, bad.rule)
		s.MustEnd(bad.rule)
		if len(s.Unread()) == 0 || s.Status() == 0 {
			s.FailHere("{rule} The program says what is wrong, and ends with an exit status other than 0.", bad.rule)
		}
	}
}

func checkPlayer(t *judge.T) {
	games := append(rareRounds(t.Rand), stacked(0, "2S 9H 3D 8C 4H", "H S"), stacked(0, "2S 9H 3D 8C 4H", "maybe h 7 x s"))
	games = append(games, game{top: games[0].top, answers: []string{"", "s"}})
	playRounds(t, games, func(r *round) {
		r.drawn++ // the hole card, which need not be shown yet
		r.countHits()
	})
}

// mustEndWithInput ends the input after each game's answers.
func mustEndWithInput(t *judge.T, games ...game) {
	const rule lang.Message = "When the input ends, the program ends, and does not finish the round."
	for i, s := range start(t, games) {
		const due lang.Message = "The player is still to be asked here."
		for _, answer := range games[i].answers {
			s.Type(answer, due)
		}
		s.Skip()
		s.EndInput(due)
		if line, ok := s.Peek("Dealer", "Result"); ok {
			line.Fail(rule)
		}
		s.MustEnd(rule)
	}
}

// checkHoleCard looks for a line that always comes with one hole card, and never with another.
// Lines that a program varies at random do not fall that way in so many sessions.
func checkHoleCard(t *judge.T) {
	const each = 20
	games := slices.Concat(slices.Repeat([]game{stacked(0, "2S 9H 3D 5C 4H", "h")}, each), slices.Repeat([]game{stacked(0, "2S 9H 3D QS 4H", "h")}, each))
	sessions := start(t, games)
	for _, s := range sessions {
		s.Type("h", askRule)
		s.MustWait(askRule)
	}
	for _, line := range sessions[0].Unread() {
		has := func(s *referee.Session) bool {
			return slices.ContainsFunc(s.Unread(), func(l referee.Line) bool { return l.Text == line.Text })
		}
		lacks := func(s *referee.Session) bool { return !has(s) }
		if !slices.ContainsFunc(sessions[:each], lacks) && !slices.ContainsFunc(sessions[each:], has) {
			line.Fail("This line changes when only the hole card does, so it gives that card away before the player's turn is over.")
		}
	}
}

func checkResult(t *judge.T) {
	playRounds(t, append(rareRounds(t.Rand), shuffledRounds(150)...), func(r *round) {
		r.judgeDealer()
		r.judgeResult()
	})
}

func playGames(t *judge.T, games []game) {
	tally := newTally()
	for i, s := range start(t, games) {
		if deals := playForChips(s, games[i], tally); games[i].top == nil && hasRepeats(deals) {
			s.FailHere("Four rounds in a row were dealt the same cards. Each round needs a newly shuffled deck.")
		}
	}
	tally.MustBeFair(t, fairRule)
}

// The first cards of rounds that a player who stands wins, loses and pushes.
const (
	winning = "10S 9H 9D 8C"
	losing  = "10S 9H 7D KC"
	pushing = "10S 9H 9D KC"
)

func checkBets(t *judge.T) {
	games := []game{
		stacked(100, winning, "10 s 110 s 0"),
		stacked(100, losing, "30 s 71 70 s"),
		stacked(100, pushing, "10 s 0"),
		stacked(100, "AS 9H KD 7C", "5 108 107 0"), // a natural
		stacked(100, "AS AH KD QC", "5 0"),         // two of them
		stacked(100, "5S AH 6D KC", "5 0"),         // the dealer's
		stacked(100, "KS 6H 6D 9C 6S", "5 h 0"),    // a bust
		stacked(1, winning, "ten -5 2 0"),
		stacked(100, winning, "2.5 0"),
		// More rounds than one deck could serve.
		{chips: 1000, answers: strings.Fields(strings.Repeat("1 s ", 60))},
	}
	// Many of these end with half a chip.
	playGames(t, append(games, randomGames(t.Rand, 120, "h", "s")...))
}

func checkLeaving(t *judge.T) {
	playRounds(t, []game{stacked(0, winning, "s")}, func(r *round) {
		r.s.MustEnd("Without -chips, the program plays one practice round, and ends.")
	})
	mustEndWithInput(t, stacked(100, winning, ""), stacked(100, winning, "10"), stacked(100, winning, "10 s"))
}

func checkDouble(t *judge.T) {
	playRounds(t, []game{stacked(0, "6S 9H 5D 8C 7H", "d s")}, (*round).judgeDealer)
	games := []game{
		stacked(20, "6S 9H 5D 8C 7H", "10 d 5 D 5 s 0"), // a win, with just the chips
		stacked(20, "6S 9H 5D 8C 2H", "10 d"),           // a loss of all, on a total that would like more cards
		stacked(20, "6S 9H 5D 8C 6H", "5 d 0"),          // a push
		stacked(20, "KS 9H 5D 7C QH", "5 d 0"),          // a bust
		stacked(20, "6S 9H 5D 7C KH 2S", "5 d 0"),       // 21, which is no natural
		stacked(19, "6S 9H 5D 8C 7H", "10 d h s 0"),     // one chip short
		stacked(20, "2S 9H 3D 8C 6H 9S", "1 h d h s 0"), // three cards
	}
	playGames(t, append(games, randomGames(t.Rand, 60, "d", "d", "h", "s")...))
}
