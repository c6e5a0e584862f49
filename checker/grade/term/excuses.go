package term

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/roster"
)

func (p *person) excuse(a *assignment, reason string) {
	if p.excuses == nil {
		p.excuses = map[*assignment]string{}
	}
	p.excuses[a] = reason
}

// takeGradebooksExcuses excuses those whom the gradebook did when an assignment was graded.
func (t *term) takeGradebooksExcuses() {
	for _, a := range t.assignments {
		var excused []*person
		for _, f := range a.folders {
			for _, e := range f.Excused {
				found := slices.DeleteFunc(slices.Clone(t.people), func(p *person) bool { return !p.mayBe(e, f) })
				switch {
				case len(found) != 1:
					t.raise(fmt.Sprintf("The gradebook of %s excuses %s, who is not surely anyone here. If they are, list them under [[excused]] in the settings.",
						f.name, marks.Line(marks.Student{Name: e.Name, ID: cmp.Or(e.StudentNumber, e.PlatformID, strings.Join(e.Aliases, ", "))}.Label())))
				case slices.ContainsFunc(a.folders, func(other *folder) bool { return other != f && found[0].hasWorkIn(other) }):
					// They are only excused from another section's column.
				default:
					found[0].excuse(a, "The gradebook said so when it was graded.")
					excused = append(excused, found[0])
				}
			}
		}
		if excused != nil {
			t.notes = append(t.notes, fmt.Sprintf("these students are excused from %s, as in its gradebook: %s", a.name, some(labels(excused))))
		}
	}
}

// mayBe reports whether a person is one whom a folder's gradebook excuses, on the evidence that joins work.
func (p *person) mayBe(e marks.Excused, f *folder) bool {
	if e.ID != "" {
		return slices.ContainsFunc(p.records, func(r *record) bool { return r.folder == f && r.ID == e.ID })
	}
	row := &record{Student: marks.Student{Name: e.Name, Aliases: e.Aliases}}
	if slices.ContainsFunc(p.records, func(r *record) bool {
		return r.hasPlatformID() && r.folder.from == f.from && !f.from.Roster.NumbersChange && r.ID == e.PlatformID
	}) {
		return true
	}
	if !p.mayBeCalled(&person{records: []*record{row}}) {
		return false
	}
	if e.StudentNumber != "" && p.number() != "" {
		return roster.IDKey(e.StudentNumber) == roster.IDKey(p.number())
	}
	return slices.ContainsFunc(p.records, func(r *record) bool {
		return slices.ContainsFunc(byAnyID(r), func(id string) bool { return id != "" && slices.Contains(byAnyID(row), id) })
	})
}

// findLaterExcuses names those with missing work whom the term's gradebook excuses from more than
// the term does, as when a doctor's note came after the grading. columns matches the people.
func (t *term) findLaterExcuses(columns [][]string) {
	for i, p := range t.people {
		costs := slices.ContainsFunc(p.cells, func(c cell) bool { return c.state == missing })
		if costs && p.left == nil && len(columns[i]) > len(p.excuses) {
			t.raise(fmt.Sprintf("The gradebook excuses them from %s, and here they have missing work. If that is the same, list them under [[excused]] in the settings.",
				marks.Line(strings.Join(columns[i], "; "))), p)
		}
	}
}
