package intake

import (
	"cmp"
	"slices"
	"strings"
)

var (
	canvasNamed     = lazyPattern(`^(.*?)(_LATE|_late)?_(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$`)
	canvasAnonymous = lazyPattern(`^(LATE_)?anon_([[:alnum:]]+)_(\d+)_(.+)$`)
	// canvasRest is what can follow a user id: an attachment, or text typed in.
	canvasRest = lazyPattern(`^(?:([1-9]\d*)_(.+)|((?:text|link)\.html))$`)
)

// canvasName is one reading of <name>[_LATE]_<user id>_<attachment id>_<file>.
type canvasName struct {
	name, id, attachment, file string
	late                       bool
}

// canvasReadings returns the ways to read a file's name. There are several if
// the student's name ends in a number, or their file's starts with one.
func canvasReadings(text string) []canvasName {
	if m := canvasAnonymous().FindStringSubmatch(text); m != nil {
		return []canvasName{{name: "anon", late: m[1] != "", id: m[2], attachment: m[3], file: m[4]}}
	}
	m := canvasNamed().FindStringSubmatch(text)
	if m == nil {
		return nil
	}
	last := canvasName{name: m[1], late: m[2] != "", id: m[3], attachment: m[4], file: m[5] + m[6]}
	readings := []canvasName{last}
	for !last.late && last.attachment != "" && !strings.HasPrefix(last.attachment, "0") {
		if m = canvasRest().FindStringSubmatch(last.file); m == nil {
			break
		}
		last = canvasName{name: last.name + "_" + last.id, id: last.attachment, attachment: m[1], file: m[2] + m[3]}
		readings = append(readings, last)
	}
	return readings
}

// canvasDigits are the lengths of a user id and of an attachment id. Both count
// up through one Canvas, so a class's are much alike.
type canvasDigits struct{ id, attachment int }

// usualDigits takes the median of the names that can be read in one way only.
func usualDigits(all [][]canvasName) canvasDigits {
	var ids, attachments []int
	for _, readings := range all {
		if len(readings) == 1 && readings[0].attachment != "" {
			ids, attachments = append(ids, len(readings[0].id)), append(attachments, len(readings[0].attachment))
		}
	}
	if len(ids) == 0 {
		return canvasDigits{id: 5, attachment: 7}
	}
	slices.Sort(ids)
	slices.Sort(attachments)
	return canvasDigits{ids[len(ids)/2], attachments[len(ids)/2]}
}

// likeliest keeps the first reading unless another fits clearly better.
func (usual canvasDigits) likeliest(readings []canvasName) canvasName {
	misfit := func(r canvasName) int {
		digits := max(len(r.id)-usual.id, usual.id-len(r.id))
		if r.attachment != "" {
			digits += max(len(r.attachment)-usual.attachment, usual.attachment-len(r.attachment))
		}
		if r != readings[0] {
			digits++
		}
		return digits
	}
	return slices.MinFunc(readings, func(a, b canvasName) int { return misfit(a) - misfit(b) })
}

func readCanvas(entries []*node, _ Options) (taken []*Submission, rest []*node, err error) {
	readings := make([][]canvasName, len(entries))
	for i, entry := range entries {
		readings[i] = canvasReadings(entry.name)
	}
	usual := usualDigits(readings)
	students, names, attachments := byStudent{}, map[string]string{}, map[string]bool{}
	for i, entry := range entries {
		if readings[i] == nil {
			rest = append(rest, entry)
			continue
		}
		r := usual.likeliest(readings[i])
		if other, seen := names[r.id]; seen && other != r.name {
			return nil, entries, nil // the numbers are not ids, as in kim_2026_10_hw.zip
		}
		names[r.id], attachments[cmp.Or(r.attachment, r.file+r.id)] = r.name, true
		s := students.get(r.name+"_"+r.id, Person{ID: r.id, Name: r.name, Numbered: true})
		s.Late = s.Late || r.late
		s.items = append(s.items, entry.renamed(r.file))
	}
	// A few such names among many others are chance, unless they belong together.
	files := len(entries) - len(rest)
	byChance := files < len(rest) && files == len(students)
	// Only the members of a group share an attachment.
	if byChance || len(students) > 5 && len(attachments) == 1 {
		return nil, entries, nil
	}
	return students.all(), rest, nil
}
