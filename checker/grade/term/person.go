package term

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/platform"
	"hanpan/checker/grade/internal/roster"
)

// record is a student in one folder, or on the roster.
type record struct {
	marks.Student
	// folder is nil for a row of the roster.
	folder *folder
	person *person
	// anonymous is set if the name is one that a platform gives to all.
	anonymous bool
	// confirmed is set if the settings gave the student number.
	confirmed bool
}

// handle is how the settings name a record.
func (r *record) handle() string { return r.folder.name + "/" + r.ID }

func (r *record) hasWork() bool {
	return r.folder != nil && (r.Status != marks.Missing || r.Points != nil)
}

// hasPlatformID reports whether the ID is a platform's own number.
func (r *record) hasPlatformID() bool {
	return r.folder != nil && r.folder.from.NumbersStudents && r.Submission != "" && !r.IDFromRoster
}

// knownName returns "" for a name that is only an id, such as that of a folder.
func (r *record) knownName() string {
	if r.anonymous || r.Name == r.ID && (isLogin(r.Name) || strings.ContainsFunc(r.Name, unicode.IsDigit)) {
		return ""
	}
	return r.Name
}

// isLogin tells an id from what may be a name, which two people can share.
func isLogin(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' })
}

// lastingIDs returns the ids that the student has in other assignments too, but for a platform's own number.
func (r *record) lastingIDs() []string {
	ids := slices.Clone(r.Aliases)
	if !r.hasPlatformID() {
		ids = append(ids, r.ID)
	}
	return slices.DeleteFunc(ids, func(id string) bool {
		changes := r.folder != nil && r.folder.from.Roster.NumbersChange && platform.NumberIn(id) != ""
		return changes || !isLogin(id)
	})
}

// person is a student through the term.
type person struct {
	// records are in the order of the term, after any row of the roster.
	records []*record
	// doubtful is set if some work of theirs may be in another row, or another's in theirs.
	doubtful bool
	problems []string

	excuses map[*assignment]string // the reasons
	left    *string                // the reason

	// cells matches the term's assignments.
	cells           []cell
	total, maxTotal float64
}

// number returns the student number in its longest form, or "".
func (p *person) number() (number string) {
	for _, r := range p.records {
		if len(r.StudentNumber) > len(number) {
			number = r.StudentNumber
		}
	}
	return number
}

// name returns the roster's, or else the latest that is written out, as Canvas's "seomina" is not.
func (p *person) name() (name string) {
	rank := func(r *record) int {
		switch known := r.knownName(); {
		case known == "":
			return 0
		case r.folder == nil:
			return 3
		case isLogin(known):
			return 1
		}
		return 2
	}
	best := 0
	for _, r := range p.records {
		if rank(r) >= best {
			best, name = rank(r), cmp.Or(r.Name, r.ID)
		}
	}
	return marks.Line(name)
}

// sections returns those that the student has been in, in order. The roster's is the latest.
func (p *person) sections() (sections []string) {
	var latest string
	for _, r := range p.records {
		if r.folder == nil {
			latest = r.Section
		} else {
			sections = append(sections, marks.Line(r.Section))
		}
	}
	return slices.Compact(slices.DeleteFunc(append(sections, marks.Line(latest)), func(s string) bool { return s == "" }))
}

func (p *person) section() string {
	sections := append([]string{""}, p.sections()...)
	return sections[len(sections)-1]
}

// latest returns the last record with work, or else the last of all.
func (p *person) latest() *record {
	for _, r := range slices.Backward(p.records) {
		if r.hasWork() {
			return r
		}
	}
	return p.records[len(p.records)-1]
}

// id returns what the settings may call the student.
func (p *person) id() string {
	switch r := p.latest(); {
	case p.number() != "":
		return p.number()
	case r.folder == nil:
		return r.ID
	default:
		return r.handle()
	}
}

func (p *person) label() string {
	return marks.Line(marks.Student{ID: p.id(), Name: p.name()}.Label())
}

func labels(people []*person) (all []string) {
	for _, p := range people {
		all = append(all, p.label())
	}
	return all
}

// isIn reports whether a folder lists the student. Nil stands for the roster.
func (p *person) isIn(f *folder) bool {
	return slices.ContainsFunc(p.records, func(r *record) bool { return r.folder == f })
}

func (p *person) hasWorkIn(f *folder) bool {
	return slices.ContainsFunc(p.records, func(r *record) bool { return r.folder == f && r.hasWork() })
}

// mayBeCalled reports whether the two have a name in common, or one has no known name.
func (p *person) mayBeCalled(other *person) bool {
	known := false
	for _, a := range p.records {
		for _, b := range other.records {
			if first, second := a.knownName(), b.knownName(); first != "" && second != "" {
				if known = true; roster.NamesAgree(first, second) {
					return true
				}
			}
		}
	}
	return !known
}

// appearsBeside reports whether one folder has work of both, or the roster a row for each.
func (p *person) appearsBeside(other *person) bool {
	return slices.ContainsFunc(p.records, func(r *record) bool {
		return r.hasWork() && other.hasWorkIn(r.folder) || r.folder == nil && other.isIn(nil)
	})
}

// absorb makes one person of two, and leaves the other without records.
func (p *person) absorb(other *person) {
	if p == other {
		return
	}
	for _, r := range other.records {
		r.person = p
	}
	p.records, other.records = append(p.records, other.records...), nil
}
