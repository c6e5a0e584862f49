package roster

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"hanpan/checker/grade/internal/platform"
)

// clue is one way to recognise a person: both sides give keys, and meet on one.
type clue struct {
	ofPerson func(platform.Person) []string
	ofEntry  func(Entry) []string
	// weak means that the keys can meet by chance, so it yields to the names.
	weak bool
}

// idClues returns the clues other than the name alone, the surest first.
func idClues(from *platform.Platform, trustNumbers bool) []clue {
	// A platform's number may be anyone's student number, so the two are kept apart.
	ids := func(p platform.Person) []string {
		if p.Numbered {
			return p.Aliases
		}
		return append([]string{p.ID}, p.Aliases...)
	}
	sameID := func(key func(string) string) clue {
		return clue{
			ofPerson: func(p platform.Person) []string { return mapped(ids(p), key) },
			ofEntry:  func(e Entry) []string { return mapped(e.IDs, key) },
		}
	}
	id := func(p platform.Person) []string { return []string{p.ID} }

	clues := []clue{{ofPerson: id, ofEntry: func(e Entry) []string {
		if from.Roster.NumberIn != nil {
			return mapped(e.IDs, from.Roster.NumberIn)
		}
		return []string{e.numberOn(from)}
	}}}
	clues = append(clues, clue{
		ofPerson: func(p platform.Person) []string { return pairs(byNumber.ofPerson(p), byName.ofPerson(p)) },
		ofEntry:  func(e Entry) []string { return pairs(byNumber.ofEntry(e), byName.ofEntry(e)) },
	})
	if trustNumbers {
		clues = append(clues, byNumber)
	}
	clues = append(clues, sameID(strings.TrimSpace), sameID(IDKey), clue{
		ofPerson: func(p platform.Person) []string { return loginKeys(ids(p), "@", "=") },
		ofEntry:  func(e Entry) []string { return loginKeys(e.IDs, "=", "@") },
		weak:     true,
	})
	return append(clues, clue{
		ofPerson: func(p platform.Person) []string { return partsOfName(p, from) },
		ofEntry:  func(e Entry) []string { return mapped(e.IDs, IDKey) },
	})
}

// byNumber looks for the platform's numbers among the ids of a roster that does not say what its ids are.
var byNumber = clue{
	ofPerson: func(p platform.Person) []string {
		if !p.Numbered {
			return nil
		}
		return []string{IDKey(p.ID)}
	},
	ofEntry: func(e Entry) []string {
		if e.Number != "" {
			return nil
		}
		return mapped(e.IDs, IDKey)
	},
	weak: true,
}

// byName also tries the aliases: kim-min-jun and kim-min-seo look like repositories of jun and seo.
var byName = clue{
	ofPerson: func(p platform.Person) []string {
		return mapped(append([]string{p.Name}, p.Aliases...), func(name string) string { return strings.Join(words(name), "") })
	},
	ofEntry: func(e Entry) []string { return NameKeys(e.Name) },
}

func pairs(firsts, seconds []string) (joined []string) {
	for _, first := range firsts {
		for _, second := range seconds {
			joined = append(joined, first+" "+second)
		}
	}
	return joined
}

// partsOfName finds the id in 20261234_kim, or in cs1-hw1-mina-seo.
func partsOfName(p platform.Person, from *platform.Platform) []string {
	keys := slices.DeleteFunc(words(p.Name), func(word string) bool { return len(word) < 5 || !hasDigit(word) })
	if from.Roster.OtherIDs != nil {
		keys = append(keys, from.Roster.OtherIDs(p)...)
	}
	return mapped(keys, IDKey)
}

// IDKey allows for case, and for the leading zeros that a spreadsheet drops.
func IDKey(id string) string {
	if isNumber(id) {
		return "0" + strings.TrimLeft(id, "0")
	}
	return strings.ToLower(id)
}

// loginKeys lets an address stand for a bare login, but not for an address at another domain.
func loginKeys(ids []string, addressMark, bareMark string) []string {
	return mapped(ids, func(id string) string {
		if login, _, isAddress := strings.Cut(id, "@"); isAddress {
			return addressMark + IDKey(login)
		}
		return bareMark + IDKey(id)
	})
}

// NameKeys allows for either order of names, and for Canvas's "seomina".
func NameKeys(name string) []string {
	parts := words(name)
	var keys []string
	for i := range parts {
		keys = append(keys, strings.Join(parts[i:], "")+strings.Join(parts[:i], ""))
	}
	return keys
}

// NamesAgree reports whether two names may be one person's: in either order, with or without accents or a middle name.
func NamesAgree(a, b string) bool {
	a, b = withoutAccents(a), withoutAccents(b)
	keys := NameKeys(b)
	if slices.ContainsFunc(NameKeys(a), func(key string) bool { return slices.Contains(keys, key) }) {
		return true
	}
	short, long := words(a), words(b)
	if len(short) > len(long) {
		short, long = long, short
	}
	if len(short) == 1 && len(long) > 1 { // run together, as Canvas has it
		rest := short[0]
		slices.SortFunc(long, func(a, b string) int { return len(b) - len(a) })
		for _, word := range long {
			rest = strings.Replace(rest, word, "", 1)
		}
		return rest == "" && len(short[0]) == len(strings.Join(long, ""))
	}
	return len(short) > 1 && len(short) < len(long) && !slices.ContainsFunc(short, func(word string) bool { return !slices.Contains(long, word) })
}

func withoutAccents(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036f' {
			return -1
		}
		return r
	}, norm.NFD.String(text))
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
