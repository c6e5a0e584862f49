package term

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/platform"
	"hanpan/checker/grade/internal/report"
	"hanpan/checker/grade/internal/roster"
)

// fillGradebook writes each settled total as if it were the mark for one assignment.
func (t *term) fillGradebook(dir string, book *report.Gradebook) error {
	results := &marks.Results{MaxPoints: cmp.Or(t.settings.OutOf, t.usualMaximum())}
	from := platform.Plain
	for _, f := range t.folders {
		if f.from.NumbersStudents && !f.from.Roster.NumbersChange {
			from, results.Platform = f.from, f.Platform
		}
	}
	scaled := false
	for _, p := range t.people {
		s := p.asStudent(from)
		if percent, ok := p.percent(); ok && p.standing() == "" {
			s.Points, s.MaxPoints = new(percent/100*results.MaxPoints), results.MaxPoints
			scaled = scaled || marks.Round(p.maxTotal) != results.MaxPoints && t.settings.OutOf == 0
		} else if book != nil && p.left == nil {
			t.raise("Their total is not final, or nothing of theirs counts, so the gradebook was not filled for them. Settle that and run again, or enter a grade by hand.", p)
		}
		results.Students = append(results.Students, s)
	}
	if book != nil {
		t.findLaterExcuses(book.ExcusedElsewhere(results))
	}
	if book != nil && scaled {
		t.notes = append(t.notes, fmt.Sprintf("drops or excuses give the students different maximums, so the gradebook's marks are their percentages of %s", marks.Number(results.MaxPoints)))
	}
	remarks, err := report.WriteGradebook(dir, results, report.Options{Gradebook: book})
	t.notes = append(t.notes, remarks.Notes...)
	for _, c := range remarks.Concerns {
		if c.Student >= 0 {
			t.raise(fmt.Sprintf("%s: %s.", book.File(), c.Cause), t.people[c.Student])
		} else {
			t.raise(fmt.Sprintf("%s: %s: %s.", book.File(), c.Who, c.Cause))
		}
	}
	return err
}

// usualMaximum returns the maximum that most students have, or the largest of several such.
func (t *term) usualMaximum() (usual float64) {
	counts := map[float64]int{}
	for _, p := range t.people {
		most := marks.Round(p.maxTotal)
		if most == 0 {
			continue
		}
		if counts[most]++; counts[most] > counts[usual] || counts[most] == counts[usual] && most > usual {
			usual = most
		}
	}
	return usual
}

// asStudent returns the ids by which a gradebook may know the student. ID is their lasting number on a platform, or "".
func (p *person) asStudent(from *platform.Platform) marks.Student {
	s := marks.Student{Name: p.label(), StudentNumber: p.number()}
	for _, r := range p.records {
		if r.hasPlatformID() && r.folder.from == from {
			s.ID, s.Name, s.Submission = r.ID, p.name(), r.Submission
		}
		// Beside a student number, other digits could only match someone else's.
		s.Aliases = append(s.Aliases, slices.DeleteFunc(r.lastingIDs(), func(id string) bool {
			return p.number() != "" && (roster.IDKey(id) == roster.IDKey(p.number()) || strings.Trim(id, "0123456789") == "")
		})...)
	}
	return s
}
