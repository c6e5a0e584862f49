package roster

import (
	"fmt"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/platform"
)

func groupKey(name string) string { return strings.Join(words(name), "") }

// addMembers gives a group's work to its members on the roster, but for those who have work of their own.
func addMembers(entries []Entry, submissions []*platform.Submission, from *platform.Platform) (notes []string) {
	members, isName := map[string][]int{}, map[string]bool{}
	for e, entry := range entries {
		if key := groupKey(entry.Group); key != "" {
			members[key] = append(members[key], e)
		}
		for _, key := range slices.Concat(NameKeys(entry.Name), mapped(entry.IDs, groupKey)) {
			isName[key] = true
		}
	}
	if len(members) == 0 {
		return nil
	}
	// works holds each group's submissions: those that bear its name, or else its members'.
	works := map[string][]*platform.Submission{}
	var others []*platform.Submission
	for _, s := range submissions {
		if key := groupKey(s.People[0].Name); len(s.People) == 1 && members[key] != nil && !isName[key] {
			works[key] = append(works[key], s)
		} else {
			others = append(others, s)
		}
	}
	named := len(works) > 0
	hasWork := map[int]bool{}
	matches := MatchAll(entries, peopleOf(others), from)
	for _, s := range others {
		for _, match := range matches[:len(s.People)] {
			hasWork[match.Entry] = true
			if match.Entry >= 0 && !named && from.Roster.GroupsHandInOnce && entries[match.Entry].Group != "" {
				key := groupKey(entries[match.Entry].Group)
				works[key] = append(works[key], s)
			}
		}
		matches = matches[len(s.People):]
	}
	for _, handedIn := range works {
		if len(handedIn) > 1 && !named {
			return nil // the groups are the class's, and not this assignment's
		}
	}

	var shared []string
	for key, handedIn := range works {
		s := handedIn[0]
		joining := slices.DeleteFunc(members[key], func(e int) bool { return hasWork[e] })
		if len(handedIn) > 1 || len(joining) == 0 {
			continue
		}
		if named {
			s.People = nil
		}
		for _, e := range joining {
			s.People = append(s.People, entries[e].person(from))
		}
		shared = append(shared, entries[joining[0]].Group)
	}
	if shared == nil {
		return nil
	}
	slices.Sort(shared)
	return []string{fmt.Sprintf("by the roster's column of groups, the members of each of these share one mark: %s. If the work is not a group's, remove that column", some(shared))}
}

// person returns the student by the platform's number, if the roster has it.
func (e Entry) person(from *platform.Platform) platform.Person {
	if number := e.numberOn(from); number != "" {
		return platform.Person{ID: number, Name: e.Name, Numbered: true}
	}
	return platform.Person{ID: e.IDs[0], Name: e.Name, Aliases: e.IDs[1:], FromRoster: true}
}
