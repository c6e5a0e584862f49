// Package gradebook fills one column of an instructor's own Canvas, Moodle or
// Blackboard sheet, and leaves every other cell as it was.
package gradebook

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/sheet"
)

// Book is a sheet whose layout is understood.
type Book struct {
	sheet *sheet.Sheet
	layout
	students []int // their rows
	decimal  byte
}

// Open reads a sheet and finds the column to fill. column may be empty if
// there is no doubt about it.
func Open(path, column string) (*Book, error) {
	s, err := sheet.Read(path)
	if err != nil {
		return nil, fmt.Errorf("the gradebook: %w", err)
	}
	b, err := understand(s, column)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return b, nil
}

func understand(s *sheet.Sheet, column string) (*Book, error) {
	l, err := findLayout(s.Rows, column)
	if err != nil {
		return nil, err
	}
	b := &Book{sheet: s, layout: l, decimal: '.'}
	if s.Separator == ';' {
		b.decimal = ','
	}
	for r := l.header + 1; r < len(s.Rows); r++ {
		row := s.Rows[r]
		if !slices.ContainsFunc(l.ids, func(c int) bool { return fold(cell(row, c)) != "" }) || slices.Equal(row, s.Rows[l.header]) {
			continue
		}
		b.students = append(b.students, r)
		if text := b.maximum(row); fold(text) != "" && !isNumber(text) {
			return nil, fmt.Errorf("the maximum of %q is given as %q, which is not a plain number. "+
				"Check --column, and that the assignment is graded in points", b.title(), text)
		}
		if first := b.maximum(s.Rows[b.students[0]]); !sameNumber(b.maximum(row), first) {
			return nil, fmt.Errorf("the maximum of %q is %q on line %d, and %q above. Check --column, or export the sheet again", b.title(), b.maximum(row), s.Lines[r], first)
		}
		for _, text := range []string{cell(row, l.grade), b.maximum(row)} {
			if _, mark, ok := parseNumber(text); ok && mark != 0 {
				b.decimal = mark
			}
		}
	}
	if len(b.students) == 0 {
		return nil, fmt.Errorf("there are no students under the titles on line %d. Export the sheet again, without a filter", s.Lines[l.header])
	}
	return b, nil
}

func (b *Book) title() string { return b.sheet.Rows[b.header][b.grade] }

// maximum returns the cell that holds the most that a row's grade may be.
func (b *Book) maximum(row []string) string {
	if score, ok := parseScoreTitle(b.title()); ok {
		return score.maximum
	}
	if b.kind != moodle {
		return cell(b.possible, b.grade)
	}
	if c := slices.IndexFunc(b.sheet.Rows[b.header], titled("maximum grade")); c != none {
		return cell(row, c)
	}
	return cell(row, b.grade+1) // where Moodle puts it, in any language
}

// Fill writes the marks into the sheet, and returns it in the form that it was
// read in. The notes say everything that the instructor should check.
func (b *Book) Fill(results *marks.Results) (data []byte, notes []string, err error) {
	var log noteLog
	directory := b.directory()
	claims := map[int][]marks.Student{}
	for _, s := range results.Students {
		switch rows := directory.rowsOf(s, results.Platform, b.kind); {
		case len(rows) == 1:
			claims[rows[0]] = append(claims[rows[0]], s)
		case s.Points == nil:
		case len(rows) == 0:
			log.add("no row has the ids of these students, so enter their marks by hand, or give a --roster that links their ids", label(s))
		default:
			log.add("several rows have the ids of these students, so none was filled", label(s))
		}
	}
	filled := 0
	for _, r := range b.students {
		marked := slices.DeleteFunc(claims[r], func(s marks.Student) bool { return s.Points == nil })
		switch len(marked) {
		case 0:
			if old := cell(b.sheet.Rows[r], b.grade); isMark(old) {
				log.add("these rows have no mark from this run, and keep the one that they had", fmt.Sprintf("line %d (%q)", b.sheet.Lines[r], old))
			}
		case 1:
			if b.fillRow(r, marked[0], &log) {
				filled++
			}
		default:
			for _, s := range marked {
				log.add("these students match the same row as another, so it was not filled", label(s))
			}
		}
	}
	data, err = b.sheet.Bytes()
	summary := fmt.Sprintf("filled %q in %d of %d rows", b.title(), filled, len(b.students))
	return data, append([]string{summary}, log.notes()...), err
}

func (b *Book) fillRow(r int, s marks.Student, log *noteLog) bool {
	row := b.sheet.Rows[r]
	old := cell(row, b.grade)
	if titled("ex", "excused")(old) {
		log.add("these students are excused, and stay so", label(s))
		return false
	}
	points := *s.Points
	if most, _, _ := parseNumber(b.maximum(row)); most > 0 && s.MaxPoints > 0 {
		if math.Abs(most-s.MaxPoints) > 0.005 {
			points *= most / s.MaxPoints
			log.add(fmt.Sprintf("marks out of %s were scaled to the sheet's maximum of %s", marks.Number(s.MaxPoints), marks.Number(most)), "")
		}
		if b.kind == moodle && points > most+0.005 {
			points = most
			log.add("Moodle skips a grade above the maximum, so these were lowered to it", label(s))
		}
	} else if s.MaxPoints > 0 {
		log.add("the sheet gives no maximum, so the marks are out of "+marks.Number(s.MaxPoints), "")
	}
	if was, _, ok := parseNumber(old); isMark(old) && (!ok || math.Abs(was-points) > 0.005) {
		log.add("these students had another mark, which was replaced", fmt.Sprintf("%s had %q", label(s), old))
	}
	if c := slices.IndexFunc(b.sheet.Rows[b.header], titled("grade can be changed")); titled("no")(cell(row, c)) {
		log.add("Moodle has locked these grades, and will skip them until you unlock them", label(s))
	}
	for len(row) <= b.grade {
		row = append(row, "")
	}
	row[b.grade] = formatNumber(points, b.decimal)
	b.sheet.Rows[r] = row
	return true
}

// isMark tells a mark from an empty cell, and from Blackboard's words for one.
func isMark(text string) bool {
	return fold(text) != "" && !titled("needs grading", "needs marking", "in progress")(text)
}

func label(s marks.Student) string { return marks.Line(s.Label()) }

// noteLog gathers those whom one remark concerns, so that it is made once.
type noteLog struct {
	remarks []string
	about   map[string][]string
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
