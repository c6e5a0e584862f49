package term

import (
	"math"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/report"
	"hanpan/internal/sheet"
)

// fixedColumns are those of term.csv that are no assignment's. The assignments come after the first three.
var fixedColumns = []string{"student_number", "name", "section", "total", "max_total"}

var (
	texts = report.TextCells
	mark  = report.MarkCell
)

func (p *person) identity() []sheet.Value { return texts(p.number(), p.name(), p.section()) }

// totalsTable is term.csv, and the first sheet of term.xlsx.
func (t *term) totalsTable() sheet.Table {
	var names []string
	for _, a := range t.assignments {
		names = append(names, a.name)
	}
	rows := [][]sheet.Value{texts(slices.Concat(fixedColumns[:3], names, fixedColumns[3:])...)}
	for _, p := range t.people {
		row := p.identity()
		for _, c := range p.cells {
			row = append(row, c.value())
		}
		total := mark(p.total)
		if p.left != nil {
			total.Look = sheet.Quiet
		} else if p.isUnsettled() {
			total.Look = sheet.Warning
		}
		rows = append(rows, append(row, total, mark(p.maxTotal)))
	}
	return sheet.Table{Name: "Term", Rows: rows, Frozen: 2}
}

func (c cell) value() sheet.Value {
	value := sheet.Value{Text: string(c.state), Look: map[state]sheet.Look{missing: sheet.Alert, excused: sheet.Quiet, ungraded: sheet.Warning}[c.state]}
	if c.state == graded {
		value = mark(c.points)
	}
	if c.dropped {
		value.Look = sheet.Struck
	}
	return value
}

// workingTable has a row for each part of each total.
func (t *term) workingTable() sheet.Table {
	rows := [][]sheet.Value{texts("student_number", "name", "section", "assignment", "points", "max_points", "weight", "adds_to_total", "adds_to_max_total", "source", "why")}
	for _, p := range t.people {
		for i, c := range p.cells {
			a, adds := t.assignments[i], make([]sheet.Value, 2)
			if c.counts {
				adds = []sheet.Value{sheet.Number(math.Round(1e4*a.weight*c.share) / 1e4), sheet.Number(a.weight)}
			}
			rows = append(rows, slices.Concat(
				p.identity(), texts(a.name), []sheet.Value{c.value(), mark(a.maxPoints()), sheet.Number(a.weight)}, adds, texts(c.source(), strings.Join(c.reasons(), " | ")),
			))
		}
	}
	return sheet.Table{Name: "Working", Rows: rows, Frozen: 2}
}

func (c cell) reasons() []string {
	return slices.DeleteFunc(slices.Clone(c.why), func(text string) bool { return text == "" })
}

// studentsTable has what else there is to say of each student.
func (t *term) studentsTable() sheet.Table {
	topics := t.topics()
	rows := [][]sheet.Value{texts("student_number", "name", "section", "percent", "standing", "sections", "falling_behind", "lessons", "ideas", "mistakes", "to_look_at")}
	for _, p := range t.people {
		var percent sheet.Value
		if value, ok := p.percent(); ok {
			percent = mark(value)
		}
		var lessons, ideas, mistakes []string
		for _, d := range t.difficultiesOf(p, topics) {
			if lessons, mistakes = append(lessons, d.ID), append(mistakes, d.Own...); d.Ideas != "" {
				ideas = append(ideas, d.Ideas)
			}
		}
		rows = append(rows, slices.Concat(p.identity(), []sheet.Value{percent}, texts(
			p.standing(), strings.Join(p.sections(), " → "), strings.Join(t.whyBehind(p), " "),
			strings.Join(lessons, ", "), strings.Join(ideas, ", "), strings.Join(mistakes, " | "), strings.Join(p.problems, " | "),
		)))
	}
	return sheet.Table{Name: "Students", Rows: rows, Frozen: 2}
}

func (t *term) notesTable() sheet.Table {
	rows := [][]sheet.Value{texts("rules and notes")}
	for _, text := range t.rules() {
		rows = append(rows, texts(text))
	}
	for _, p := range t.problems {
		if p.who == nil {
			rows = append(rows, texts(p.text))
		}
	}
	for _, text := range t.notes {
		rows = append(rows, texts(text))
	}
	return sheet.Table{Name: "Notes", Rows: rows}
}
