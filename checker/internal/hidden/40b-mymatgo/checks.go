// Package mymatgo referees the matgo project.
package mymatgo

import (
	"math/rand/v2"

	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/referee"
	"hanpan/internal/lang"
	dealing "hanpan/solutions/36-dealing"
	matgo "hanpan/solutions/40-matgo"
)

const (
	you dealing.Seat = iota
	computer
)

// stage is a task's number. A check judges nothing that a later stage brings.
type stage int

const (
	dealStage stage = iota + 1
	deckStage
	turnStage
	bonusStage
	computerStage
	stopStage
	ppeokStage
	shakeStage
)

// turns returns how many turns of a round the stage judges.
func (s stage) turns() int {
	switch {
	case s <= deckStage:
		return 0
	case s <= bonusStage:
		return 1
	case s == computerStage:
		return 2 * (matgo.TurnsEach - 1)
	}
	return 2 * matgo.TurnsEach
}

func program() referee.Program { return referee.Of("40b-mymatgo") }

// Checks returns the project's hidden tests.
func Checks() []judge.Check {
	return []judge.Check{
		judge.Custom(1, "deal", "A fair deal is shown in nine steps", fairDeals),
		deckStage.check("deck-whole", "A stacked deck is dealt from its top", wholeDecks),
		judge.Custom(2, "deck-part", "The other cards lie shuffled under the named ones", partDecks),
		judge.Custom(2, "deck-bad", "A deck that cannot be is refused", badDecks),
		deckStage.check("fours", "Four of a month win, or mean a new deal", fours),
		turnStage.check("first-turn", "Your card and the flip capture what they match", firstTurns),
		turnStage.check("answers", "A wrong answer is refused, and the end of the input ends the program", firstAnswers),
		bonusStage.check("bonus", "A bonus card is captured and replaced", bonusTurns),
		computerStage.check("turns", "The computer takes its turns by the same rules", manyTurns),
		stopStage.check("stop", "The player who stops is paid", stops),
		stopStage.check("last-turn", "A round has twenty turns at most", lastTurns),
		ppeokStage.check("ppeok", "Early ppeok are paid, and the third wins", ppeoks),
		shakeStage.check("shake", "Shakes and bombs double the payout", shakes),
	}
}

// trial is a round for a program to play.
type trial struct {
	deck   deck
	person person
}

func (s stage) check(id string, name lang.Message, trials func(*rand.Rand) []trial) judge.Check {
	return judge.Custom(int(s), id, name, func(t *judge.T) {
		all := trials(t.Rand)
		setups := make([]referee.Setup, len(all))
		for i, trial := range all {
			setups[i].Args = []string{"-deck", trial.deck.String()}
			if s > deckStage && trial.person.leavesAt != matgo.Playing {
				setups[i].Plan, _ = trial.person.rehearse(trial.deck, matgo.Greedy)
			}
		}
		for i, session := range program().StartEach(t, setups...) {
			r := round{reader{session, s}, all[i].deck.start(), all[i].person}
			if s == deckStage && r.game.Phase != matgo.Over {
				r.keepsSecret(r.game.Hands[computer])
			}
			r.stackedDeal(all[i].deck)
			if r.game.Phase != matgo.Over {
				if line, ok := r.upcoming("Turn"); ok && line.Label == "Ending" {
					line.Fail("{rule} This deal has none.", fourRule)
				}
			}
			r.follow()
		}
	})
}
