package roster

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"hanpan/checker/grade/internal/intake"
	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/platform"
	"hanpan/internal/lang"
	"hanpan/internal/sheet"
	"hanpan/internal/source"
	"hanpan/internal/userfile"
)

// Class is a class before it is graded.
type Class struct {
	// Students are sorted by ID.
	Students []*Student
	Notes    []string
}

// Student is one student, and what the instructor has decided about them.
type Student struct {
	marks.Student
	// Work is nil for a student who is missing.
	Work *intake.Submission

	onRoster      Enrolment
	namedByRoster bool
	// nameInDownload is set if the gradebook has replaced it. A course file may still use it.
	nameInDownload string

	extension time.Time
	byHand    map[string]marks.ByHand // by lesson, and the total under ""
}

// Sheets are what tells who is in a class, beside its download. Any may be left zero.
type Sheets struct {
	// Roster is a path, and Encoding overrules the guess for it.
	Roster    string
	Encoding  *userfile.Encoding
	Gradebook Gradebook
	// Deadline gives the zone of the times in a sheet.
	Deadline time.Time
}

// Gradebook is the instructor's own sheet.
type Gradebook interface {
	Rows() [][]string
	// AddIDs gives each person the other ids in their row.
	AddIDs(from *platform.Platform, submissions []*platform.Submission)
	// RowsOf returns the row of titles, and the row that is surely each student's, or nil.
	RowsOf(from *platform.Platform, students []marks.Student) (titles []string, rows [][]string)
}

// New lists a class, and corrects its submissions by what the sheets say.
func New(class *intake.Class, sheets Sheets) (*Class, error) {
	var submissions []*platform.Submission
	for _, s := range class.Submissions {
		submissions = append(submissions, &s.Submission)
	}
	var roster *sheet.Sheet
	var tables [][][]string
	if sheets.Gradebook != nil {
		tables = append(tables, sheets.Gradebook.Rows())
	}
	if sheets.Roster != "" {
		var err error
		if roster, err = open(sheets.Roster, sheets.Encoding, peopleOf(submissions)); err != nil {
			return nil, err
		}
		tables = append(tables, roster.Rows)
	}
	for _, rows := range tables {
		if read := class.Platform.ReadSheet; read != nil && read(rows, submissions, sheets.Deadline) {
			break
		}
	}
	if sheets.Gradebook != nil {
		sheets.Gradebook.AddIDs(class.Platform, submissions)
	}

	c := &Class{Notes: slices.Clone(class.Notes)}
	if roster == nil {
		c.list(class)
	} else if err := c.listByRoster(class, roster, submissions); err != nil {
		return nil, fmt.Errorf("%s: %w", sheets.Roster, err)
	}
	c.enrol(class.Platform, sheets.Gradebook)
	slices.SortStableFunc(c.Students, func(a, b *Student) int { return strings.Compare(a.ID, b.ID) })
	c.giveSlugs()
	return c, nil
}

func (c *Class) list(class *intake.Class) {
	class.SeparateNamesakes()
	for _, s := range class.Submissions {
		for _, p := range s.People {
			student := &Student{Work: s, Student: marks.Student{
				ID: p.ID, IDFromRoster: p.FromRoster, Name: p.Name, Aliases: p.Aliases,
				StudentNumber: p.StudentNumber, Section: s.Section, Submission: s.Label, Submitted: s.Submitted, ReturnTo: s.ReturnTo,
			}}
			if len(s.People) > 1 {
				student.tell(marks.NoteIdentity, "handed in by a group of {size}, as {submission}", len(s.People), s.Label)
			}
			c.Students = append(c.Students, student)
		}
	}
}

func (c *Class) listByRoster(class *intake.Class, roster *sheet.Sheet, submissions []*platform.Submission) error {
	entries, notes, err := entriesOf(roster, peopleOf(submissions))
	if err != nil {
		return err
	}
	c.Notes = slices.Concat(c.Notes, notes, addMembers(entries, submissions, class.Platform))
	c.list(class)
	matches := MatchAll(entries, peopleOf(submissions), class.Platform)
	c.join(entries, matches)
	if advice := class.Platform.Roster.Namesakes; advice != "" && slices.ContainsFunc(matches, func(m Match) bool { return len(m.Rivals) > 0 }) {
		c.Notes = append(c.Notes, advice)
	}
	return nil
}

// Find returns, for each submission, which of some entries is surely its student.
func (c *Class) Find(entries []Entry, from *platform.Platform) map[*intake.Submission]int {
	var people []platform.Person
	var work []*intake.Submission
	for _, s := range c.Students {
		if s.Work != nil && len(s.Work.People) == 1 {
			person := s.Work.People[0]
			person.Aliases = s.Aliases
			people, work = append(people, person), append(work, s.Work)
		}
	}
	found := map[*intake.Submission]int{}
	for i, match := range MatchAll(entries, people, from) {
		if match.Entry >= 0 {
			found[work[i]] = match.Entry
		}
	}
	return found
}

func peopleOf(submissions []*platform.Submission) (people []platform.Person) {
	for _, s := range submissions {
		people = append(people, s.People...)
	}
	return people
}

// tell adds a note that the student reads.
func (s *Student) tell(kind marks.NoteKind, m lang.Message, values ...any) {
	s.Notes = append(s.Notes, marks.NewNote(kind, m, values...))
}

// note adds one for the instructor alone.
func (s *Student) note(kind marks.NoteKind, format string, args ...any) {
	s.Notes = append(s.Notes, marks.Notef(kind, format, args...))
}

func (c *Class) join(entries []Entry, matches []Match) {
	present, maybe, ids := map[int]bool{}, map[int][]string{}, map[string]bool{}
	var byName, byNumber []string
	for i, match := range matches {
		student := c.Students[i]
		ids[student.ID] = true
		if match.Entry >= 0 {
			entry := entries[match.Entry]
			present[match.Entry] = true
			if match.ByName {
				byName = append(byName, student.Submission)
			} else if match.ByNumber && entry.Name != "" {
				byNumber = append(byNumber, student.Submission+" as "+entry.Name)
			}
			student.Name, student.onRoster = cmp.Or(entry.Name, student.Name), entry.Enrolment
			student.namedByRoster = entry.Name != ""
			for _, id := range entry.IDs {
				if id != student.ID && !slices.Contains(student.Aliases, id) {
					student.Aliases = append(slices.Clip(student.Aliases), id)
				}
			}
			continue
		}
		var rivals []string
		for _, e := range match.Rivals {
			rivals, maybe[e] = append(rivals, entries[e].IDs[0]), append(maybe[e], student.Submission)
		}
		if len(rivals) == 0 {
			student.note(marks.NoteUnmatched, "not on the roster")
		} else {
			student.note(marks.NoteUnmatched, "not matched to the roster: this may be %s, but names alone cannot tell", strings.Join(rivals, " or "))
		}
	}
	if len(byName) > 0 {
		c.Notes = append(c.Notes, "matched to the roster by name alone: "+some(byName))
	}
	if len(byNumber) > 0 {
		c.Notes = append(c.Notes, "matched to the roster by number alone, as the names differ: "+some(byNumber))
	}
	for e, entry := range entries {
		if present[e] {
			continue
		}
		student := &Student{Student: marks.Student{ID: entry.IDs[0], Name: cmp.Or(entry.Name, entry.IDs[0]), Aliases: entry.IDs[1:], Status: marks.Missing}}
		student.onRoster, student.namedByRoster = entry.Enrolment, entry.Name != ""
		if ids[student.ID] {
			student.ID += " (roster)"
		}
		if len(maybe[e]) > 0 {
			student.note(marks.NoteUnmatched, "no submission is surely theirs; see %s", strings.Join(maybe[e], " and "))
		} else {
			student.tell(marks.NoteNoSubmission, "on the roster, with no submission")
		}
		c.Students = append(c.Students, student)
	}
}

func some(names []string) string {
	const shown = 10
	if len(names) <= shown {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
}

// giveSlugs marks every clashing name with a digest of its id, so that no slug
// passes from one student to another when the class changes.
func (c *Class) giveSlugs() {
	uses := map[string]int{}
	for _, student := range c.Students {
		student.Slug = slug(student.ID)
		uses[strings.ToLower(student.Slug)]++
	}
	for _, student := range c.Students {
		if uses[strings.ToLower(student.Slug)] > 1 {
			sum := sha256.Sum256([]byte(student.ID))
			student.Slug += fmt.Sprintf("-%x", sum[:4])
		}
	}
}

// FolderName returns an id itself if it is safe as a folder's name, or else a name that no other id has.
func FolderName(id string) string {
	if safe := slug(id); safe != strings.ReplaceAll(id, " ", "_") {
		return fmt.Sprintf("%s-%.4x", safe, sha256.Sum256([]byte(id)))
	}
	return id
}

func slug(id string) string {
	runes := []rune(id)
	safe := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("-.@", r) {
			return r
		}
		return '_'
	}, string(runes[:min(len(runes), 50)]))
	safe = strings.Trim(safe, "-._@")
	if stem, _, _ := strings.Cut(safe, "."); stem == "" || source.IsDeviceName(stem) {
		return "student-" + safe
	}
	return safe
}
