// Given: writing cards down and reading them back.

package flowers

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

var names = [DeckSize]string{
	"1G", "1T", "1P", "1P",
	"2Y", "2T", "2P", "2P",
	"3G", "3T", "3P", "3P",
	"4Y", "4T", "4P", "4P",
	"5Y", "5T", "5P", "5P",
	"6Y", "6T", "6P", "6P",
	"7Y", "7T", "7P", "7P",
	"8G", "8Y", "8P", "8P",
	"9Y", "9T", "9P", "9P",
	"10Y", "10T", "10P", "10P",
	"11G", "11S", "11P", "11P",
	"12G", "12Y", "12T", "12S",
	"B2", "B3",
}

// String returns the card's month and kind, such as "3G". A month's two
// single pi have the same name.
func (c Card) String() string {
	if c < 0 || c >= DeckSize {
		return fmt.Sprintf("Card(%d)", int(c))
	}
	return names[c]
}

// String returns the cards' names, lowest id first, or "none".
func (s Set) String() string {
	if s == 0 {
		return "none"
	}
	var words []string
	for c := range s.All() {
		words = append(words, c.String())
	}
	return strings.Join(words, " ")
}

// Short is like String, but gives the single pi as a count: "1G 11S pi:7".
func (s Set) Short() string {
	singles := bits.OnesCount64(uint64(s & Singles))
	switch {
	case singles == 0:
		return s.String()
	case s&^Singles == 0:
		return fmt.Sprintf("pi:%d", singles)
	}
	return fmt.Sprintf("%v pi:%d", s&^Singles, singles)
}

// Parse reads sets that share one deck, such as "1G 3G pi:10" and "11G 1P".
// A name means the first card of that name that is still free, and pi:10
// means any ten single pi that are left. "none" is no card.
func Parse(texts ...string) ([]Set, error) {
	sets := make([]Set, len(texts))
	anyPi := make([]int, len(texts))
	free := Deck
	for i, text := range texts {
		for _, word := range strings.Fields(strings.ReplaceAll(text, ",", " ")) {
			name := strings.ToUpper(word)
			if name == "NONE" {
				continue
			}
			if count, ok := strings.CutPrefix(name, "PI:"); ok {
				n, err := strconv.ParseUint(count, 10, 16)
				if err != nil {
					return nil, fmt.Errorf("%q needs a count of single pi from 0 to 22, such as pi:10", word)
				}
				anyPi[i] += int(n)
				continue
			}
			c, err := find(name, free)
			if err != nil {
				return nil, err
			}
			sets[i] |= SetOf(c)
			free ^= SetOf(c)
		}
	}

	// The named cards come first, so that pi:10 never takes one of them.
	wanted := 0
	for _, n := range anyPi {
		wanted += n
	}
	if left := bits.OnesCount64(uint64(free & Singles)); wanted > left {
		return nil, fmt.Errorf("that makes %d single pi, and a deck has 22: use fewer, or name 11S, 12S, B2 or B3", 22-left+wanted)
	}
	for i, n := range anyPi {
		for range n {
			card := SetOf((free & Singles).First())
			sets[i] |= card
			free ^= card
		}
	}
	return sets, nil
}

// find returns the first free card of the given name.
func find(name string, free Set) (Card, error) {
	for c := range free.All() {
		if names[c] == name {
			return c, nil
		}
	}
	if slices.Contains(names[:], name) {
		copies := "one"
		if strings.HasSuffix(name, "P") {
			copies = "two"
		}
		return 0, fmt.Errorf("a deck has only %s %s: leave out the extra one", copies, name)
	}
	month, err := strconv.Atoi(strings.TrimRight(name, "GYTPS"))
	if err != nil || month < 1 || month > 12 {
		return 0, fmt.Errorf("%q is not a card: write a month from 1 to 12 and G, Y, T, P or S, such as 3G, or write B2, B3 or pi:10", name)
	}
	return 0, fmt.Errorf("there is no %s: month %d has %s", name, month, strings.Join(names[4*month-4:4*month], " "))
}

// MustSet reads one set as [Parse] does, and panics at a mistake. It is for
// tests and examples.
func MustSet(text string) Set {
	sets, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return sets[0]
}

// MustCard returns the first card of the given name, and panics if there is
// none. It is for tests and examples.
func MustCard(name string) Card {
	c, err := find(strings.ToUpper(name), Deck)
	if err != nil {
		panic(err)
	}
	return c
}
