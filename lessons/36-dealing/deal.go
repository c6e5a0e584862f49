// Given: the state of a deal, and what a screen may show of it.

package dealing

import (
	"math/rand/v2"
	"slices"

	flowers "hanpan/lessons/34-flowers"
	floor "hanpan/lessons/35-floor"
)

// Seat is one of the two players, 0 or 1. Either of them may lead.
type Seat int

// Other returns the opponent's seat.
func (s Seat) Other() Seat { return 1 - s }

// Rules names a rule set. The two differ only over bonus cards.
type Rules string

// The rule sets.
const (
	Classic Rules = "classic"
	Online  Rules = "online"
)

// The steps that change what can be seen.
const (
	PileStep   = 1 // the pile is put on the table
	TurnUpStep = 8 // the floor is turned face up
	LastStep   = 9 // the floor is grouped, and captured bonus cards are shown
)

// Deal is where all the cards are, seen or not.
type Deal struct {
	Rules  Rules
	Leader Seat
	// Step is the last step that was done, from 0 to 9.
	Step int
	// Pile has its top card at the end.
	Pile  []flowers.Card
	Slots [8]floor.Slot
	// Hands and Captured are indexed by seat.
	Hands, Captured [2]flowers.Set
	// Groups takes the floor over from Slots at the last step.
	Groups floor.Groups
}

// View is what one seat sees of a deal.
type View struct {
	Step int
	// Pile, OtherHand and FaceDown count cards that show only their backs.
	// The face-down floor cards fill the slots from slot 0.
	Pile, OtherHand, FaceDown int
	Hand                      flowers.Set
	// Slots holds the floor cards that lie face up in their slots.
	Slots    [8]floor.Slot
	Groups   floor.Groups
	Captured [2]flowers.Set
}

// Ordered returns the fifty cards by id, so that B3 is on top.
func Ordered() []flowers.Card {
	return slices.AppendSeq(make([]flowers.Card, 0, flowers.DeckSize), flowers.Deck.All())
}

// Shuffled returns the fifty cards in a random order.
func Shuffled(r *rand.Rand) []flowers.Card {
	deck := Ordered()
	r.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	return deck
}

// New returns a deal at step 0. The deck must hold all fifty cards.
func New(rules Rules, leader Seat, deck []flowers.Card) *Deal {
	return &Deal{Rules: rules, Leader: leader, Pile: deck}
}

// Done reports whether the last step has been done.
func (d *Deal) Done() bool { return d.Step >= LastStep }

// Finish does all the steps that are left.
func (d *Deal) Finish() {
	for range LastStep - d.Step {
		d.Advance()
	}
}

// draw takes the top card off the pile.
func (d *Deal) draw() flowers.Card {
	before := len(d.Pile)
	c, ok := floor.Pop(&d.Pile)
	if !ok {
		panic("the pile is empty, but a whole deal takes at most 30 cards")
	}
	if len(d.Pile) == before {
		panic("floor.Pop took no card off the pile: go test needs lesson 35 finished, and hanpan check does not")
	}
	return c
}

// group moves the floor from its slots into its groups.
func (d *Deal) group() {
	d.Groups = floor.ByMonth(d.Slots[:])
	d.Slots = [8]floor.Slot{}
}

// fullSlots counts the slots that hold a card.
func (d *Deal) fullSlots() int {
	return len(floor.Keep(d.Slots[:], func(s floor.Slot) bool { return s.Full }))
}
