package gradebook

import (
	"slices"
	"strings"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/sheet"
)

// directory finds a student's rows by their ids. Names are never used: two
// people may share one.
type directory struct {
	primary map[string][]int // by the platform's own id
	every   map[string][]int // by every id
}

func (b *Book) directory() directory {
	d := directory{primary: map[string][]int{}, every: map[string][]int{}}
	for _, r := range b.students {
		for c, text := range b.sheet.Rows[r] {
			if c == b.primary && b.kind == moodle {
				d.every[key(text)] = append(d.every[key(text)], r)
				_, text = sheet.CutNumber(text)
			}
			id := key(text)
			isEmail := strings.Contains(id, "@") && !strings.Contains(id, " ")
			if id != "" && (isEmail || slices.Contains(b.ids, c)) {
				d.every[id] = append(d.every[id], r)
			}
			if id != "" && c == b.primary {
				d.primary[id] = append(d.primary[id], r)
			}
		}
	}
	return d
}

// key drops a number's leading zeros, and a .0 after it: saving does both.
func key(id string) string {
	id = fold(id)
	if digits := strings.TrimSuffix(id, ".0"); digits != "" && strings.Trim(digits, "0123456789") == "" {
		return "0" + strings.TrimLeft(digits, "0")
	}
	return id
}

// rowsOf returns the rows that may be the student's.
func (d directory) rowsOf(s marks.Student, platform, kind string) []int {
	ids := s.Aliases
	// A platform's own number means nothing in any other column.
	if fromPlatform := s.Submission != "" && (platform == canvas || platform == moodle); !fromPlatform {
		ids = append([]string{s.ID}, ids...)
	} else if rows := d.primary[key(s.ID)]; platform == kind && len(rows) > 0 {
		return rows
	}
	var rows []int
	for _, id := range ids {
		rows = append(rows, d.every[key(id)]...)
	}
	slices.Sort(rows)
	return slices.Compact(rows)
}
