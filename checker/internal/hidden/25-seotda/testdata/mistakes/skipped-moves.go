// Task 4: a move that Play refuses is skipped in silence. Resume must stop there, and
// return nil and an error.
package seotda

func Resume(s Saved) (*Game, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	g := start(s)
	for _, m := range s.Moves {
		g.Play(m)
	}
	return g, nil
}
