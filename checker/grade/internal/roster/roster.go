// Package roster knows a class's students. It reads a class list, matches it to
// the submissions, and turns each student's results into their mark.
package roster

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"hanpan/checker/grade/internal/platform"
	"hanpan/internal/sheet"
	"hanpan/internal/userfile"
)

// Entry is one student on the roster.
type Entry struct {
	// IDs is never empty: without any id, it holds the name.
	IDs   []string
	Name  string
	Group string
	Enrolment
	// Number is set if the roster is a platform's own sheet, that of NumberedBy.
	Number     string
	NumberedBy *platform.Platform
}

// numberOn returns the student's number on a platform, or "".
func (e Entry) numberOn(p *platform.Platform) string {
	if e.NumberedBy != p {
		return ""
	}
	return e.Number
}

// Read returns the students on a roster, and notes on how it was read.
func Read(path string, encoding *userfile.Encoding) ([]Entry, []string, error) {
	s, err := open(path, encoding, nil)
	if err != nil {
		return nil, nil, err
	}
	return entriesOf(s, nil)
}

// open returns the sheet of a file that lists students.
func open(path string, encoding *userfile.Encoding, people []platform.Person) (*sheet.Sheet, error) {
	s, err := sheet.Open(path, encoding, func(s *sheet.Sheet) (*sheet.Sheet, error) {
		_, _, err := parse(s, people)
		return s, err
	})
	if err != nil {
		return nil, fmt.Errorf("the roster: %w", err)
	}
	return s, nil
}

// entriesOf returns a roster's students, and a note for each row that is not one.
// The people who submitted help to find columns whose titles are unknown.
func entriesOf(s *sheet.Sheet, people []platform.Person) (entries []Entry, notes []string, err error) {
	if entries, notes, err = parse(s, people); err == nil && !s.Encoding.IsUnicode() {
		notes = append(notes, fmt.Sprintf("the roster was read as %s; if names look wrong, give --encoding, or save it as CSV UTF-8", s.Encoding.Name))
	}
	if s.HasOthers {
		notes = append(notes, fmt.Sprintf("the roster was read from the sheet %q; for another, write FILE.xlsx#SHEET", s.Name))
	}
	return entries, notes, err
}

func parse(s *sheet.Sheet, people []platform.Person) (entries []Entry, notes []string, err error) {
	rows := make([][]string, len(s.Rows))
	for i, row := range s.Rows {
		rows[i] = mapped(row, tidy)
	}
	layout, ok := findLayout(rows, people)
	if !ok {
		return nil, nil, errors.New("no column of ids or names was found; give the columns the titles id and name")
	}
	lineOf, entryOf := map[string]int{}, map[string]Entry{}
	for i := layout.first; i < len(rows); i++ {
		row, line := rows[i], s.Lines[i]
		entry := layout.entry(row)
		switch {
		case strings.Join(row, "") == "" || layout.first > 0 && slices.Equal(row, rows[layout.first-1]):
			continue
		case platform.IsFiller(row):
			continue
		case !layout.isStudent(entry, row):
			notes = append(notes, fmt.Sprintf("line %d of the roster was not read as a student: %s", line, strings.Join(strings.Fields(strings.Join(row, " ")), " ")))
			continue
		case len(entry.IDs) == 0:
			entry.IDs = []string{entry.Name}
		}
		if j := slices.IndexFunc(entry.IDs, isRounded); j >= 0 {
			return nil, nil, fmt.Errorf("line %d: a spreadsheet has rounded an id to %s; format the column as text, and enter the ids again", line, entry.IDs[j])
		}
		id := entry.IDs[0]
		if earlier, seen := entryOf[id]; seen {
			if earlier.Name != entry.Name || id == entry.Name {
				return nil, nil, fmt.Errorf("lines %d and %d both have %s; give each student an id of their own", lineOf[id], line, id)
			}
			notes = append(notes, fmt.Sprintf("line %d of the roster repeats line %d", line, lineOf[id]))
			continue
		}
		lineOf[id], entryOf[id] = line, entry
		entries = append(entries, entry)
	}
	if len(entries) == 0 {
		return nil, nil, errors.New("it lists no students")
	}
	return entries, notes, nil
}

// tidy undoes stray spacing, and the ways to make a spreadsheet keep leading zeros.
func tidy(cell string) string {
	cell = strings.Join(strings.Fields(strings.ReplaceAll(cell, "\u200b", "")), " ")
	if inner, ok := strings.CutPrefix(cell, `="`); ok && strings.HasSuffix(inner, `"`) {
		return strings.TrimSuffix(inner, `"`)
	}
	if digits := strings.TrimSuffix(strings.TrimPrefix(cell, "'"), ".0"); isNumber(digits) {
		return digits
	}
	return compose(cell)
}

var rounded = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d([.,]\d+)?[Ee]\+\d+$`) })

// isRounded reports whether a spreadsheet has turned an id into something like 2.02E+09.
func isRounded(id string) bool { return rounded().MatchString(id) }

func isNumber(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

func hasDigit(s string) bool { return strings.ContainsFunc(s, unicode.IsDigit) }
