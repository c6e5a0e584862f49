// Package draws tells from the cards of many rounds whether they came off a fairly shuffled deck.
package draws

import (
	"slices"

	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/referee"
	"hanpan/internal/lang"
)

// Trait is something that may be true of a card which joins a hand.
type Trait struct {
	// Name completes "the card was".
	Name lang.Message
	Has  func(card int, hand []int) bool
}

// Tally compares how often cards had each trait with how often the cards left in the deck would have it.
type Tally struct {
	deck, left []int
	traits     []Trait
	roles      []*role
}

// role is the draws of one kind, such as the dealer's upcards. Its slices go by trait.
type role struct {
	name     lang.Message
	draws    int
	seen     []int
	expected []float64
}

// NewTally returns a tally for a deck that holds deck[card] of each card.
func NewTally(deck []int, traits []Trait) *Tally { return &Tally{deck: deck, traits: traits} }

// NewRound puts every card back.
func (t *Tally) NewRound() { t.left = append(t.left[:0], t.deck...) }

// Remove takes a card out of the deck without counting it. It reports whether the deck still had one.
func (t *Tally) Remove(card int) bool {
	t.left[card]--
	return t.left[card] >= 0
}

// Draw counts the last card of a hand under a name such as "the upcard", and then is Remove.
// Call it in the order in which the cards were drawn.
func (t *Tally) Draw(name lang.Message, hand []int) bool {
	at := slices.IndexFunc(t.roles, func(r *role) bool { return r.name == name })
	if at < 0 {
		at = len(t.roles)
		t.roles = append(t.roles, &role{name: name, seen: make([]int, len(t.traits)), expected: make([]float64, len(t.traits))})
	}
	r, before, card := t.roles[at], hand[:len(hand)-1], hand[len(hand)-1]
	r.draws++
	for i, trait := range t.traits {
		with, all := 0, 0
		for other, count := range t.left {
			if all += count; count > 0 && trait.Has(other, before) {
				with += count
			}
		}
		r.expected[i] += float64(with) / float64(all)
		if trait.Has(card, before) {
			r.seen[i]++
		}
	}
	return t.Remove(card)
}

// MustBeFair fails the check, with this rule, if luck cannot explain a count.
func (t *Tally) MustBeFair(check *judge.T, rule lang.Message) {
	for _, r := range t.roles {
		for i, trait := range t.traits {
			if !referee.IsFair(r.seen[i], r.draws, r.expected[i]/float64(r.draws)) {
				check.Fail(judge.Failure{
					Call: lang.Text("In many rounds, how often was {card} {trait}?", r.name, trait.Name),
					Got:  lang.Text("{times} times in {draws}", r.seen[i], r.draws),
					Want: lang.Text("about {times:.0f} times", r.expected[i]),
					Why:  lang.With("Luck cannot explain that. {rule}", rule),
					Rule: rule.ID(),
				})
			}
		}
	}
}
