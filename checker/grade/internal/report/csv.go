package report

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/similar"
)

func writeGrades(w io.Writer, results *marks.Results) error {
	titles := []string{"id", "name", "status", "points", "max_points", "percent", "late_penalty"}
	for _, lesson := range results.Lessons {
		titles = append(titles, lesson.ID)
	}
	rows := [][]string{append(titles, "notes", "student_number", "section")}
	for _, s := range results.Students {
		var points, percent, penalty string
		if s.Points != nil {
			points = marks.Number(*s.Points)
			if s.MaxPoints > 0 {
				percent = marks.Number(100 * *s.Points / s.MaxPoints)
			}
		}
		if s.Late != nil && s.ByHand == nil {
			penalty = marks.Number(s.Late.Penalty)
		}
		scores := make([]string, len(results.Lessons))
		for i, lesson := range s.Lessons {
			scores[i] = marks.Number(lesson.Score)
		}
		row := []string{textCell(s.ID), textCell(s.Name), string(s.Status), points, marks.Number(s.MaxPoints), percent, penalty}
		rows = append(rows, append(append(row, scores...), textCell(strings.Join(marks.Texts(s.Notes), " | ")), textCell(s.StudentNumber), textCell(s.Section)))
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
