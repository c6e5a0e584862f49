package term

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/platform"
	"hanpan/checker/grade/internal/roster"
	"hanpan/internal/suggest"
)

// join finds the term's people. Each record starts as a person of its own, and
// two become one only on evidence, the surest first.
func (t *term) join(entries []roster.Entry) error {
	var all []*record
	for _, e := range entries {
		all = append(all, &record{Student: marks.Student{
			ID: e.IDs[0], Name: cmp.Or(e.Name, e.IDs[0]), Aliases: e.IDs[1:], StudentNumber: cmp.Or(e.StudentNumber, e.BareID), Section: e.Section,
		}})
	}
	listed := slices.Clip(all)
	for _, f := range t.folders {
		f.makeRecords()
		all = append(all, f.records...)
	}
	place := map[*record]int{}
	for i, r := range all {
		r.person, place[r] = &person{records: []*record{r}}, i
	}
	if err := t.confirmNumbers(all[len(listed):]); err != nil {
		return err
	}
	restoreZeros(all)
	joinByNumber(all)
	joinByOtherIDs(all, 2*len(t.folders)+2)
	if len(entries) > 0 {
		t.joinByRoster(entries, listed, namesakesIn(all))
	}

	t.people = peopleOf(all)
	for _, p := range t.people {
		slices.SortFunc(p.records, func(a, b *record) int { return place[a] - place[b] })
	}
	slices.SortStableFunc(t.people, func(a, b *person) int {
		const last = "\U0010FFFF"
		return cmp.Or(strings.Compare(cmp.Or(a.number(), last), cmp.Or(b.number(), last)), strings.Compare(a.name(), b.name()))
	})
	return nil
}

func (f *folder) makeRecords() {
	uses := map[string]int{}
	for _, s := range f.Students {
		uses[s.Name]++
	}
	for _, s := range f.Students {
		s.StudentNumber = cmp.Or(s.StudentNumber, roster.NumberInID(s, f.from))
		f.records = append(f.records, &record{Student: s, folder: f, anonymous: uses[s.Name] > max(3, len(f.Students)/2)})
	}
}

func peopleOf(records []*record) (people []*person) {
	seen := map[*person]bool{}
	for _, r := range records {
		if !seen[r.person] {
			seen[r.person], people = true, append(people, r.person)
		}
	}
	return people
}

// groupBy returns the records that share each key, in the order of the keys.
func groupBy(records []*record, keys func(*record) []string) (groups [][]*record) {
	byKey := map[string][]*record{}
	for _, r := range records {
		for _, key := range keys(r) {
			if key != "" {
				byKey[key] = append(byKey[key], r)
			}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		groups = append(groups, byKey[key])
	}
	return groups
}

func byNumber(r *record) []string { return []string{strings.ToLower(r.StudentNumber)} }

func byNumberWithoutZeros(r *record) []string { return []string{roster.IDKey(r.StudentNumber)} }

func byName(r *record) []string { return roster.NameKeys(r.knownName()) }

// confirmNumbers applies the settings' [numbers], in which a record's own line beats that of its number.
func (t *term) confirmNumbers(records []*record) error {
	var choices []string
	for _, r := range records {
		keys := []string{r.handle(), r.StudentNumber}
		choices = append(choices, keys...)
		for _, key := range keys {
			if number, ok := t.settings.Numbers[key]; ok && !r.confirmed {
				r.StudentNumber, r.confirmed = strings.TrimSpace(string(number)), true
			}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(t.settings.Numbers)) {
		if !slices.Contains(choices, key) {
			return t.settings.errorf("[numbers] has %q, which is nobody in these folders. Did you mean %q?", key, suggest.Nearest(key, choices))
		}
	}
	return nil
}

// restoreZeros gives one form to a number that the roster has once, wherever the name is the roster's.
func restoreZeros(all []*record) {
	for _, group := range groupBy(all, byNumberWithoutZeros) {
		listed := group[0]
		if listed.folder != nil || len(group) > 1 && group[1].folder == nil {
			continue
		}
		group = slices.DeleteFunc(group, func(r *record) bool { return !r.person.mayBeCalled(listed.person) })
		if !anyAppearTogether(peopleOf(group)) {
			longest := (&person{records: group}).number()
			for _, r := range group {
				r.StudentNumber = longest
			}
		}
	}
}

func anyAppearTogether(people []*person) bool {
	for i, p := range people {
		if slices.ContainsFunc(people[:i], p.appearsBeside) {
			return true
		}
	}
	return false
}

// joinByNumber joins the records of one number, as far as their names agree or the settings confirm it.
func joinByNumber(all []*record) {
	order := func(r *record) int {
		switch {
		case r.confirmed:
			return 2
		case r.knownName() == "":
			return 1
		}
		return 0
	}
	for _, group := range groupBy(all, byNumber) {
		slices.SortStableFunc(group, func(a, b *record) int { return order(a) - order(b) })
		var people []*person
		for _, r := range group {
			// Without a name, nothing says which of two in one folder is the one of the other folders.
			if order(r) == 1 && r.hasWork() && slices.ContainsFunc(group, func(o *record) bool { return o != r && o.folder == r.folder && o.hasWork() }) {
				continue
			}
			switch fitting := slices.DeleteFunc(slices.Clone(people), func(p *person) bool { return !p.mayBeCalled(r.person) }); {
			case len(fitting) == 1:
				fitting[0].absorb(r.person)
			case r.confirmed && len(people) > 0:
				people[0].absorb(r.person)
			case len(fitting) == 0:
				people = append(people, r.person)
			}
		}
	}
}

// bySureID gives the ids that no two people share: an address, and a platform's lasting number.
func bySureID(r *record) (keys []string) {
	for _, id := range r.lastingIDs() {
		if strings.Contains(id, "@") {
			keys = append(keys, strings.ToLower(id))
		}
	}
	if r.hasPlatformID() && !r.folder.from.Roster.NumbersChange {
		keys = append(keys, r.folder.from.Name+" "+r.ID)
	}
	return keys
}

// byAnyID also gives those that may meet by chance, as their kind is not known.
func byAnyID(r *record) (keys []string) {
	for _, id := range append(r.lastingIDs(), r.StudentNumber) {
		keys = append(keys, strings.ToLower(id))
	}
	// Someone who handed nothing in has the platform's number only if the roster did.
	if r.folder != nil && !r.folder.from.Roster.NumbersChange && (r.hasPlatformID() || !r.hasWork()) {
		keys = append(keys, r.folder.from.Name+" "+r.ID)
	}
	return keys
}

// joinByOtherIDs joins on a sure id, and then on any other id under one name.
func joinByOtherIDs(all []*record, mostToAnID int) {
	for _, group := range groupBy(all, bySureID) {
		joinIfOne(peopleOf(group), roster.IDKey)
	}
	for _, group := range groupBy(all, byAnyID) {
		// An id that many have, such as "n/a", is none.
		if people := peopleOf(group); len(people) == 1 || len(people) > mostToAnID {
			continue
		}
		for _, r := range group {
			alike := slices.DeleteFunc(peopleOf(group), func(p *person) bool { return !p.mayBeCalled(r.person) })
			if mayShareAName(alike) {
				joinIfOne(alike, strings.ToLower)
			}
		}
	}
}

func mayShareAName(people []*person) bool {
	return !slices.ContainsFunc(people, func(p *person) bool {
		return slices.ContainsFunc(people, func(other *person) bool { return !p.mayBeCalled(other) })
	})
}

// joinIfOne joins people, unless their numbers differ by key or two of them appear side by side.
func joinIfOne(people []*person, key func(string) string) bool {
	numbers := map[string]bool{}
	for _, p := range people {
		if p.number() != "" {
			numbers[key(p.number())] = true
		}
	}
	if len(numbers) > 1 || anyAppearTogether(people) {
		return false
	}
	for _, p := range people[1:] {
		people[0].absorb(p)
	}
	return true
}

// namesakesIn returns the records under each name that more than one person surely has.
func namesakesIn(all []*record) map[*record]bool {
	namesakes := map[*record]bool{}
	for _, group := range groupBy(all, byName) {
		people := peopleOf(group)
		numbered := slices.DeleteFunc(slices.Clone(people), func(p *person) bool { return p.number() == "" })
		for _, r := range group {
			namesakes[r] = namesakes[r] || len(numbered) > 1 || anyAppearTogether(people)
		}
	}
	return namesakes
}

// joinByRoster matches those who still have no number to the roster, as grade would have.
func (t *term) joinByRoster(entries []roster.Entry, listed []*record, namesakes map[*record]bool) {
	var byNameAlone []*record
	for _, f := range t.folders {
		records := slices.DeleteFunc(slices.Clone(f.records), func(r *record) bool { return r.person.number() != "" || r.person.isIn(nil) })
		people := make([]platform.Person, len(records))
		for i, r := range records {
			people[i] = platform.Person{ID: r.ID, Name: r.Name, Aliases: r.lastingIDs(), Numbered: r.hasPlatformID()}
			if f.from.Roster.NumbersChange {
				people[i].ID, people[i].Numbered = r.Name, false
			}
		}
		for i, match := range roster.MatchAll(entries, people, f.from) {
			r := records[i]
			if match.Entry < 0 || match.ByName && namesakes[r] {
				continue
			}
			row := listed[match.Entry].person
			if !match.ByName && !row.mayBeCalled(r.person) {
				continue
			}
			if joinIfOne([]*person{row, r.person}, roster.IDKey) && match.ByName && r.hasWork() {
				byNameAlone = append(byNameAlone, r)
			}
		}
	}
	for _, r := range byNameAlone {
		t.raise(fmt.Sprintf("In %s nothing but the name links them to the roster, where nobody else has it. If that is wrong, give their number under [numbers] in the settings.", r.folder.name), r.person)
	}
}
