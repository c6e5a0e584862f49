package report

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/platform"
	"hanpan/checker/grade/internal/roster"
	"hanpan/internal/sheet"
)

// layout says where things are in a sheet.
type layout struct {
	platform.Gradebook
	owner  *platform.Platform // nil for a sheet of the instructor's own making
	header int                // the row of titles
	grade  int                // the column to fill
	ids    []int              // every column of ids
}

var errNoLayout = errors.New("this is not a Canvas, Moodle or Blackboard sheet: no row of titles has a column of ids. " +
	"In Canvas use Grades, Export; in Moodle, the assignment's Download grading worksheet; in Blackboard, download the gradebook")

func findLayout(rows [][]string, column string) (l layout, err error) {
	for i, titles := range rows {
		l = layoutAt(rows, i)
		switch {
		case l.owner == nil && (len(l.ids) == 0 || len(l.Columns) == 0 || i+1 == len(rows)):
			continue
		case l.owner == nil && column == "":
			return l, fmt.Errorf("name the column to fill with --column. The sheet has %s", list(titles, l.Columns))
		case column == "" && slices.ContainsFunc(titles, sheet.Is(sheet.Fold(l.Usual))):
			column = l.Usual
		}
		l.grade, err = pick(titles, l.Columns, column)
		return l, err
	}
	return layout{}, errNoLayout
}

// layoutAt returns the layout that the sheet has if its titles are in that row.
func layoutAt(rows [][]string, header int) layout {
	l := layout{header: header}
	for c, title := range rows[header] {
		if isIDTitle(title) {
			l.ids = append(l.ids, c)
		}
	}
	l.Columns = platform.FreeColumns(rows[header], l.ids)
	for _, p := range slices.Backward(platform.All) {
		if p.Gradebook == nil {
			continue
		}
		if book, ok := p.Gradebook(rows[header:], l.ids); ok {
			if l.Gradebook, l.owner = book, p; book.Number != nil {
				l.ids = append(l.ids, book.NumberColumn)
			}
			break
		}
	}
	return l
}

func isIDTitle(title string) bool {
	return roster.IsNumberTitle(title) || sheet.Is("id", "sis login id", "integration id", "username", "login", "email", "email address")(title)
}

// pick chooses among columns by a whole title, or by its name or its id.
func pick(titles []string, columns []platform.Column, wanted string) (int, error) {
	if len(columns) == 0 {
		return 0, errors.New("the sheet has no assignment's column. Create the assignment, publish it, and export the sheet again")
	}
	chosen := slices.DeleteFunc(slices.Clone(columns), func(c platform.Column) bool {
		return wanted == "" && c.OnlyIfNamed || wanted != "" && !sheet.Is(sheet.Fold(titles[c.Index]), sheet.Fold(c.Name), c.ID)(wanted)
	})
	switch {
	case len(chosen) == 0 && wanted == "":
		return 0, fmt.Errorf("the sheet has no assignment's column. Create the assignment and export the sheet again, or give --column one of %s", list(titles, columns))
	case len(chosen) == 0:
		return 0, fmt.Errorf("there is no column %q to fill. Give --column one of %s", wanted, list(titles, columns))
	case len(chosen) == 1:
		return chosen[0].Index, nil
	}
	return 0, fmt.Errorf("which column is to be filled? Give --column one of %s", list(titles, chosen))
}

func list(titles []string, columns []platform.Column) string {
	var quoted []string
	for _, c := range columns {
		quoted = append(quoted, fmt.Sprintf("%q", titles[c.Index]))
	}
	return strings.Join(quoted, ", ")
}
