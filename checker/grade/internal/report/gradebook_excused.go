package report

import (
	"slices"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/platform"
	"hanpan/checker/grade/internal/roster"
	"hanpan/internal/sheet"
)

var isExcused = sheet.Is("ex", "excused")

// Excused returns those whom the column excuses from the assignment.
func (b *Gradebook) Excused(results *marks.Results) (all []marks.Excused) {
	directory, owners := b.directory(), map[int][]marks.Student{}
	for _, s := range results.Students {
		if rows := directory.rowsOf(s, platform.Named(results.Platform), b.owner); len(rows) == 1 {
			owners[rows[0]] = append(owners[rows[0]], s)
		}
	}
	for _, r := range b.students {
		row := b.sheet.Rows[r]
		if !isExcused(sheet.Cell(row, b.grade)) || platform.IsFiller(row) {
			continue
		}
		for _, s := range owners[r] {
			all = append(all, marks.Excused{ID: s.ID, Name: s.Name, StudentNumber: s.StudentNumber})
		}
		if owners[r] == nil {
			all = append(all, b.excusedIn(row, platform.Named(results.Platform)))
		}
	}
	return all
}

// excusedIn describes someone who is only in the gradebook.
func (b *Gradebook) excusedIn(row []string, from *platform.Platform) marks.Excused {
	entry := roster.EntryIn(b.sheet.Rows[b.header], row)
	e := marks.Excused{Name: entry.Name, StudentNumber: entry.StudentNumber, Aliases: entry.IDs}
	if b.Number != nil {
		// A platform's own number means nothing among other ids.
		e.Aliases = slices.DeleteFunc(e.Aliases, func(id string) bool { return id == entry.Number })
		if from == b.owner {
			e.PlatformID = b.Number(row)
		}
	}
	return e
}

// ExcusedElsewhere returns the titles of the other columns in which a student's row is excused, for each student.
func (b *Gradebook) ExcusedElsewhere(results *marks.Results) [][]string {
	titles, rows := b.RowsOf(platform.Named(results.Platform), results.Students)
	columns := make([][]string, len(rows))
	for i, row := range rows {
		for _, c := range b.Columns {
			if c.Index != b.grade && isExcused(sheet.Cell(row, c.Index)) {
				columns[i] = append(columns[i], titles[c.Index])
			}
		}
	}
	return columns
}
