// Given: moves, events and results.

package matgo

import (
	"fmt"

	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	capture "hanpan/solutions/37-capture"
	gostop "hanpan/solutions/39-gostop"
)

// MoveKind is a kind of move.
type MoveKind string

// The kinds of move, and what each has in Card.
const (
	Play  MoveKind = "play"  // a card from the hand, which may be a bonus card
	Shake MoveKind = "shake" // the card to play after showing its month
	Bomb  MoveKind = "bomb"  // the lowest id of the three
	Pick  MoveKind = "pick"  // the floor card to capture
	Blank MoveKind = "blank" // the last three leave Card at 0
	Go    MoveKind = "go"
	Stop  MoveKind = "stop"
)

// Move is one decision of the seat on turn.
type Move struct {
	Kind MoveKind
	Card flowers.Card
}

// String returns the move as it is typed, such as "shake 3G" or "go".
func (m Move) String() string {
	switch m.Kind {
	case Blank, Go, Stop:
		return string(m.Kind)
	}
	return fmt.Sprintf("%s %v", m.Kind, m.Card)
}

// A round adds these kinds of event to those of package capture.
const (
	Played     capture.Kind = "played"  // Cards left the hand
	Shook      capture.Kind = "shook"   // Cards were shown
	SpentBlank capture.Kind = "blank"   // no card was played
	Drew       capture.Kind = "drew"    // the card stays secret
	Flipped    capture.Kind = "flipped" // Cards is the one card
	Earned     capture.Kind = "earned"  // Amount is a side payment
	SaidGo     capture.Kind = "go"      // Amount counts the seat's goes
	SaidStop   capture.Kind = "stop"
)

// Event is one thing that happened. Both seats may see every event.
type Event struct {
	capture.Event
	Amount int
}

// Ending is the way that a round ended. It is empty while the round goes on.
type Ending string

// The endings. The first three have a winner.
const (
	Stopped    Ending = "stop"
	Chongtong  Ending = "chongtong"
	ThirdPpeok Ending = "third ppeok"
	Nagari     Ending = "nagari"
	Redeal     Ending = "redeal"
)

// The fixed amounts.
const (
	ChongtongPoints  = 10
	ThirdPpeokPoints = 7
	SidePayment      = 7
	MaxCarry         = 8
)

// Result is the outcome of a round.
type Result struct {
	Ending Ending
	Winner dealing.Seat
	// Payout leaves out side payments, which have been made already.
	Payout int
	// Bill is the working of the payout after a stop.
	Bill gostop.Bill
	// Fours holds the cards that are shown for a chongtong or a new deal.
	Fours flowers.Set
}

// Won reports whether the round has a winner.
func (r Result) Won() bool {
	return r.Ending == Stopped || r.Ending == Chongtong || r.Ending == ThirdPpeok
}
