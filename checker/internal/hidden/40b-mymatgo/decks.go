package mymatgo

import (
	"math/rand/v2"
	"slices"
	"strings"

	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	matgo "hanpan/solutions/40-matgo"
)

// deck is all fifty cards, the top one first.
type deck []flowers.Card

func (d deck) String() string {
	names := make([]string, len(d))
	for i, c := range d {
		names[i] = c.String()
	}
	return strings.Join(names, " ")
}

func (d deck) deal() *dealing.Deal {
	pile := slices.Clone(d)
	slices.Reverse(pile)
	return dealing.New(dealing.Classic, you, pile)
}

func (d deck) start() *matgo.Game { return matgo.Start(d.deal(), 1) }

// shuffled returns a deck whose round does not end with its deal.
func shuffled(r *rand.Rand) deck {
	for {
		if d := deck(dealing.Shuffled(r)); d.start().Phase != matgo.Over {
			return d
		}
	}
}

// The positions in a deck from which each place gets its cards, while no bonus card moves them.
var (
	floorAt = []int{0, 1, 2, 3, 14, 15, 16, 17}
	handAt  = [2][]int{you: {4, 5, 6, 7, 8, 23, 24, 25, 26, 27}, computer: {9, 10, 11, 12, 13, 18, 19, 20, 21, 22}}
	flipsAt = [2][]int{you: {28, 30, 32, 34, 36, 38, 40, 42, 44, 46}, computer: {29, 31, 33, 35, 37, 39, 41, 43, 45, 47}}
)

// poorMonths are five months whose cards score little together.
var poorMonths = []int{1, 5, 6, 7, 10}

// layout names the first cards of some places. The rest is filled so that
// the computer holds and flips the cards of five months, and you get the
// other seven. Your turns then go as planned, whatever the computer plays.
type layout struct {
	floor, hand, flips    string
	theirHand, theirFlips string
	theirMonths           []int // poorMonths if nil
	ending                matgo.Ending
}

// deck returns a deck with that layout, whose deal has the layout's ending or none.
func (l layout) deck(r *rand.Rand) deck {
	for {
		if d := l.fill(r); d.start().Result.Ending == l.ending {
			return d
		}
	}
}

func (l layout) fill(r *rand.Rand) deck {
	d := make(deck, flowers.DeckSize)
	var filled [flowers.DeckSize]bool
	free := flowers.Deck
	put := func(at int, c flowers.Card) { d[at], filled[at], free = c, true, free.Without(c) }
	name := func(places []int, names string) {
		for i, word := range strings.Fields(names) {
			c, _ := named(free, word)
			put(places[i], c)
		}
	}
	name(floorAt, l.floor)
	name(handAt[you], l.hand)
	name(flipsAt[you], l.flips)
	name(handAt[computer], l.theirHand)
	name(flipsAt[computer], l.theirFlips)

	if l.theirMonths == nil {
		l.theirMonths = poorMonths
	}
	var theirs flowers.Set
	for _, month := range l.theirMonths {
		theirs |= flowers.OfMonth(month)
	}
	spread := func(from flowers.Set, places ...[]int) {
		cards := slices.Collect((from & free).All())
		r.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
		for _, at := range slices.Concat(places...) {
			if !filled[at] && len(cards) > 0 {
				put(at, cards[0])
				cards = cards[1:]
			}
		}
	}
	spread(theirs, handAt[computer], flipsAt[computer])
	spread(^(theirs | flowers.Bonuses), floorAt, handAt[you], flipsAt[you])
	spread(^flowers.Bonuses, floorAt, handAt[you], handAt[computer], flipsAt[you], flipsAt[computer])
	spread(flowers.Deck, flipsAt[you], flipsAt[computer], []int{48, 49})
	return d
}

// named returns the first of the cards that has this name.
func named(cards flowers.Set, name string) (flowers.Card, bool) {
	for c := range cards.All() {
		if strings.EqualFold(c.String(), name) {
			return c, true
		}
	}
	return 0, false
}

// anyMonths returns five different months.
func anyMonths(r *rand.Rand) []int {
	months := r.Perm(12)[:5]
	for i := range months {
		months[i]++
	}
	return months
}
