// Package term joins graded assignments into each student's total for a term.
package term

import (
	"errors"
	"slices"

	"hanpan/checker/grade"
	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/report"
	"hanpan/checker/grade/internal/roster"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/userfile"
)

// Options describe a term. Only Folders and Out are needed.
type Options struct {
	// Folders are those that grade or merge wrote, in the order of the term. They are never changed.
	Folders []string
	Out     string
	// Settings and Roster are the paths of a file such as NewSettings gives, and of a class list.
	Settings, Roster string
	Gradebook        grade.Gradebook
	// Encoding overrules the guess for a sheet that is not Unicode.
	Encoding string
	// Curriculum is set by hanpan's own commands. Nil means the built-in course.
	Curriculum *course.Course
}

// Summary is what an instructor should know before opening the outputs.
type Summary struct {
	// Assignments are the titles of their columns.
	Assignments []string
	// Unsettled counts the students whose totals may yet change, and Behind those who are falling behind.
	Students, Unsettled, Behind int
	// MeanPercent is over the students who have a total and have not left.
	MeanPercent float64
	Problems    []Problem
	Notes       []string
	// Gradebook names the file of the filled sheet, if there is one.
	Gradebook string
}

// Problem is something to look at before the totals go out, with the next step.
type Problem struct {
	// Students is empty if it concerns the whole class.
	Students []string
	Text     string
}

// term is all that the outputs are made from.
type term struct {
	settings    *settings
	course      *course.Course
	folders     []*folder
	assignments []*assignment
	people      []*person
	hasRoster   bool
	problems    []problem
	notes       []string
}

type problem struct {
	who  []*person
	text string
}

// Run joins the folders, and writes term.csv, term.xlsx, term.html and any gradebook.
func Run(o Options) (*Summary, error) {
	if o.Out == "" {
		return nil, errors.New("say where the term's files go, as in --out term")
	}
	encoding, err := userfile.ParseEncoding(o.Encoding)
	if err != nil {
		return nil, err
	}
	var book *report.Gradebook
	if o.Gradebook.Path != "" {
		if book, err = report.OpenGradebook(o.Gradebook.Path, o.Gradebook.Column, encoding); err != nil {
			return nil, err
		}
	} else if o.Gradebook.Column != "" {
		return nil, errors.New("--column names a column of the sheet given with --gradebook; add that")
	}
	t, err := load(o)
	if err != nil {
		return nil, err
	}
	if err := t.write(o, book); err != nil {
		return nil, err
	}
	summary := t.summary()
	if book != nil {
		summary.Gradebook = book.File()
	}
	return summary, nil
}

func load(o Options) (t *term, err error) {
	t = &term{course: builtin.Or(o.Curriculum), hasRoster: o.Roster != ""}
	if t.settings, err = readSettings(o.Settings); err != nil {
		return nil, err
	}
	if t.folders, err = readFolders(o.Folders, o.Out); err != nil {
		return nil, err
	}
	var entries []roster.Entry
	if t.hasRoster {
		encoding, err := userfile.ParseEncoding(o.Encoding)
		if err != nil {
			return nil, err
		}
		if entries, t.notes, err = roster.Read(o.Roster, encoding); err != nil {
			return nil, err
		}
	}
	for _, step := range []func() error{func() error { return t.join(entries) }, t.findAssignments} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	t.unifySections()
	t.takeGradebooksExcuses() // first, so that the settings' reasons replace theirs
	if err := t.applySettings(); err != nil {
		return nil, err
	}
	t.findDoubts()
	t.addUp()
	t.findGaps()
	return t, nil
}

// raise records a problem. Those whom one text concerns are listed together.
func (t *term) raise(text string, who ...*person) {
	i := slices.IndexFunc(t.problems, func(p problem) bool { return p.text == text })
	if i < 0 {
		i, t.problems = len(t.problems), append(t.problems, problem{text: text})
	}
	for _, p := range who {
		if !slices.Contains(t.problems[i].who, p) {
			t.problems[i].who, p.problems = append(t.problems[i].who, p), append(p.problems, text)
		}
	}
}

func (t *term) summary() *Summary {
	whole := t.statistics(t.people)
	s := &Summary{Students: len(t.people), Behind: whole.Behind, MeanPercent: marks.Round(whole.Mean), Notes: t.notes}
	for _, a := range t.assignments {
		s.Assignments = append(s.Assignments, a.name)
	}
	for _, p := range t.people {
		if p.isUnsettled() {
			s.Unsettled++
		}
	}
	for _, p := range t.problems {
		s.Problems = append(s.Problems, Problem{labels(p.who), p.text})
	}
	return s
}
