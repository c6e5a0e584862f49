package roster

import (
	"slices"

	"hanpan/internal/intake"
)

// Match is what the roster says about one person who submitted.
type Match struct {
	// Entry is an index into the roster, or -1.
	Entry int
	// Rivals, if Entry is -1, are the entries that the person may be.
	Rivals []int
	// ByName is set if nothing but the name links the two.
	ByName bool
}

// MatchAll matches each person to at most one entry, and each entry to at most
// one person. It tries the surest clue first, and never guesses between two.
func MatchAll(entries []Entry, people []intake.Person, platform intake.Platform) []Match {
	m := matcher{entries: entries, people: people, matches: make([]Match, len(people)), taken: make([]bool, len(entries))}
	for p := range m.matches {
		m.matches[p].Entry = -1
	}
	for _, clue := range idClues(platform) {
		found := m.find(clue)
		if clue.weak {
			m.yieldToNames(found)
		}
		m.settle(found, func(int) bool { return true })
	}
	// With the platform's numbers on both sides, one name under two numbers is two people.
	numbersDecide := m.hasNumbers(platform)
	for _, p := range m.settle(m.find(byName), func(p int) bool { return !numbersDecide || !people[p].Numbered }) {
		m.matches[p].ByName = true
	}
	return m.matches
}

type matcher struct {
	entries []Entry
	people  []intake.Person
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

// hasNumbers reports whether the roster lists the platform's own numbers: by
// its titles, or because they have matched half of those who have one.
func (m matcher) hasNumbers(platform intake.Platform) bool {
	if platform == intake.Canvas && slices.ContainsFunc(m.entries, func(e Entry) bool { return e.CanvasID != "" }) {
		return true
	}
	numbered, matched := 0, 0
	for p, person := range m.people {
		if person.Numbered {
			numbered++
			if m.matches[p].Entry >= 0 {
				matched++
			}
		}
	}
	return 2*matched >= numbered
}
