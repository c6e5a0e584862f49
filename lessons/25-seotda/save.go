// Given: the version and the checksum of a save, and the steps of loading one.

package seotda

import (
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"slices"
)

// Version is the version of the save format that this package writes and reads.
const Version = 1

// MaxHand is the highest hand number that a save may hold.
const MaxHand = 1_000_000_000

// The causes for which a save is refused. Test for them with errors.Is.
var (
	ErrVersion  = errors.New("unknown version")
	ErrSeats    = errors.New("wrong number of seats")
	ErrChips    = errors.New("impossible chips")
	ErrLeader   = errors.New("the leader is not at the table")
	ErrHand     = errors.New("impossible hand number")
	ErrChecksum = errors.New("its checksum does not match, so a value was changed or lost")
)

// Saved returns the match as plain data. It holds no card: the seed deals them again.
func (g *Game) Saved() Saved {
	s := g.saved
	s.Chips, s.Moves = slices.Clone(s.Chips), append([]Move{}, s.Moves...)
	s.Checksum = s.sum()
	return s
}

// sum boils every other field down to one number. It shows up damage that
// leaves a match possible, such as a changed digit in the seed.
func (s Saved) sum() uint32 {
	hash := fnv.New32a()
	fmt.Fprintln(hash, s.Version, s.Seed, s.Hand, s.Leader, s.Chips, s.Moves)
	return hash.Sum32()
}

// Load reads a save, checks it, and returns the match where it was left.
func Load(r io.Reader) (*Game, error) {
	s, err := Read(r)
	if err != nil {
		return nil, err
	}
	g, err := Resume(s)
	if err != nil {
		return nil, err
	}
	if s.Checksum != s.sum() {
		return nil, ErrChecksum
	}
	return g, nil
}
