// Package seotda plays the full game of seotda, and saves and resumes a match.
package seotda

import "io"

// Saved is a match as plain data: how its latest hand began, and the moves since.
type Saved struct {
	// TODO(task 1): give each field a tag with its name in lower case.
	Version  int
	Seed     uint64
	Hand     int
	Leader   int
	Chips    []int
	Moves    []Move
	Checksum uint32
}

// Write writes s to w as JSON.
func Write(w io.Writer, s Saved) error {
	// TODO(task 1): encode s, and return any error.
	return nil
}

// Read reads all of r as one JSON object. It refuses any version but Version
// with an error that wraps ErrVersion.
func Read(r io.Reader) (Saved, error) {
	// TODO(task 2): read, decode, then look at the version.
	return Saved{}, nil
}

// Validate returns nil if a hand could begin as s says. It does not look at
// the version, the moves or the checksum.
func (s Saved) Validate() error {
	// TODO(task 3): check the seats, the chips, the leader and the hand.
	return nil
}

// Resume returns the match that s describes, with its moves played again. It
// returns nil and an error if s is not valid, or if a move is refused.
func Resume(s Saved) (*Game, error) {
	// TODO(task 4): validate s, call start(s), and play the moves.
	return NewGame(s.Seed, MinSeats)
}
