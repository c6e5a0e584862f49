package term

import (
	"fmt"
	"slices"
)

// leastRenamed is how many students must share two names of sections, before that is no change of theirs.
const leastRenamed = 3

// section is one name of a section, with where it occurs.
type section struct {
	name    string
	people  map[*person]bool
	sources map[*folder]bool // nil stands for the roster
}

// unifySections gives the latest name to a section that two sheets call differently, such as CS101-A and A.
func (t *term) unifySections() {
	var kept []*section
	for _, s := range t.sectionsLatestFirst() {
		i := slices.IndexFunc(kept, s.isAlso)
		if i < 0 {
			kept = append(kept, s)
			continue
		}
		t.notes = append(t.notes, fmt.Sprintf("the section %q is shown as %q, which has mostly the same students", s.name, kept[i].name))
		for p := range s.people {
			for _, r := range p.records {
				if r.Section == s.name {
					r.Section = kept[i].name
				}
			}
		}
	}
}

func (t *term) sectionsLatestFirst() (all []*section) {
	byName := map[string]*section{}
	for _, source := range slices.Backward(append(slices.Clone(t.folders), nil)) {
		for _, p := range t.people {
			for _, r := range p.records {
				if r.folder != source || r.Section == "" {
					continue
				}
				s := byName[r.Section]
				if s == nil {
					s = &section{r.Section, map[*person]bool{}, map[*folder]bool{}}
					byName[s.name], all = s, append(all, s)
				}
				s.people[p], s.sources[source] = true, true
			}
		}
	}
	return all
}

// isAlso reports whether no sheet has both names, and most students of each are in the other.
func (s *section) isAlso(other *section) bool {
	for source := range s.sources {
		if other.sources[source] {
			return false
		}
	}
	shared := 0
	for p := range s.people {
		if other.people[p] {
			shared++
		}
	}
	return shared >= leastRenamed && 2*shared > max(len(s.people), len(other.people))
}
