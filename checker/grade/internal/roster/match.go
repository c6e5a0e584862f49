package roster

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"hanpan/internal/intake"
)

// Match is what the roster says about one person who submitted.
type Match struct {
	// Entry is an index into the roster, or -1.
	Entry int
	// Rivals, if Entry is -1, are the entries that the person may be.
	Rivals []int
}

// clue is one way to recognise a person: both sides give keys, and meet on one.
type clue struct {
	ofPerson func(intake.Person) []string
	ofEntry  func(Entry) []string
}

// MatchAll matches each person to at most one entry, and each entry to at most
// one person. It tries the surest clue first, and never guesses between two.
func MatchAll(entries []Entry, people []intake.Person, platform intake.Platform) []Match {
	matches := make([]Match, len(people))
	for i := range matches {
		matches[i].Entry = -1
	}
	taken := make([]bool, len(entries))
	for _, clue := range cluesFor(platform) {
		byKey := map[string][]int{}
		for e, entry := range entries {
			for _, key := range clue.ofEntry(entry) {
				if key != "" && !taken[e] {
					byKey[key] = append(byKey[key], e)
				}
			}
		}
		claims := map[int][]int{}
		for p, person := range people {
			if matches[p].Entry >= 0 {
				continue
			}
			var found []int
			for _, key := range clue.ofPerson(person) {
				found = append(found, byKey[key]...)
			}
			slices.Sort(found)
			if found = slices.Compact(found); len(found) > 0 {
				matches[p].Rivals = found
			}
			if len(found) == 1 {
				claims[found[0]] = append(claims[found[0]], p)
			}
		}
		for e, claimants := range claims {
			if len(claimants) == 1 {
				matches[claimants[0]], taken[e] = Match{Entry: e}, true
			}
		}
	}
	return matches
}

func cluesFor(platform intake.Platform) []clue {
	ids := func(key func(string) string) clue {
		return clue{
			func(p intake.Person) []string { return mapped(append([]string{p.ID}, p.Aliases...), key) },
			func(e Entry) []string { return mapped(e.IDs, key) },
		}
	}
	name := clue{
		func(p intake.Person) []string { return []string{strings.Join(words(p.Name), "")} },
		func(e Entry) []string { return nameKeys(e.Name) },
	}
	if platform == intake.Moodle {
		// Its number belongs to the assignment, and may be anyone's student number.
		participant := clue{
			func(p intake.Person) []string { return []string{p.ID} },
			func(e Entry) []string {
				return mapped(e.IDs, func(id string) string {
					_, number, _ := strings.Cut(id, " ")
					return number
				})
			},
		}
		nameAndID := clue{
			func(p intake.Person) []string { return []string{p.ID + " " + name.ofPerson(p)[0]} },
			func(e Entry) []string {
				return mapped(nameKeys(e.Name), func(key string) string { return e.IDs[0] + " " + key })
			},
		}
		return []clue{participant, nameAndID, name}
	}
	clues := []clue{ids(strings.TrimSpace), ids(idKey), ids(loginKey)}
	if platform == intake.Plain || platform == intake.Repositories {
		clues = append(clues, clue{partsOfFolder, func(e Entry) []string { return mapped(e.IDs, idKey) }})
	}
	return append(clues, name)
}

// partsOfFolder finds the id in 20261234_kim, or in cs1-hw1-mina-seo.
func partsOfFolder(p intake.Person) []string {
	keys := slices.DeleteFunc(words(p.ID), func(word string) bool { return len(word) < 5 || !hasDigit(word) })
	for _, folder := range p.Aliases {
		for rest := folder; len(rest) > len(p.ID); {
			_, rest, _ = strings.Cut(rest, "-")
			keys = append(keys, rest)
		}
	}
	return mapped(keys, idKey)
}

// idKey allows for case, and for the leading zeros that a spreadsheet drops.
func idKey(id string) string {
	if isNumber(id) {
		return "0" + strings.TrimLeft(id, "0")
	}
	return strings.ToLower(id)
}

// loginKey lets an address stand for its login.
func loginKey(id string) string {
	login, _, _ := strings.Cut(id, "@")
	return idKey(login)
}

// nameKeys allows for either order of names, and for Canvas's "seomina".
func nameKeys(name string) []string {
	parts := words(name)
	var keys []string
	for i := range parts {
		keys = append(keys, strings.Join(parts[i:], "")+strings.Join(parts[:i], ""))
	}
	return keys
}

func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(norm.NFKC.String(text)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

func compose(text string) string { return norm.NFC.String(text) }

func mapped(texts []string, f func(string) string) []string {
	out := make([]string, len(texts))
	for i, text := range texts {
		out[i] = f(text)
	}
	return out
}
