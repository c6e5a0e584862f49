package myblackjack

import (
	"strconv"

	"hanpan/checker/internal/hidden/draws"
	"hanpan/checker/internal/referee"
	"hanpan/internal/lang"
)

const betRule lang.Message = "A player with at least one chip is asked for a bet, before each deal."

// playForChips judges rounds until the game ends, or the answers run out. It returns the cards of each deal.
// An answer may meet the wrong question, and must then be refused.
func playForChips(s *referee.Session, g game, tally *draws.Tally) (deals []string) {
	chips, answers := float64(g.chips), g.answers
	mustShowChips(s, chips, "The game starts by showing the chips that -chips gives.")
	for chips >= 1 {
		var bet float64
		if bet, answers = placeBet(s, chips, answers); bet == 0 {
			return deals
		}
		r := newRound(s, g.top, tally)
		r.bet, r.chips = bet, chips
		if answers = r.play(answers); r.isQuestionDue() {
			return deals
		}
		r.judgeDealer()
		gain, rule := r.judgeResult()
		if r.bet > bet {
			rule = lang.With("The bet was doubled. {rule}", rule)
		}
		chips += gain * r.bet
		mustShowChips(s, chips, rule)
		deals = append(deals, names(r.player[0], r.dealer[0], r.player[1], r.dealer[1]))
	}
	const broke lang.Message = "With less than one chip left, the game ends."
	mustNotDeal(s, broke)
	s.MustEnd(broke)
	return deals
}

// mustShowChips judges the last Chips line, as the chips may be shown both before a payment and after it.
func mustShowChips(s *referee.Session, want float64, rule lang.Message) {
	mustNotDeal(s, betRule)
	line := s.Expect("Chips", "With -chips, the bankroll is shown at the start, and after each round.")
	for later, ok := s.Next("Chips"); ok; later, ok = s.Next("Chips") {
		line = later
	}
	if shown, err := strconv.ParseFloat(append(line.Words(), "")[0], 64); err != nil || shown != want {
		line.Fail(`{rule} So this line must be "Chips: {want}".`, rule, want)
	}
}

// placeBet types answers until one is a bet. It returns 0 if the player leaves, or the answers run out.
func placeBet(s *referee.Session, chips float64, answers []string) (bet float64, left []string) {
	rule := betRule
	for i, answer := range answers {
		s.Type(answer, rule)
		switch n, err := strconv.Atoi(answer); {
		case err != nil || n < 0:
			rule = "A bet is a whole number of chips, and not below 0. After any other answer, the question is asked again."
		case float64(n) > chips:
			rule = "A bet of more chips than the player has is refused, and the question is asked again."
		case n == 0:
			const leave lang.Message = "A bet of 0 ends the game."
			mustNotDeal(s, leave)
			s.MustEnd(leave)
			return 0, nil
		default:
			if _, dealt := s.Peek("You", "Upcard"); !dealt {
				s.FailHere("A bet of whole chips, up to all that the player has, starts a round.")
			}
			return float64(n), answers[i+1:]
		}
		mustNotDeal(s, rule)
	}
	return 0, nil
}

func mustNotDeal(s *referee.Session, rule lang.Message) {
	if line, ok := s.Peek("You", "Upcard"); ok {
		line.Fail("{rule} No cards are due here.", rule)
	}
}
