package seotda

import (
	files "hanpan/internal/games/seotda"
	"hanpan/internal/lang"
	showdown "hanpan/solutions/22-showdown"
	betting "hanpan/solutions/23-betting"
	seotda "hanpan/solutions/25-seotda"
	"hanpan/tui/internal/table"
)

// scene is what the events of a hand have told so far.
type scene struct {
	seats []seatScene
	// cards is how many each seat still in has been dealt.
	cards int
	// verdict is the win, tie or replay that ended the deal.
	verdict *seotda.Event
	// shown is the hands that have been turned up.
	shown []showdown.Hand
	log   []string
	rule  table.Rule
}

type seatScene struct {
	// said is the seat's latest action in this round.
	said           string
	raised, showed bool
}

func newScene(seats int) scene {
	return scene{seats: make([]seatScene, seats), rule: ruleDeal}
}

func (s *scene) take(e files.Event, names []string) {
	switch e.Kind {
	case seotda.Began, seotda.DealtAgain:
		*s = newScene(len(s.seats))
		s.cards = 1
	case seotda.DealtSecond:
		clear(s.seats)
		s.cards, s.rule = 2, ruleOver
	case seotda.Acted:
		s.seats[e.Seat] = seatScene{said: priced(e.Action, e.Chips).String(), raised: e.Action.Raises()}
		if e.AllIn {
			s.seats[e.Seat].said = lang.Text("All-in {chips}", e.Chips)
		}
		s.rule = ruleCost
	case seotda.Showed:
		s.seats[e.Seat].showed = true
		s.shown = append(s.shown, e.Hand)
		s.rule = ruleScore
	case seotda.Won, seotda.Tied, seotda.Replayed:
		s.verdict, s.rule = &e.Event, ruleJudge
		if s.shown == nil {
			s.rule = ruleOver
		}
	}
	s.log = append(s.log, e.Tell(names))
}

// priced returns an action's name with its price, such as "Half 350".
func priced(a betting.Action, chips int) lang.Message {
	if chips == 0 {
		return actionLabels[a]
	}
	return lang.With("{action} {chips}", actionLabels[a], chips)
}

var actionLabels = map[betting.Action]lang.Message{
	betting.Check: "Check{#seotda}", betting.Pping: "Pping", betting.Call: "Call{#seotda}", betting.Ttadang: "Ttadang",
	betting.Quarter: "Quarter{#seotda}", betting.Half: "Half{#seotda}", betting.Full: "Full{#seotda}", betting.Die: "Die{#seotda}",
}
