package roster

import (
	"slices"
	"strings"

	"hanpan/checker/grade/internal/platform"
)

// Match is what the roster says about one person who submitted.
type Match struct {
	// Entry is an index into the roster, or -1.
	Entry int
	// Rivals, if Entry is -1, are the entries that the person may be.
	Rivals []int
	// ByName is set if nothing but the name links the two. ByNumber is set if
	// nothing but the platform's number does, in a column that may hold others.
	ByName, ByNumber bool
}

// MatchAll matches each person to at most one entry, and each entry to at most
// one person. It tries the surest clue first, and never guesses between two.
func MatchAll(entries []Entry, people []platform.Person, from *platform.Platform) []Match {
	m := matcher{entries: entries, people: people, matches: make([]Match, len(people)), taken: make([]bool, len(entries))}
	for p := range m.matches {
		m.matches[p].Entry = -1
	}
	for _, clue := range idClues(from, m.numbersAgree(from)) {
		found := m.find(clue)
		if clue.weak {
			m.yieldToNames(found)
		}
		for _, p := range m.settle(found, func(int) bool { return true }) {
			m.matches[p].ByNumber = clue.weak && people[p].Numbered
		}
	}
	// With the platform's ids on both sides, one name under two ids is two people.
	idsDecide := m.listsTheirIDs(from)
	for _, p := range m.settle(m.find(byName), func(p int) bool { return !idsDecide || !hasOwnID(people[p]) }) {
		m.matches[p].ByName = true
	}
	return m.matches
}

type matcher struct {
	entries []Entry
	people  []platform.Person
	matches []Match
	taken   []bool
}

// find returns, for each person without a match, the free entries that the clue leads to.
func (m matcher) find(c clue) [][]int {
	byKey := map[string][]int{}
	for e, entry := range m.entries {
		for _, key := range c.ofEntry(entry) {
			if key != "" && !m.taken[e] {
				byKey[key] = append(byKey[key], e)
			}
		}
	}
	found := make([][]int, len(m.people))
	for p, person := range m.people {
		if m.matches[p].Entry >= 0 {
			continue
		}
		for _, key := range c.ofPerson(person) {
			found[p] = append(found[p], byKey[key]...)
		}
		slices.Sort(found[p])
		found[p] = slices.Compact(found[p])
	}
	return found
}

// yieldToNames drops each pair whose names differ, if either name is someone else's on the other side.
func (m matcher) yieldToNames(found [][]int) {
	named := m.find(byName)
	spokenFor := slices.Concat(named...)
	for p := range found {
		found[p] = slices.DeleteFunc(found[p], func(e int) bool {
			return !slices.Contains(named[p], e) && (len(named[p]) > 0 || slices.Contains(spokenFor, e))
		})
	}
}

// settle matches those who alone lead to one entry and are allowed to, and returns them.
func (m matcher) settle(found [][]int, allowed func(person int) bool) (matched []int) {
	claims := map[int][]int{}
	for p, entries := range found {
		if len(entries) > 0 {
			m.matches[p].Rivals = entries
		}
		if len(entries) == 1 {
			claims[entries[0]] = append(claims[entries[0]], p)
		}
	}
	for e, claimants := range claims {
		if p := claimants[0]; len(claimants) == 1 && allowed(p) {
			m.matches[p], m.taken[e] = Match{Entry: e}, true
			matched = append(matched, p)
		}
	}
	return matched
}

// numbersAgree reports whether too many of the platform's numbers are on the roster for chance.
func (m matcher) numbersAgree(from *platform.Platform) bool {
	agreeing := len(slices.DeleteFunc(m.find(byNumber), func(entries []int) bool { return len(entries) == 0 }))
	return 2*agreeing >= min(len(m.people), len(m.entries)) && (!from.Roster.NumbersChange || agreeing > 1)
}

// hasOwnID reports whether the platform gave the person an id, and not only a name or an address.
func hasOwnID(p platform.Person) bool { return p.ID != p.Name && !strings.Contains(p.ID, "@") }

// listsTheirIDs reports whether the roster has the ids that the platform uses:
// by its titles, or because it has them for half of the people.
func (m matcher) listsTheirIDs(from *platform.Platform) bool {
	if slices.ContainsFunc(m.entries, func(e Entry) bool { return e.numberOn(from) != "" }) {
		return true
	}
	all, listed := 0, 0
	for p, person := range m.people {
		if !hasOwnID(person) {
			continue
		}
		all++
		isTheirs := func(id string) bool { return IDKey(id) == IDKey(person.ID) || platform.NumberIn(id) == person.ID }
		if e := m.matches[p].Entry; e >= 0 && slices.ContainsFunc(m.entries[e].IDs, isTheirs) {
			listed++
		}
	}
	return 2*listed >= all
}
