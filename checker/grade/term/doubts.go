package term

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/roster"
)

// findDoubts names those who may be one person and were kept apart, and those who have no number.
func (t *term) findDoubts() {
	var all []*record
	for _, p := range t.people {
		all = append(all, p.records...)
	}
	for _, f := range t.folders {
		if !slices.ContainsFunc(f.records, func(r *record) bool { return r.person.number() != "" }) {
			t.raise(fmt.Sprintf("%s has no student numbers. Give --roster here, or grade it again with a roster or a gradebook that has them.", f.name))
		}
		if len(f.ReviewProblems) > 0 {
			t.raise(fmt.Sprintf("Part of the review of %s does not count in its marks. To see why: hanpan review %s", f.name, f.path))
		}
	}
	for _, group := range groupBy(all, byNumberWithoutZeros) {
		t.doubtNumber(peopleOf(group))
	}
	told := map[string]bool{}
	for _, group := range groupBy(all, byName) {
		people := peopleOf(group)
		if key := strings.Join(labels(people), "\n"); len(people) > 1 && !told[key] {
			told[key] = true
			t.doubtName(people)
		}
	}
	t.doubtSharedIDs(all)
	t.doubtPlatformNumbers(all)
	for _, p := range t.people {
		if p.number() == "" && !p.doubtful {
			t.raise("They have no student number, so only a login, an address or a platform's lasting id joined their work. "+
				"Give a --roster that has their numbers, or add each under [numbers] in the settings, by the id shown here.", p)
		}
	}
}

func (t *term) doubt(people []*person, text string) {
	for _, p := range people {
		p.doubtful = true
	}
	t.raise(text, people...)
}

// doubtNumber looks at those whose numbers are the same, or are but for their zeros.
func (t *term) doubtNumber(people []*person) {
	first, last := people[0], people[len(people)-1]
	suspect := last.latest()
	if suspect.folder == nil {
		suspect = first.latest()
	}
	switch {
	case len(people) == 1:
		if names := first.differingNames(); names != nil && !slices.ContainsFunc(first.records, func(r *record) bool { return r.confirmed }) {
			t.raise(fmt.Sprintf("The number %s has the names %s. An address or a platform's id is the same too, so they were joined. "+
				"If that is right, add under [numbers] in the settings: %[1]q = %[1]q", first.number(), strings.Join(names, "; ")), first)
		}
	case areSurelyApart(people) && first.number() != last.number():
		t.raise("Their numbers differ only by zeros in front. One list has both, so they were kept apart; if that is a slip, mend the list and grade again.", people...)
	case first.number() != last.number():
		short, long := first.number(), last.number()
		if len(short) > len(long) {
			short, long = long, short
		}
		t.doubt(people, fmt.Sprintf("The numbers %s and %s differ only by zeros in front, and were kept apart. "+
			"If they are one student's, give a --roster, or add under [numbers] in the settings: %[1]q = %[2]q", short, long))
	default:
		t.doubt(people, fmt.Sprintf("They have the same number, %s, and nothing shows that they are one student, so they were kept apart. "+
			"If they are, add under [numbers] in the settings: %[1]q = %[1]q. If not, add the right number for the wrong one, as in: %[2]q = \"NUMBER\"", first.number(), suspect.handle()))
	}
}

// differingNames returns two of a student's names that do not agree, or nil.
func (p *person) differingNames() []string {
	named := slices.DeleteFunc(slices.Clone(p.records), func(r *record) bool { return r.knownName() == "" })
	for _, r := range named {
		if !roster.NamesAgree(named[0].Name, r.Name) {
			return []string{named[0].Name, r.Name}
		}
	}
	return nil
}

// doubtName looks at those who share a name.
func (t *term) doubtName(people []*person) {
	if areSurelyApart(people) {
		t.notes = append(t.notes, fmt.Sprintf("these students share a name, and their ids keep them apart: %s", strings.Join(labels(people), "; ")))
		return
	}
	if areAllDoubtful(people) {
		return
	}
	// The one to renumber is someone without a number, or else the one who is seen least.
	suspect := slices.MinFunc(people, func(a, b *person) int { return a.evidence() - b.evidence() })
	number := "NUMBER"
	if others := slices.DeleteFunc(slices.Clone(people), func(p *person) bool { return p == suspect || p.number() == "" }); len(others) == 1 {
		number = others[0].number()
	}
	if suspect.number() == "" {
		t.doubt(people, fmt.Sprintf("They share a name, which is never enough to join them. "+
			"Give a --roster that links their ids, or add each missing number under [numbers] in the settings, as in: %q = %q", suspect.id(), number))
		return
	}
	t.doubt(people, fmt.Sprintf("They share a name, have different numbers, and are never on one list. If they are one student, add under [numbers] in the settings: %q = %q. "+
		"If not, give a --roster that has both, or list one under [[left]].", suspect.id(), number))
}

func (p *person) evidence() int {
	switch {
	case p.isIn(nil):
		return 1 << 20
	case p.number() == "":
		return 0
	}
	return len(p.records)
}

// areSurelyApart reports whether each two of some people are known to be two.
func areSurelyApart(people []*person) bool {
	for i, p := range people {
		for _, other := range people[:i] {
			numbered := p.number() != "" && other.number() != ""
			listed := slices.ContainsFunc(p.records, func(r *record) bool { return other.isIn(r.folder) })
			if !p.appearsBeside(other) && (!numbered || !listed && p.left == nil && other.left == nil) {
				return false
			}
		}
	}
	return true
}

// doubtSharedIDs looks at those who have another id in common, and were kept apart by their numbers.
func (t *term) doubtSharedIDs(all []*record) {
	sure := groupBy(all, bySureID)
	for i, group := range slices.Concat(sure, groupBy(all, byAnyID)) {
		people := peopleOf(group)
		if areSurelyApart(people) || areAllDoubtful(people) || i >= len(sure) && !mayShareAName(people) {
			continue
		}
		slices.SortStableFunc(people, func(a, b *person) int { return a.evidence() - b.evidence() })
		t.doubt(people, fmt.Sprintf("They have a login, an address or another id in common, but not their student number, so they were kept apart. "+
			"If they are one student, add under [numbers] in the settings: %q = %q. If not, give a --roster that has both.", people[0].id(), cmp.Or(people[len(people)-1].number(), "NUMBER")))
	}
}

func areAllDoubtful(people []*person) bool {
	return !slices.ContainsFunc(people, func(p *person) bool { return !p.doubtful })
}

// doubtPlatformNumbers tells of a platform's number that is someone else's student number.
func (t *term) doubtPlatformNumbers(all []*record) {
	owners := map[string]*person{}
	for _, p := range t.people {
		owners[roster.IDKey(p.number())] = p
	}
	for _, r := range all {
		if owner := owners[roster.IDKey(r.ID)]; r.hasPlatformID() && owner != nil && owner != r.person && !owner.mayBeCalled(r.person) {
			t.raise(fmt.Sprintf("In %s, the platform's own number for one student is the student number of another. They were kept apart. "+
				"If you enter their marks by hand, go by the student number in term.csv.", r.folder.name), r.person, owner)
		}
	}
}

// findGaps names those whose work could not be graded, and those who seem to have come, gone or moved.
func (t *term) findGaps() {
	for _, p := range t.people {
		if p.left != nil {
			continue
		}
		for i, c := range p.cells {
			if c.isDisputed() {
				t.raise(fmt.Sprintf("Reviewers disagree on their work in %s, so their total is not final. To settle it: hanpan review %s", t.assignments[i].name, c.record.folder.path), p)
			}
			if c.awaitsMark() {
				t.raise(fmt.Sprintf("Their work in %s has no mark, so their total leaves it out and is not final. "+
					"Mend it or set a mark by hand, and grade again; or excuse it, or set ungraded_as_zero, in the settings.", t.assignments[i].name), p)
			}
		}
		if !p.doubtful {
			t.findAbsence(p)
		}
	}
	var moved []string
	for _, p := range t.people {
		if sections := p.sections(); len(sections) > 1 {
			moved = append(moved, fmt.Sprintf("%s: %s", p.label(), strings.Join(sections, " → ")))
		}
	}
	if moved != nil {
		t.notes = append(t.notes, fmt.Sprintf("these students changed section, and are listed in their latest: %s", some(moved)))
	}
}

func (t *term) findAbsence(p *person) {
	isListed := func(c cell) bool { return c.record != nil }
	isUnexplained := func(c cell) bool { return c.record == nil && c.state == missing }
	first := slices.IndexFunc(p.cells, isListed)
	last := first
	for i, c := range p.cells {
		if isListed(c) {
			last = i
		}
	}
	switch {
	case first < 0 && slices.ContainsFunc(p.cells, isUnexplained):
		t.raise("They are on the roster and in none of the folders, so all their work counts as missing. If they joined late, list them under [[excused]] in the settings.", p)
	case first > 0 && slices.ContainsFunc(p.cells[:first], isUnexplained):
		t.raise(fmt.Sprintf("They first appear in %s, and what came before counts as missing. If they joined late, list them under [[excused]] in the settings.", t.assignments[first].name), p)
	}
	switch {
	case t.hasRoster && !p.isIn(nil):
		t.raise("They are not on the roster. If they have left, list them under [[left]] in the settings.", p)
	case !t.hasRoster && slices.ContainsFunc(p.cells[last+1:], isUnexplained):
		t.raise(fmt.Sprintf("They last appear in %s, and what came after counts as missing. If they have left, list them under [[left]] in the settings.", t.assignments[last].name), p)
	}
}

// some lists the first of many texts.
func some(texts []string) string {
	const shown = 10
	if len(texts) <= shown {
		return strings.Join(texts, "; ")
	}
	return fmt.Sprintf("%s; and %d more", strings.Join(texts[:shown], "; "), len(texts)-shown)
}
