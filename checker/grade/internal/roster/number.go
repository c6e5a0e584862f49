package roster

import (
	"cmp"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/platform"
	"hanpan/internal/sheet"
)

// Enrolment is what one row of a sheet says of a student's place in the class.
type Enrolment struct {
	// StudentNumber stands under a title that says so. BareID stands under "id", or under no known title.
	StudentNumber, BareID string
	Section               string
}

func (l layout) enrolment(row []string) Enrolment {
	first := func(columns []int) string {
		for _, column := range columns {
			if text := tidy(sheet.Cell(row, column)); len(words(text)) > 0 && !isRounded(text) {
				return text
			}
		}
		return ""
	}
	e := Enrolment{StudentNumber: first(l.numbers), Section: first(l.sections)}
	if id := first(l.bareIDs); l.owner == nil && !strings.ContainsAny(id, "@ ") {
		e.BareID = id
	}
	return e
}

// enrol gives each student their number and section, from the surest source that has them.
// The gradebook also names those whom the download knows only by an id, or as "seomina".
func (c *Class) enrol(from *platform.Platform, book Gradebook) {
	inBook := make([]Entry, len(c.Students))
	if book != nil {
		var students []marks.Student
		for _, s := range c.Students {
			students = append(students, s.Student)
		}
		titles, rows := book.RowsOf(from, students)
		l := byTitles(titles, 0)
		for i, row := range rows {
			inBook[i] = l.entry(mapped(row, tidy))
		}
	}
	if from.Roster.NumbersChange && c.bareIDsArePlatforms() {
		for _, s := range c.Students {
			s.onRoster.BareID = ""
		}
	}
	for i, s := range c.Students {
		s.StudentNumber = cmp.Or(s.onRoster.StudentNumber, inBook[i].StudentNumber, s.StudentNumber, s.onRoster.BareID, inBook[i].BareID, NumberInID(s.Student, from))
		s.Section = cmp.Or(s.onRoster.Section, inBook[i].Section, s.Section)
		if !s.namedByRoster && inBook[i].Name != "" && !strings.Contains(s.Name, " ") {
			s.nameInDownload, s.Name = s.Name, inBook[i].Name
		}
	}
}

// NumberInID returns the ID of a student whose folder is named by their number, or else "".
func NumberInID(s marks.Student, from *platform.Platform) string {
	if from == platform.Plain && isNumber(s.ID) && len(s.ID) > 3 {
		return s.ID
	}
	return ""
}

// bareIDsArePlatforms reports whether the roster's column "id" holds the platform's numbers, for most who have both.
func (c *Class) bareIDsArePlatforms() bool {
	both := slices.DeleteFunc(slices.Clone(c.Students), func(s *Student) bool { return s.Work == nil || s.onRoster.BareID == "" })
	all := len(both)
	same := slices.DeleteFunc(both, func(s *Student) bool { return IDKey(s.ID) != IDKey(s.onRoster.BareID) })
	return 2*len(same) > all
}

// takeSignature fills in what no sheet gave with what the student told hanpan submit.
func (s *Student) takeSignature() {
	if s.Work == nil || len(s.Work.People) > 1 {
		return
	}
	number := tidy(marks.Line(s.Work.Signature.StudentNumber))
	s.Section = cmp.Or(s.Section, marks.Line(s.Work.Signature.Section))
	switch {
	case number == "":
	case s.StudentNumber == "":
		s.StudentNumber = number
		s.tell(marks.NoteIdentity, "the student number {number} is as it was given to hanpan submit", number)
	case IDKey(number) != IDKey(s.StudentNumber):
		s.note(marks.NoteUnmatched, "their student number is %s, but the zip that they handed in says %s; check whose work it is", s.StudentNumber, number)
	}
}
