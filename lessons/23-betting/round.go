// Given: a round's state, and the order of play.

package betting

import "slices"

// Seat is one player's part in a round.
type Seat struct {
	Chips  int    // in front of the player
	Bet    int    // paid into the pot in this round
	Last   Action // the latest action in this round, or "" before the first
	Folded bool   // out of the hand, since this round or an earlier one
}

// Round is one round of betting. Its invariant: the pot and the seats' chips
// always add up to the same Total.
type Round struct {
	Seats  []Seat
	Turn   int // the seat that acts next
	Pot    int // every chip paid in this hand, this round's bets included
	Ante   int
	Limit  int // the most that a seat may bet in this round
	Raises int // how often the bet was opened or raised in this round
}

// NewRound returns a hand's first round, once every stack has paid the ante.
// Seat 0 acts first, and the shortest stack sets the limit.
func NewRound(ante int, stacks ...int) *Round {
	r := &Round{Ante: ante, Pot: ante * len(stacks), Limit: slices.Min(stacks) - ante}
	for _, chips := range stacks {
		r.Seats = append(r.Seats, Seat{Chips: chips - ante})
	}
	return r
}

// High returns the bet to match, or 0 if nothing is bet yet.
func (r *Round) High() int {
	high := 0
	for _, s := range r.Seats {
		high = max(high, s.Bet)
	}
	return high
}

// StillIn returns the seats that have not folded, in rising order.
func (r *Round) StillIn() []int {
	in := make([]int, 0, len(r.Seats))
	for i, s := range r.Seats {
		if !s.Folded {
			in = append(in, i)
		}
	}
	return in
}

// Total returns all the chips on the table.
func (r *Round) Total() int {
	total := r.Pot
	for _, s := range r.Seats {
		total += s.Chips
	}
	return total
}

// Legal returns what the seat on turn may do.
func (r *Round) Legal() []Action {
	if r.Over() {
		return nil
	}
	return slices.DeleteFunc(Actions(), func(a Action) bool { return r.Vet(a) != nil })
}

// Play makes an action for the seat on turn, and returns what it paid. It
// refuses an action that is not legal with a *RefusedError, and changes nothing.
func (r *Round) Play(a Action) (paid int, err error) {
	if !slices.Contains(Actions(), a) {
		return 0, &RefusedError{Action: a, Reason: Unknown}
	}
	if r.Over() {
		return 0, &RefusedError{Action: a, Reason: RoundOver}
	}
	if err := r.Vet(a); err != nil {
		return 0, err
	}
	paid = r.Cost(a)
	r.Record(a, paid)
	if a.Raises() {
		r.Raises++
	}
	r.passTo(r.Turn + 1)
	return paid, nil
}

// Restart begins the hand's next round. The pot stays, and the limit shrinks
// by what was bet. The leader acts first, or the next seat still in.
func (r *Round) Restart(leader int) {
	r.Limit -= r.High()
	r.Raises = 0
	for i, s := range r.Seats {
		r.Seats[i] = Seat{Chips: s.Chips, Folded: s.Folded}
	}
	r.passTo(leader)
}

// passTo gives the turn to seat, or to the next seat still in.
func (r *Round) passTo(seat int) {
	for step := range r.Seats {
		r.Turn = (seat + step) % len(r.Seats)
		if !r.Seats[r.Turn].Folded {
			return
		}
	}
}

// Clone returns a copy that shares nothing with r.
func (r *Round) Clone() *Round {
	clone := *r
	clone.Seats = slices.Clone(r.Seats)
	return &clone
}
