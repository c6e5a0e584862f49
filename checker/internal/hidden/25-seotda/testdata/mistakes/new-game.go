// Task 4: the moves are played on a new game, so the saved hand, leader and
// chips are lost. Get the game from start(s).
package seotda

func Resume(s Saved) (*Game, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	g, err := NewGame(s.Seed, len(s.Chips))
	if err != nil {
		return nil, err
	}
	for _, m := range s.Moves {
		if _, err := g.Play(m); err != nil {
			return nil, err
		}
	}
	return g, nil
}
