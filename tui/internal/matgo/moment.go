package matgo

import (
	"cmp"

	referee "hanpan/internal/games/matgo"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	capture "hanpan/solutions/37-capture"
	matgo "hanpan/solutions/40-matgo"
	"hanpan/tui/internal/table"
)

// moment is the table at one moment of a deal or a turn.
type moment struct {
	matgo.Public
	matgo.Standing
	round int
	hands [2]flowers.Set
	pile  int
	// deal is set while the floor is still in its slots.
	deal *dealing.View
	// played and flipped cards have not yet been captured or laid down.
	played, flipped flowers.Set

	log referee.Log

	says string
	call referee.Call
	rule table.Rule
}

var dealWords = [dealing.LastStep + 1]lang.Message{
	"The table is cleared.", "Fifty cards, shuffled.", "Four to the floor.", "Five to the leader.", "Five to the follower.",
	"Four to the floor.", "Five to the follower.", "Five to the leader.", "The floor is turned up.", "The floor is grouped by month.",
}

// still returns the moment of the match as it stands.
func (g *game) still() moment {
	m := g.match
	s := moment{Standing: m.Standing, round: m.Rounds + 1, log: g.log, rule: table.Rule{Lesson: "36-dealing", Func: "Deal.Advance"}}
	s.Turn = m.Leader
	switch {
	case m.Game != nil:
		s.Public, s.hands, s.pile = m.Game.Public, m.Game.Hands, len(m.Game.Pile)
		s.played = s.InPlay() & s.Pending.Played
		s.flipped = s.InPlay() &^ s.played
		if s.Phase == matgo.Over && s.Result.Ending != matgo.Redeal {
			s.round--
		}
		if rule, ok := endingRules[s.Result.Ending]; ok {
			s.rule = rule
		}
	case m.Deal != nil:
		v := m.Deal.View(m.Leader) // only its public part is used
		s.hands, s.pile, s.Floor, s.Captured = m.Deal.Hands, v.Pile, v.Groups.All(), v.Captured
		s.says = lang.Text("Dealing, step {step} of {steps}. {event}", v.Step, dealing.LastStep, dealWords[v.Step])
		if !m.Deal.Done() {
			s.deal = &v
		}
		if v.Step == dealing.TurnUpStep {
			s.rule.Func = "Deal.TurnUp"
		}
	}
	return s
}

// animate replays a move's events on the moment from before it. bot is the
// code that chose the move, if a bot did.
func (g *game) animate(s moment, events []matgo.Event, bot table.Rule) {
	s.rule = g.animation.Now().rule
	var frames []table.Frame[moment]
	for _, e := range events {
		s.apply(e)
		s.says = referee.EventWords(e, g.name(e.Seat)).String()
		if s.call.Name == "" {
			frames = append(frames, table.Frame[moment]{Scene: s.decidedBy(bot), Hold: eventPause})
		} else {
			frames = append(frames, table.Frame[moment]{Scene: s, Hold: callPause})
		}
		for _, set := range referee.Completed(e, s.Captured[e.Seat]) {
			s.call, s.rule = set, table.Rule{Lesson: "38-scoring", Func: "Count"}
			frames = append(frames, table.Frame[moment]{Scene: s, Hold: callPause})
		}
	}
	g.log = s.log
	last := g.still()
	switch last.Phase {
	case matgo.Playing:
		last.rule = tellingRule(events, s.rule)
	case matgo.Picking:
		last.rule = table.Rule{Lesson: "37-capture", Func: "Table.Choice"}
	case matgo.Deciding:
		last.rule = table.Rule{Lesson: "39-gostop", Func: "After"}
	}
	if last.Phase != matgo.Over {
		last = last.decidedBy(bot)
	}
	g.animation.Play(append(frames, table.Frame[moment]{Scene: last})...)
}

// decidedBy returns the moment with a bot's code as its rule, if there is any.
func (s moment) decidedBy(bot table.Rule) moment {
	s.rule = cmp.Or(bot, s.rule)
	return s
}

// tellingRule prefers the rule that was called out to the theft that followed it.
func tellingRule(events []matgo.Event, otherwise table.Rule) table.Rule {
	for _, e := range events {
		if _, called := referee.CallOf(e); called {
			return eventRules[e.Kind]
		}
	}
	return otherwise
}

func (s *moment) apply(e matgo.Event) {
	s.call, _ = referee.CallOf(e)
	if e.Kind == matgo.Earned {
		s.call.Name = lang.With("+{points}", e.Amount)
	}
	if rule, ok := eventRules[e.Kind]; ok {
		s.rule = rule
	}
	switch e.Kind {
	case matgo.Played:
		s.hands[e.Seat] &^= e.Cards
		s.played |= e.Cards
	case matgo.Flipped:
		s.pile--
		s.flipped |= e.Cards
	case matgo.Shook:
		s.Players[e.Seat].Shown |= e.Cards
		s.Players[e.Seat].Shakes++
	case matgo.SaidGo:
		s.Players[e.Seat].Goes = e.Amount
	case matgo.SpentBlank:
		s.Players[e.Seat].Blanks--
	default:
		s.Apply(e.Event)
		s.played &^= e.Cards
		s.flipped &^= e.Cards
	}
	s.log = s.log.With(e, s.Captured[e.Seat])
}

var eventRules = map[capture.Kind]table.Rule{
	capture.Laid:      {Lesson: "37-capture", Func: "Table.Alone"},
	capture.Took:      {Lesson: "37-capture", Func: "Table.Alone"},
	capture.TookStack: {Lesson: "37-capture", Func: "Table.Alone"},
	capture.Jappeok:   {Lesson: "37-capture", Func: "Table.Alone"},
	capture.Jjok:      {Lesson: "37-capture", Func: "Table.Together"},
	capture.Ppeok:     {Lesson: "37-capture", Func: "Table.Together"},
	capture.Ttadak:    {Lesson: "37-capture", Func: "Table.Together"},
	capture.Sseul:     {Lesson: "37-capture", Func: "Table.Resolve"},
	capture.TookBonus: {Lesson: "37-capture", Func: "Table.PlayBonus"},
	capture.Stole:     {Lesson: "37-capture", Func: "Cheapest"},
	capture.Bombed:    {Lesson: "40-matgo", Func: "Moves"},
	matgo.Played:      {Lesson: "40-matgo", Func: "Moves"},
	matgo.Shook:       {Lesson: "40-matgo", Func: "Moves"},
	matgo.SpentBlank:  {Lesson: "40-matgo", Func: "Moves"},
	matgo.Earned:      {Lesson: "40-matgo", Func: "action.sidePayments"},
	matgo.SaidGo:      {Lesson: "39-gostop", Func: "WithGoes"},
	matgo.SaidStop:    {Lesson: "39-gostop", Func: "Settle"},
}

var endingRules = map[matgo.Ending]table.Rule{
	matgo.Stopped:    {Lesson: "39-gostop", Func: "Settle"},
	matgo.Chongtong:  {Lesson: "40-matgo", Func: "Opening"},
	matgo.Redeal:     {Lesson: "40-matgo", Func: "Opening"},
	matgo.ThirdPpeok: {Lesson: "40-matgo", Func: "action.resolve"},
	matgo.Nagari:     {Lesson: "40-matgo", Func: "Standing.Record"},
}
