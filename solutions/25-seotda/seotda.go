// Package seotda plays the full game of seotda, and saves and resumes a match.
package seotda

import (
	"encoding/json"
	"fmt"
	"io"
)

// Saved is a match as plain data: how its latest hand began, and the moves since.
type Saved struct {
	Version  int    `json:"version"`
	Seed     uint64 `json:"seed"`
	Hand     int    `json:"hand"`
	Leader   int    `json:"leader"`
	Chips    []int  `json:"chips"`
	Moves    []Move `json:"moves"`
	Checksum uint32 `json:"checksum"`
}

// Write writes s to w as JSON.
func Write(w io.Writer, s Saved) error {
	return json.NewEncoder(w).Encode(s)
}

// Read reads all of r as one JSON object. It refuses any version but Version
// with an error that wraps ErrVersion.
func Read(r io.Reader) (Saved, error) {
	data, err := io.ReadAll(r)
	if err != nil {
		return Saved{}, err
	}
	var s Saved
	if err := json.Unmarshal(data, &s); err != nil {
		return Saved{}, err
	}
	if s.Version != Version {
		return Saved{}, fmt.Errorf("%w %d", ErrVersion, s.Version)
	}
	return s, nil
}

// Validate returns nil if a hand could begin as s says. It does not look at
// the version, the moves or the checksum.
func (s Saved) Validate() error {
	seats := len(s.Chips)
	if seats < MinSeats || seats > MaxSeats {
		return fmt.Errorf("%w: %d", ErrSeats, seats)
	}
	// Counting down cannot overflow, as a sum of huge stacks could.
	left := seats * Stack
	for _, chips := range s.Chips {
		if chips < 0 || chips > left {
			return fmt.Errorf("%w: %v", ErrChips, s.Chips)
		}
		left -= chips
	}
	if left != 0 {
		return fmt.Errorf("%w: %d are missing", ErrChips, left)
	}
	if s.Leader < 0 || s.Leader >= seats {
		return fmt.Errorf("%w: seat %d", ErrLeader, s.Leader)
	}
	if s.Hand < 1 || s.Hand > MaxHand {
		return fmt.Errorf("%w: %d", ErrHand, s.Hand)
	}
	return nil
}

// Resume returns the match that s describes, with its moves played again. It
// returns nil and an error if s is not valid, or if a move is refused.
func Resume(s Saved) (*Game, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	g := start(s)
	for _, m := range s.Moves {
		if _, err := g.Play(m); err != nil {
			return nil, fmt.Errorf("impossible move: %w", err)
		}
	}
	return g, nil
}
