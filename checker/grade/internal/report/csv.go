package report

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/similar"
	"hanpan/internal/sheet"
)

// gradesTable is what grades.csv and grades.xlsx hold.
func gradesTable(results *marks.Results) sheet.Table {
	titles := []string{"id", "name", "status", "points", "max_points", "percent", "late_penalty"}
	for _, lesson := range results.Lessons {
		titles = append(titles, lesson.ID)
	}
	rows := [][]sheet.Value{TextCells(append(titles, "notes", "student_number", "section")...)}
	for _, s := range results.Students {
		var points, percent, penalty sheet.Value
		if s.Points != nil {
			points = MarkCell(*s.Points)
			if s.MaxPoints > 0 {
				percent = MarkCell(100 * *s.Points / s.MaxPoints)
			}
		}
		if s.Late != nil && s.ByHand == nil {
			penalty = MarkCell(s.Late.Penalty)
		}
		scores := make([]sheet.Value, len(results.Lessons))
		for i, lesson := range s.Lessons {
			scores[i] = MarkCell(lesson.Score)
		}
		rows = append(rows, slices.Concat(
			TextCells(s.ID, s.Name, string(s.Status)), []sheet.Value{points, MarkCell(s.MaxPoints), percent, penalty}, scores,
			TextCells(strings.Join(marks.Texts(s.Notes), " | "), s.StudentNumber, s.Section),
		))
	}
	return sheet.Table{Name: "Grades", Rows: rows, Frozen: 2}
}

// MarkCell returns a cell with a number, rounded as every mark is.
func MarkCell(points float64) sheet.Value { return sheet.Number(marks.Round(points)) }

// TextCells returns a cell for each text, on one line and without what a reader could not see.
func TextCells(texts ...string) []sheet.Value {
	cells := make([]sheet.Value, len(texts))
	for i, text := range texts {
		cells[i].Text = marks.Line(text)
	}
	return cells
}

// WriteCSV writes a table as CSV that Excel opens, and in which no text is a formula.
func WriteCSV(w io.Writer, table sheet.Table) error {
	rows := make([][]string, len(table.Rows))
	for r, row := range table.Rows {
		for _, cell := range row {
			if cell.Number != nil {
				rows[r] = append(rows[r], marks.Number(*cell.Number))
			} else {
				rows[r] = append(rows[r], textCell(cell.Text))
			}
		}
	}
	return writeForExcel(w, rows)
}

func writeSimilarity(w io.Writer, results *marks.Results, findings []similar.Findings) error {
	rows := [][]string{{"lesson", "like", "id", "name", "other_id", "other_name", "percent", "evidence"}}
	for i, found := range findings {
		add := func(like string, matches []similar.Match) {
			for _, m := range matches {
				a, b := results.Students[m.A], marks.Student{}
				if m.B != similar.Solution {
					b = results.Students[m.B]
				}
				rows = append(rows, []string{
					results.Lessons[i].ID, like, textCell(a.ID), textCell(a.Name), textCell(b.ID), textCell(b.Name),
					strconv.Itoa(m.Percent), strconv.Itoa(m.Evidence),
				})
			}
		}
		add("student", found.Pairs)
		add("solution", found.LikeSolution)
	}
	return writeForExcel(w, rows)
}

// textCell keeps a spreadsheet from taking a student's text for a formula.
// Where Excel cuts cells at semicolons, one could start there too.
func textCell(s string) string {
	parts := strings.Split(marks.Line(s), ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, ` "`), "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

// writeForExcel starts with a byte order mark, without which Excel garbles UTF-8.
func writeForExcel(w io.Writer, rows [][]string) error {
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	return out.WriteAll(rows)
}
