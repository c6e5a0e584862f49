package platform

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/sheet"
	"hanpan/internal/userfile"
)

// Blackboard keeps every attempt, each with a receipt.
var Blackboard = &Platform{Name: "blackboard", Split: readBlackboard, Gradebook: blackboardGradebook}

var blackboardName = lazyPattern(`^(.+_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))$`)

func readBlackboard(d Download) (taken []*Submission, rest []Entry, err error) {
	type attempt struct {
		files   []Entry
		receipt Entry
	}
	attempts := map[string]map[time.Time]*attempt{} // by <title>_<user>
	for _, entry := range d.Entries {
		m := blackboardName().FindStringSubmatch(entry.Name())
		var when time.Time
		if m != nil {
			when, _ = time.ParseInLocation("2006-01-02-15-04-05", m[2], d.Zone)
		}
		if when.IsZero() {
			rest = append(rest, entry)
			continue
		}
		if attempts[m[1]] == nil {
			attempts[m[1]] = map[time.Time]*attempt{}
		}
		a := cmp.Or(attempts[m[1]][when], &attempt{})
		attempts[m[1]][when] = a
		if m[3] == "" {
			a.receipt = entry
		} else {
			a.files = append(a.files, entry.Renamed(m[3]))
		}
	}
	if len(attempts) == 0 {
		return nil, d.Entries, nil
	}
	title := sharedPrefix(slices.Collect(maps.Keys(attempts)), "_")
	signature := regexp.MustCompile(`^[^:\n]+: *(.*?) *\(([^()\n]+)\)\s*\n`)
	for label, byTime := range attempts {
		times := slices.SortedFunc(maps.Keys(byTime), time.Time.Compare)
		// An attempt with no files is only a comment, and replaces nothing.
		withFiles := slices.DeleteFunc(slices.Clone(times), func(t time.Time) bool { return len(byTime[t].files) == 0 })
		if len(withFiles) == 0 {
			withFiles = times
		}
		last := withFiles[len(withFiles)-1]
		user := strings.TrimPrefix(label, title)
		person := Person{ID: user, Name: user}
		if receipt := byTime[last].receipt; receipt != nil && receipt.IsFile() {
			data, _ := receipt.Read(4096) // without it, the user name stands in
			if m := signature.FindStringSubmatch(string(userfile.Decode(data))); m != nil && strings.HasSuffix(label, "_"+m[2]) {
				person = Person{ID: m[2], Name: m[1]}
			}
		}
		s := &Submission{Label: label, People: []Person{person}, Submitted: last, Entries: byTime[last].files}
		if len(times) > 1 {
			s.Notes = []marks.Note{marks.NewNote(marks.NoteTime, "of {attempts} attempts, the last with files counts: {time}", len(times), last.Format(time.DateTime))}
		}
		taken = append(taken, s)
	}
	return taken, rest, nil
}

func blackboardGradebook(rows [][]string, ids []int) (Gradebook, bool) {
	maximums := map[int]string{}
	book := Gradebook{
		Maximum:      func(_ []string, column int) string { return maximums[column] },
		Placeholders: []string{"needs grading", "needs marking", "in progress"},
	}
	// A title is like "Lab 3 [Total Pts: 10 Score] |4411". Only a column of points counts:
	// not a total, whose maximum is "up to 100", and not one of text, letters or percentages.
	for c, title := range rows[0] {
		name, rest, opened := strings.Cut(sheet.Fold(title), "[total pts:")
		inside, id, closed := strings.Cut(rest, "]")
		maximum := strings.TrimSpace(strings.TrimSuffix(inside, "score"))
		if opened && closed && maximum != "" && strings.Trim(maximum, "0123456789.,") == "" {
			book.Columns, maximums[c] = append(book.Columns, Column{Index: c, Name: name, ID: strings.Trim(id, " |")}), maximum
		}
	}
	return book, len(ids) > 0 && len(book.Columns) > 0
}
