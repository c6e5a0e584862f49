package gradebook

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hanpan/checker/grade/internal/sheet"
)

// The kinds of sheet are named as marks.Results names the platforms.
const (
	blackboard = "blackboard"
	canvas     = "canvas"
	moodle     = "moodle"
	other      = "other"
)

// none stands for a column that a sheet lacks.
const none = -1

// layout says where things are in a sheet.
type layout struct {
	kind    string
	header  int   // the row of titles
	grade   int   // the column to fill
	primary int   // the column of the platform's own ids, or none
	ids     []int // every column of ids
	// possible is Canvas's row of maximums. Moodle has one in each row.
	possible []string
}

var errNoLayout = errors.New("this is not a Canvas, Moodle or Blackboard sheet: no row of titles has a column of ids. " +
	"In Canvas use Grades, Export; in Moodle, the assignment's Download grading worksheet; in Blackboard, download the gradebook")

func findLayout(rows [][]string, column string) (layout, error) {
	for i, titles := range rows {
		l := layout{kind: other, header: i, primary: none}
		for c, title := range titles {
			if isIDTitle(title) {
				l.ids = append(l.ids, c)
			}
		}
		id, participants := slices.IndexFunc(titles, titled("id")), participantColumn(rows[i:])
		var err error
		switch {
		case id != none && slices.ContainsFunc(titles, titled("sis user id", "sis login id", "section")), id != none && len(assignments(titles)) > 0:
			l.kind, l.primary = canvas, id
			l.possible = pointsPossible(rows[i+1:], id)
			l.grade, err = pick(titles, assignments(titles), column)
		case len(l.ids) > 0 && len(scoreColumns(titles)) > 0:
			l.kind = blackboard
			l.grade, err = pick(titles, scoreColumns(titles), column)
		case participants != none:
			l.kind, l.primary = moodle, participants
			if column == "" && slices.ContainsFunc(titles, titled("grade")) {
				column = "Grade"
			}
			l.ids = append(l.ids, l.primary)
			l.grade, err = pick(titles, l.free(titles), column)
		case len(l.ids) > 0 && len(l.free(titles)) > 0 && i+1 < len(rows):
			if column == "" {
				return l, fmt.Errorf("name the column to fill with --column. The sheet has %s", list(titles, l.free(titles)))
			}
			l.grade, err = pick(titles, l.free(titles), column)
		default:
			continue
		}
		return l, err
	}
	return layout{}, errNoLayout
}

func isIDTitle(title string) bool {
	return titled("id", "sis user id", "sis login id", "integration id", "id number", "student id", "student number",
		"username", "login", "email", "email address", "학번")(title)
}

// free returns the columns that have a title and hold no ids.
func (l layout) free(titles []string) []int {
	var columns []int
	for c, title := range titles {
		if fold(title) != "" && !slices.Contains(l.ids, c) {
			columns = append(columns, c)
		}
	}
	return columns
}

// participantColumn returns Moodle's column of ids, or none. Where the titles
// are translated, it is the first, with a word such as Participant and a number.
func participantColumn(rows [][]string) int {
	titles := rows[0]
	if c := slices.IndexFunc(titles, titled("identifier")); c != none {
		return c
	}
	first := firstFilled(titles)
	if len(rows) < 2 || len(layout{}.free(titles)) < 3 || isIDTitle(titles[first]) && fold(titles[first]) != "id" {
		return none
	}
	if sheet.Participant(cell(rows[1], first)) == "" {
		return none
	}
	return first
}

func firstFilled(row []string) int {
	return slices.IndexFunc(row, func(s string) bool { return fold(s) != "" })
}

// assignments returns the columns whose titles end in a Canvas id, as "Decks (55102)" does.
func assignments(titles []string) []int {
	var columns []int
	for c, title := range titles {
		if _, id := splitTitle(title); id != "" {
			columns = append(columns, c)
		}
	}
	return columns
}

func splitTitle(title string) (name, id string) {
	rest, closed := strings.CutSuffix(fold(title), ")")
	rest, id = sheet.CutNumber(rest)
	if name, opened := strings.CutSuffix(rest, "("); closed && opened && id != "" {
		return name, id
	}
	return title, ""
}

// pointsPossible finds the row by its shape if its title is translated: it
// stands above the students, and has numbers but no id.
func pointsPossible(rows [][]string, id int) []string {
	for _, row := range rows {
		if fold(cell(row, id)) != "" {
			break
		}
		if slices.ContainsFunc(row, titled("points possible")) || slices.ContainsFunc(row, isNumber) {
			return row
		}
	}
	return nil
}

// pick chooses among columns by a whole title, or by its name or its id.
func pick(titles []string, columns []int, wanted string) (int, error) {
	if len(columns) == 0 {
		return none, errors.New("the sheet has no assignment's column. Create the assignment, publish it, and export the sheet again")
	}
	chosen := columns
	if wanted != "" {
		chosen = slices.DeleteFunc(slices.Clone(columns), func(c int) bool {
			name, id := splitTitle(titles[c])
			if score, ok := parseScoreTitle(titles[c]); ok {
				name, id = score.name, score.id
			}
			return !titled(fold(titles[c]), fold(name), id)(wanted)
		})
	}
	switch len(chosen) {
	case 0:
		return none, fmt.Errorf("there is no column %q to fill. Give --column one of %s", wanted, list(titles, columns))
	case 1:
		return chosen[0], nil
	}
	return none, fmt.Errorf("which column is to be filled? Give --column one of %s", list(titles, chosen))
}

func list(titles []string, columns []int) string {
	var quoted []string
	for _, c := range columns {
		quoted = append(quoted, fmt.Sprintf("%q", titles[c]))
	}
	return strings.Join(quoted, ", ")
}

func titled(names ...string) func(string) bool {
	return func(title string) bool { return fold(title) != "" && slices.Contains(names, fold(title)) }
}

// fold removes the differences that typing and saving make.
func fold(s string) string {
	return strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(s)), " "))
}

func cell(row []string, column int) string {
	if column < 0 || column >= len(row) {
		return ""
	}
	return row[column]
}
