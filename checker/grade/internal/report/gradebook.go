package report

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/platform"
	"hanpan/internal/atomicfile"
	"hanpan/internal/sheet"
	"hanpan/internal/userfile"
)

// Gradebook is an instructor's own sheet, in which one column is to be filled.
type Gradebook struct {
	sheet *sheet.Sheet
	layout
	students []int // their rows
	decimal  byte
}

// OpenGradebook reads a sheet and finds the column to fill. The column may be
// left out if there is no doubt about it.
func OpenGradebook(path, column string, encoding *userfile.Encoding) (*Gradebook, error) {
	b, err := sheet.Open(path, encoding, func(s *sheet.Sheet) (*Gradebook, error) { return understand(s, column) })
	if err != nil {
		return nil, fmt.Errorf("the gradebook: %w", err)
	}
	if err := b.sheet.CheckFill(b.grade, b.students); err != nil {
		return nil, fmt.Errorf("the gradebook: %s: %w", path, err)
	}
	return b, nil
}

// File returns the name under which the filled sheet is written.
func (b *Gradebook) File() string {
	if b.sheet.IsWorkbook() {
		return GradebookWorkbook
	}
	return GradebookFile
}

func understand(s *sheet.Sheet, column string) (*Gradebook, error) {
	l, err := findLayout(s.Rows, column)
	if err != nil {
		return nil, err
	}
	b := &Gradebook{sheet: s, layout: l, decimal: '.'}
	if s.Separator == ';' {
		b.decimal = ','
	}
	for r := l.header + 1; r < len(s.Rows); r++ {
		row := s.Rows[r]
		if !slices.ContainsFunc(l.ids, func(c int) bool { return sheet.Fold(sheet.Cell(row, c)) != "" }) || slices.Equal(row, s.Rows[l.header]) {
			continue
		}
		b.students = append(b.students, r)
		if text := b.maximum(row); sheet.Fold(text) != "" && !sheet.IsNumber(text) {
			return nil, fmt.Errorf("the maximum of %q is given as %q, which is not a plain number. "+
				"Check --column, and that the assignment is graded in points", b.title(), text)
		}
		if first := b.maximum(s.Rows[b.students[0]]); !sheet.SameNumber(b.maximum(row), first) {
			return nil, fmt.Errorf("the maximum of %q is %q on line %d, and %q above. Check --column, or export the sheet again", b.title(), b.maximum(row), s.Lines[r], first)
		}
		for _, text := range []string{sheet.Cell(row, l.grade), b.maximum(row)} {
			if _, mark, ok := sheet.ParseNumber(text); ok && mark != 0 && !s.IsWorkbook() {
				b.decimal = mark
			}
		}
	}
	if len(b.students) == 0 {
		return nil, fmt.Errorf("there are no students under the titles on line %d. Export the sheet again, without a filter", s.Lines[l.header])
	}
	return b, nil
}

// Rows returns the whole sheet.
func (b *Gradebook) Rows() [][]string { return b.sheet.Rows }

func (b *Gradebook) title() string { return b.sheet.Rows[b.header][b.grade] }

// maximum returns the cell that holds the most that a row's grade may be.
func (b *Gradebook) maximum(row []string) string {
	if b.Maximum == nil {
		return ""
	}
	return b.Maximum(row, b.grade)
}

// WriteGradebook writes the filled sheet in dir, if the options have one.
func WriteGradebook(dir string, results *marks.Results, o Options) (remarks Remarks, err error) {
	var stale []string
	for _, name := range []string{GradebookFile, GradebookWorkbook} {
		if _, err := os.Stat(filepath.Join(dir, name)); err == nil && (o.Gradebook == nil || o.Gradebook.File() != name) {
			stale = append(stale, fmt.Sprintf("%s is from an earlier run, and may hold old marks. Give --gradebook to fill it again", name))
		}
	}
	if o.Gradebook == nil {
		return Remarks{Notes: stale}, nil
	}
	path := filepath.Join(dir, o.Gradebook.File())
	data, remarks, err := o.Gradebook.fill(results)
	if err != nil {
		return Remarks{}, fmt.Errorf("%s: %w", path, err)
	}
	if again := o.Gradebook.SecondUpload; again != "" && o.MarksChanged {
		remarks.Notes = append(remarks.Notes, again)
	}
	for i, note := range remarks.Notes {
		remarks.Notes[i] = o.Gradebook.File() + ": " + note
	}
	remarks.Notes = append(remarks.Notes, stale...)
	return remarks, atomicfile.Write(path, data)
}

// fill returns the sheet with the marks and the comments in it, and every other cell as it was.
func (b *Gradebook) fill(results *marks.Results) ([]byte, Remarks, error) {
	log := noteLog{class: results.Students}
	directory := b.directory()
	claims := map[int][]int{}
	for i, s := range results.Students {
		switch rows := directory.rowsOf(s, platform.Named(results.Platform), b.owner); {
		case len(rows) == 1:
			claims[rows[0]] = append(claims[rows[0]], i)
		case s.Points == nil:
		case len(rows) == 0:
			log.concern(i, "no row of the gradebook has their ids, so enter their mark by hand, or give a --roster that links their ids")
		default:
			log.concern(i, "several rows of the gradebook have their ids, so none was filled")
		}
	}
	filled := map[int]string{}
	for _, r := range b.students {
		row := b.sheet.Rows[r]
		marked := slices.DeleteFunc(slices.Clone(claims[r]), func(i int) bool { return results.Students[i].Points == nil })
		switch old := sheet.Cell(row, b.grade); len(marked) {
		case 0:
			if b.isMark(old) {
				log.add("these rows have no mark from this run, and keep the one that they had", fmt.Sprintf("line %d (%q)", b.sheet.Lines[r], old))
			}
			if claims[r] == nil && b.isExpected(row) {
				log.concerns = append(log.concerns, Concern{Student: -1, Who: b.nameIn(row), Cause: fmt.Sprintf("on line %d of the gradebook, with no submission", b.sheet.Lines[r]), NoWork: true})
			}
		case 1:
			if grade, ok := b.gradeFor(row, marked[0], &log); ok {
				filled[r] = grade
			}
		default:
			for _, i := range marked {
				log.concern(i, "they match the same row of the gradebook as another student, so it was not filled")
			}
		}
	}
	if e := b.sheet.Encoding; !e.IsUnicode() {
		log.add(fmt.Sprintf("your sheet was read as %s, and only its marks were changed", e.Name), "")
	}
	if b.sheet.IsWorkbook() && b.owner != nil {
		log.add("the platforms import CSV, so open it and use Save As, CSV UTF-8 before you upload it", "")
	}
	if b.sheet.HasOthers {
		log.add(fmt.Sprintf("the sheet %q was filled; for another, write FILE.xlsx#SHEET", b.sheet.Name), "")
	}
	comments, err := b.comments(results, claims, filled, &log)
	if err != nil {
		return nil, Remarks{}, err
	}
	data, err := b.sheet.Fill(sheet.Column{Index: b.grade, Cells: filled}, comments)
	summary := fmt.Sprintf("filled %q in %d of %d rows", b.title(), len(filled), len(b.students))
	return data, Remarks{log.concerns, append([]string{summary}, log.notes()...)}, err
}

// isExpected reports whether a row is that of a student who should have handed something in.
func (b *Gradebook) isExpected(row []string) bool {
	old := sheet.Cell(row, b.grade)
	return !isExcused(old) && !sheet.Is(b.Unassigned)(old) && !platform.IsFiller(row)
}

// nameIn returns the first cells of a row, where every platform says whose it is.
func (b *Gradebook) nameIn(row []string) string {
	return marks.Line(strings.Join(row[:min(len(row), b.grade, max(2, slices.Min(b.ids)+1))], " "))
}

func (b *Gradebook) gradeFor(row []string, student int, log *noteLog) (grade string, ok bool) {
	s, old := log.class[student], sheet.Cell(row, b.grade)
	if isExcused(old) {
		log.add("these students are excused, and stay so", label(s))
		return "", false
	}
	if sheet.Is(b.Unassigned)(old) {
		log.concern(student, fmt.Sprintf("their cell holds %q, as the assignment was not given to them, so it was not filled", old))
		return "", false
	}
	points := *s.Points
	if most, _, _ := sheet.ParseNumber(b.maximum(row)); most > 0 && s.MaxPoints > 0 {
		if math.Abs(most-s.MaxPoints) > 0.005 {
			points *= most / s.MaxPoints
			log.add(fmt.Sprintf("marks out of %s were scaled to the sheet's maximum of %s", marks.Number(s.MaxPoints), marks.Number(most)), "")
		}
		if b.Lowered != "" && points > most+0.005 {
			points = most
			log.add(b.Lowered, label(s))
		}
	} else if s.MaxPoints > 0 {
		log.add("the sheet gives no maximum, so the marks are out of "+marks.Number(s.MaxPoints), "")
	}
	if was, _, ok := sheet.ParseNumber(old); b.isMark(old) && (!ok || math.Abs(was-points) > 0.005) {
		log.add("these students had another mark, which was replaced", fmt.Sprintf("%s had %q", label(s), old))
	}
	if b.Warning != nil && b.Warning(row) != "" {
		log.concern(student, b.Warning(row))
	}
	return sheet.FormatNumber(points, b.decimal), true
}

// isMark tells a mark from an empty cell, and from a platform's words for one.
func (b *Gradebook) isMark(text string) bool {
	return sheet.Fold(text) != "" && !sheet.Is(b.Placeholders...)(text) && !sheet.Is(b.Unassigned)(text)
}

func label(s marks.Student) string { return marks.Line(s.Label()) }

// noteLog gathers those whom one remark concerns, so that it is made once.
type noteLog struct {
	remarks []string
	about   map[string][]string

	class    []marks.Student
	concerns []Concern
}

func (l *noteLog) concern(student int, cause string) {
	l.concerns = append(l.concerns, Concern{Student: student, Who: label(l.class[student]), Cause: cause})
}

func (l *noteLog) add(remark, who string) {
	if l.about == nil {
		l.about = map[string][]string{}
	}
	if !slices.Contains(l.remarks, remark) {
		l.remarks = append(l.remarks, remark)
	}
	if who != "" {
		l.about[remark] = append(l.about[remark], who)
	}
}

func (l *noteLog) notes() []string {
	var notes []string
	for _, remark := range l.remarks {
		const shown = 40
		if who := l.about[remark]; len(who) > shown {
			remark += fmt.Sprintf(": %s; and %d more", strings.Join(who[:shown], "; "), len(who)-shown)
		} else if len(who) > 0 {
			remark += ": " + strings.Join(who, "; ")
		}
		notes = append(notes, remark)
	}
	return notes
}
