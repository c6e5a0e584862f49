package platform

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"

	"hanpan/internal/sheet"
)

// Canvas names each file for its student, and has one sheet for all assignments.
var Canvas = &Platform{
	Name:  "canvas",
	Split: readCanvas,
	// One student's own files may be called lab_1_1_sum.go and lab_2_1_pairs.go.
	MayBeOneStudent: func(taken []*Submission) bool { return !canvasNamesDiffer(taken) },
	NumbersStudents: true,
	Roster: Roster{
		IsOwn: func(has func(string) bool) bool {
			return has("canvasuserid") || has("id") && (has("sisuserid") || has("sisloginid"))
		},
		IsFiller: func(row []string) bool {
			name := strings.Join(row[:min(2, len(row))], ", ") // which may take two columns
			return strings.HasPrefix(name+", ", "Student, Test, ") ||
				slices.ContainsFunc(row, sheet.Is("points possible", "manual posting", "muted", "test student"))
		},
		GroupsHandInOnce: true,
	},
	Gradebook: canvasGradebook,
	Feedback: FeedbackZip{
		Place:  canvasPlace,
		Upload: "In Canvas, give %s to Re-Upload Submissions, on the assignment's page. Each upload adds a comment.",
	},
}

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
// It is zero if there are none.
func usualDigits(all [][]canvasName) canvasDigits {
	var ids, attachments []int
	for _, readings := range all {
		if len(readings) == 1 && readings[0].attachment != "" {
			ids, attachments = append(ids, len(readings[0].id)), append(attachments, len(readings[0].attachment))
		}
	}
	if len(ids) == 0 {
		return canvasDigits{}
	}
	slices.Sort(ids)
	slices.Sort(attachments)
	return canvasDigits{ids[len(ids)/2], attachments[len(ids)/2]}
}

// likeliest keeps the first reading unless another fits clearly better.
func (usual canvasDigits) likeliest(readings []canvasName) canvasName {
	cost := func(r canvasName) int {
		if r == readings[0] {
			return usual.misfit(r)
		}
		return usual.misfit(r) + 1
	}
	return slices.MinFunc(readings, func(a, b canvasName) int { return cost(a) - cost(b) })
}

func (usual canvasDigits) misfit(r canvasName) int {
	id, attachment := len(r.id), len(r.attachment)
	switch {
	case usual != canvasDigits{}:
		attachment = cmp.Or(attachment, usual.attachment)
		return max(id-usual.id, usual.id-id) + max(attachment-usual.attachment, usual.attachment-attachment)
	case r.isShort() || 0 < attachment && attachment < id: // a Canvas has more files than users
		return 2
	}
	return 0
}

// isShort reports whether the id looks like the 1 of hw_1_20261018_kim.zip.
func (r canvasName) isShort() bool { return len(r.id) <= 2 && len(r.attachment) >= 5 }

// holdsStrangers reports whether a supposed student's files look like several people's.
func holdsStrangers(d Download, s *Submission, short bool) bool {
	bundles := map[string]bool{}
	for _, item := range s.Entries {
		if name := d.Bundle(item); name != "" {
			bundles[name] = true
		}
	}
	return len(bundles) > 1 || short && len(s.Entries) > 1
}

func readCanvas(d Download) (taken []*Submission, rest []Entry, err error) {
	readings := make([][]canvasName, len(d.Entries))
	for i, entry := range d.Entries {
		readings[i] = canvasReadings(entry.Name())
	}
	usual := usualDigits(readings)
	students, names, attachments := byStudent{}, map[string]string{}, map[string]bool{}
	returnAs := map[string]canvasName{}
	short := true
	for i, entry := range d.Entries {
		if readings[i] == nil {
			rest = append(rest, entry)
			continue
		}
		r := usual.likeliest(readings[i])
		if other, seen := names[r.id]; seen && other != r.name {
			return nil, d.Entries, nil // the numbers are not ids, as in kim_2026_10_hw.zip
		}
		names[r.id], attachments[cmp.Or(r.attachment, r.file+r.id)] = r.name, true
		short = short && r.isShort()
		s := students.get(r.name+"_"+r.id, Person{ID: r.id, Name: r.name, Numbered: true})
		s.Late = s.Late || r.late
		if r.attachment != "" && (s.ReturnTo == "" || r.suitsFeedbackBetter(returnAs[r.id])) {
			s.ReturnTo, returnAs[r.id] = r.returnTo(), r
		}
		s.Entries = append(s.Entries, entry.Renamed(r.file))
	}
	taken = students.all()
	files := len(d.Entries) - len(rest)
	few, oneName := files < len(rest), !canvasNamesDiffer(taken)
	strangers := slices.ContainsFunc(taken, func(s *Submission) bool { return holdsStrangers(d, s, short) })
	switch {
	case few && files == len(taken): // the names fit by chance, and keeping them apart splits nobody
	case (few || oneName) && strangers: // the "name" is the assignment's
	case len(taken) > 5 && len(attachments) == 1: // only the members of a group share an attachment
	default:
		return taken, rest, nil
	}
	return nil, d.Entries, nil
}

// Canvas shows feedback under the name of the student's own file, so its form must suit that name.
var canvasForms = map[string]Form{".zip": FormZippedPage, ".html": FormPage, ".go": FormText, ".txt": FormText}

func canvasForm(file string) (form Form, suits bool) {
	if form, suits = canvasForms[strings.ToLower(path.Ext(file))]; !suits {
		return FormText, false
	}
	return form, true
}

// suitsFeedbackBetter prefers a name that a student can open it by, and then the later upload.
func (r canvasName) suitsFeedbackBetter(other canvasName) bool {
	_, suits := canvasForm(r.file)
	if _, otherSuits := canvasForm(other.file); suits != otherSuits {
		return suits
	}
	return cmp.Or(len(r.attachment)-len(other.attachment), strings.Compare(r.attachment, other.attachment)) > 0
}

// returnTo is <name>_<user id>_<attachment id>_<file>. Canvas takes the first two
// numbers between underscores for the ids, so the name must hold none.
func (r canvasName) returnTo() string {
	name := strings.Join(strings.FieldsFunc(r.name, func(c rune) bool { return !unicode.In(c, unicode.L, unicode.M, unicode.N) }), "-")
	if word, _ := cutNumber(name); word == "" || name == "anon" && r.name != name {
		name = "student" + name
	}
	return strings.Join([]string{name, r.id, r.attachment, r.file}, "_")
}

var canvasReturnTo = lazyPattern(`(?s)^([^_/\\]+_([[:alnum:]]+)_\d+)_(.+)$`)

func canvasPlace(returnTo string) (Place, bool) {
	m := canvasReturnTo().FindStringSubmatch(returnTo)
	if m == nil {
		return Place{}, false
	}
	form, suits := canvasForm(m[3])
	// Canvas ignores a file whose last part starts with "link", as the student's own name for it may.
	name := map[Form]string{FormPage: "feedback.html", FormText: "feedback.txt", FormZippedPage: "feedback.zip"}[form]
	p := Place{Path: m[1] + "_" + name, Form: form, Recipient: m[2]}
	if !suits {
		p.Warning = "Canvas names feedback after the student's own file, so tell these to open theirs as plain text"
	}
	return p, true
}

// canvasNamesDiffer reports whether the names tell of several people.
func canvasNamesDiffer(taken []*Submission) bool {
	return slices.ContainsFunc(taken, func(s *Submission) bool {
		return s.People[0].Name == "anon" || s.People[0].Name != taken[0].People[0].Name
	})
}

var (
	isCanvasStudentTitle = sheet.Is("student", "lastname", "firstname", "id", "sis user id", "sis login id", "integration id", "root account", "section")
	canvasTotal          = lazyPattern(`(^| )((current|final) (points|score|grade)|override (score|grade|status))( \(.*\))?$`)
)

func canvasGradebook(rows [][]string, _ []int) (Gradebook, bool) {
	titles := rows[0]
	columns, id := FreeColumns(titles, nil), slices.IndexFunc(titles, sheet.Is("id"))
	numbered := slices.ContainsFunc(columns, func(c Column) bool { return c.ID != "" })
	if id < 0 || !numbered && !slices.ContainsFunc(titles, sheet.Is("sis user id", "sis login id", "section")) {
		return Gradebook{}, false
	}
	possible := pointsPossible(rows[1:], id)
	// Canvas takes an assignment by its bare title too, but its own totals and custom columns also have none.
	columns = slices.DeleteFunc(columns, func(c Column) bool {
		return isCanvasStudentTitle(titles[c.Index]) || sheet.Is("(read only)")(sheet.Cell(possible, c.Index)) ||
			c.ID == "" && canvasTotal().MatchString(sheet.Fold(titles[c.Index]))
	})
	for i, c := range columns {
		columns[i].OnlyIfNamed = c.ID == "" && !sheet.IsNumber(sheet.Cell(possible, c.Index))
	}
	return Gradebook{
		Columns:      columns,
		Maximum:      func(_ []string, column int) string { return sheet.Cell(possible, column) },
		Number:       func(row []string) string { return sheet.Cell(row, id) },
		NumberColumn: id,
		Unassigned:   "n/a",
		Upload:       "In Canvas, give %s to Import, under Grades.",
	}, true
}

// pointsPossible finds the row by its shape if its title is translated: it
// stands above the students, and has numbers but no id.
func pointsPossible(rows [][]string, id int) []string {
	for _, row := range rows {
		if sheet.Fold(sheet.Cell(row, id)) != "" {
			break
		}
		if slices.ContainsFunc(row, sheet.Is("points possible")) || slices.ContainsFunc(row, sheet.IsNumber) {
			return row
		}
	}
	return nil
}
