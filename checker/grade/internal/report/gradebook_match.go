package report

import (
	"slices"
	"strings"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/platform"
	"hanpan/checker/grade/internal/roster"
	"hanpan/internal/sheet"
)

// directory finds a student's rows by their ids. Names are never used: two
// people may share one.
type directory struct {
	primary  map[string][]int // by the platform's own id
	every    map[string][]int // by every id
	numbered map[string][]int // by the student number
}

func (b *Gradebook) directory() directory {
	d := directory{primary: map[string][]int{}, every: map[string][]int{}, numbered: map[string][]int{}}
	numbers := b.numberColumns()
	for _, r := range b.students {
		for c, text := range b.sheet.Rows[r] {
			id := key(text)
			isEmail := strings.Contains(id, "@") && !strings.Contains(id, " ")
			if id != "" && (isEmail || slices.Contains(b.ids, c)) {
				d.every[id] = append(d.every[id], r)
			}
			if id != "" && slices.Contains(numbers, c) && !slices.Contains(d.numbered[id], r) {
				d.numbered[id] = append(d.numbered[id], r)
			}
		}
		if b.Number != nil {
			if number := key(b.Number(b.sheet.Rows[r])); number != "" {
				d.primary[number], d.every[number] = append(d.primary[number], r), append(d.every[number], r)
			}
		}
	}
	return d
}

// numberColumns returns those that are titled as student numbers, or else all that may hold them.
func (b *Gradebook) numberColumns() []int {
	titled := slices.DeleteFunc(slices.Clone(b.ids), func(c int) bool { return !roster.IsNumberTitle(b.sheet.Rows[b.header][c]) })
	if slices.ContainsFunc(titled, func(c int) bool {
		return slices.ContainsFunc(b.students, func(r int) bool { return key(sheet.Cell(b.sheet.Rows[r], c)) != "" })
	}) {
		return titled
	}
	return slices.DeleteFunc(slices.Clone(b.ids), func(c int) bool { return b.Number != nil && c == b.NumberColumn })
}

// key drops a number's leading zeros, and a .0 after it: saving does both.
func key(id string) string {
	id = sheet.Fold(id)
	if digits := strings.TrimSuffix(id, ".0"); digits != "" && strings.Trim(digits, "0123456789") == "" {
		return "0" + strings.TrimLeft(digits, "0")
	}
	return id
}

// rowsOf returns the rows that may be the student's.
func (d directory) rowsOf(s marks.Student, from, owner *platform.Platform) []int {
	ids := s.Aliases
	// A platform's own number means nothing in any other column.
	if s.Submission == "" || s.IDFromRoster || !from.NumbersStudents {
		ids = append([]string{s.ID}, ids...)
	} else if rows := d.primary[key(s.ID)]; from == owner && len(rows) > 0 {
		return rows
	}
	var rows []int
	for _, id := range ids {
		rows = append(rows, d.every[key(id)]...)
	}
	// The student number may also be someone's id in another column.
	numbered := d.numbered[key(s.StudentNumber)]
	if len(numbered) == 1 && slices.Contains(rows, numbered[0]) {
		return numbered
	}
	rows = append(rows, numbered...)
	slices.Sort(rows)
	return slices.Compact(rows)
}

// AddIDs gives each person the other ids in their row, by which a roster may know them.
func (b *Gradebook) AddIDs(from *platform.Platform, submissions []*platform.Submission) {
	d := b.directory()
	for _, s := range submissions {
		for i, p := range s.People {
			rows := d.rowsOf(marks.Student{ID: p.ID, Aliases: p.Aliases, Submission: s.Label}, from, b.owner)
			if len(rows) != 1 {
				continue
			}
			for _, c := range b.ids {
				id := strings.TrimSpace(sheet.Cell(b.sheet.Rows[rows[0]], c))
				isTheirsAlone := id != "" && !slices.ContainsFunc(d.every[key(id)], func(r int) bool { return r != rows[0] })
				if isTheirsAlone && (b.Number == nil || c != b.NumberColumn) && key(id) != key(p.ID) && !slices.Contains(s.People[i].Aliases, id) {
					s.People[i].Aliases = append(s.People[i].Aliases, id)
				}
			}
		}
	}
}

// RowsOf returns the row of titles, and the row that is surely each student's, or nil.
func (b *Gradebook) RowsOf(from *platform.Platform, students []marks.Student) (titles []string, rows [][]string) {
	d := b.directory()
	rows = make([][]string, len(students))
	for i, s := range students {
		if found := d.rowsOf(s, from, b.owner); len(found) == 1 {
			rows[i] = b.sheet.Rows[found[0]]
		}
	}
	return b.sheet.Rows[b.header], rows
}
