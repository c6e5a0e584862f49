package seotda

import (
	"slices"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	betting "hanpan/solutions/23-betting"
	seotda "hanpan/solutions/25-seotda"
)

// Match is the lesson's game, with its events as the launcher and --plain tell them.
type Match struct {
	*seotda.Game
	// nextSeed takes over from a scene's own at the next hand.
	nextSeed *uint64
}

// Event is something that the whole table sees.
type Event struct {
	seotda.Event
	// AllIn marks a raise to the cap.
	AllIn bool
}

// Start returns the match that a setup describes. A loaded match brings its
// own seed and seats.
func Start(s games.Setup) (*Match, error) {
	switch {
	case s.Load != "":
		g, err := Load(s.Load)
		return &Match{Game: g}, err
	case s.Scene != "":
		return startScene(s.Scene, s.Seed)
	}
	g, err := seotda.NewGame(s.Seed, s.Seats)
	return &Match{Game: g}, Reword(err)
}

// Seed returns the seed that deals the hands to come.
func (m *Match) Seed() uint64 {
	if m.nextSeed != nil {
		return *m.nextSeed
	}
	return m.Saved().Seed
}

// Play makes a legal move. It refuses any other and changes nothing.
func (m *Match) Play(move seotda.Move) ([]Event, error) {
	if m.nextSeed != nil && move == seotda.Deal && m.Phase() == seotda.BetweenHands {
		saved := m.Saved()
		saved.Seed = *m.nextSeed
		g, err := seotda.Resume(saved)
		if err != nil {
			return nil, err
		}
		m.Game, m.nextSeed = g, nil
	}
	before := m.View(0).Round
	played, err := m.Game.Play(move)
	var events []Event
	for _, e := range played {
		events = append(events, Event{Event: e, AllIn: e.Kind == seotda.Acted && IsAllIn(before, e.Action)})
	}
	return events, Reword(err)
}

// Story returns the events of the hand that is under way, by playing it again.
func (m *Match) Story() ([]Event, error) {
	saved := m.Saved()
	moves := saved.Moves
	saved.Moves = nil
	g, err := seotda.Resume(saved)
	if err != nil {
		return nil, err
	}
	var story []Event
	again := Match{Game: g}
	for _, move := range moves {
		events, err := again.Play(move)
		if err != nil {
			return nil, err
		}
		story = append(story, events...)
	}
	return story, nil
}

// IsAllIn reports whether a legal action is a raise that comes to the cap. If any is, Full is.
func IsAllIn(r *betting.Round, a betting.Action) bool {
	return a.Raises() && r.Cost(a) == r.Limit-r.Seats[r.Turn].Bet
}

// Offers returns the legal actions, with Full standing for all the raises that come to the cap.
func Offers(r *betting.Round) []betting.Action {
	return slices.DeleteFunc(r.Legal(), func(a betting.Action) bool { return a != betting.Full && IsAllIn(r, a) })
}

// Shortest returns the seat whose stack caps the hand under way, even if it has
// died since. It reports false if all the stacks were equal.
func (m *Match) Shortest() (seat int, ok bool) {
	chips := m.Saved().Chips
	seated := slices.DeleteFunc(slices.Clone(chips), func(stack int) bool { return stack < seotda.Ante })
	return slices.Index(chips, slices.Min(seated)), slices.Min(seated) < slices.Max(seated)
}

// CapWords tells the seat on turn whose stack sets the all-in.
func (m *Match) CapWords(names []string) lang.Message {
	switch seat, ok := m.Shortest(); {
	case !ok:
		return "The stacks were equal, so all-in is all you have."
	case seat == m.Turn():
		return "Your own stack sets the all-in."
	default:
		return lang.With("{name}'s stack sets the all-in.", names[seat])
	}
}

// People returns how many seats, from the first on, are played at the keyboard.
func People(s games.Setup) int {
	if s.Level == games.Human {
		return 2
	}
	return 1
}

// IsOverFor reports whether the match is decided, or all those people have left it.
func (m *Match) IsOverFor(people int) bool {
	return m.Phase() == seotda.Finished || people > 0 && !slices.Contains(m.View(0).Gone[:people], false)
}

// Champion returns the seat with the most chips.
func (m *Match) Champion() int {
	chips := m.Saved().Chips
	return slices.Index(chips, slices.Max(chips))
}
