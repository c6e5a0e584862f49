package intake

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"hanpan/internal/charset"
)

// byStudent gathers the entries of a flat download.
type byStudent map[string]*Submission

func (b byStudent) get(label string, person Person) *Submission {
	if b[label] == nil {
		b[label] = &Submission{Label: label, People: []Person{person}}
	}
	return b[label]
}

func (b byStudent) all() []*Submission { return slices.Collect(maps.Values(b)) }

func readCanvas(entries []*node, _ Options) (taken []*Submission, rest []*node, err error) {
	named := regexp.MustCompile(`^(.*?)(_LATE|_late)?_(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$`)
	anonymous := regexp.MustCompile(`^(LATE_)?(anon)_([[:alnum:]]+)_(\d+)_(.+)()$`)
	students, names, attachments := byStudent{}, map[string]string{}, map[string]bool{}
	files := 0
	for _, entry := range entries {
		m := anonymous.FindStringSubmatch(entry.name)
		if m != nil {
			m[1], m[2] = m[2], m[1]
		} else if m = named.FindStringSubmatch(entry.name); m == nil {
			rest = append(rest, entry)
			continue
		}
		name, late, id, attachment, file := m[1], m[2] != "", m[3], m[4], m[5]+m[6]
		if other, seen := names[id]; seen && other != name {
			return nil, entries, nil // the numbers are not ids, as in kim_2026_10_hw.zip
		}
		names[id], attachments[cmp.Or(attachment, file+id)] = name, true
		files++
		s := students.get(name+"_"+id, Person{ID: id, Name: name})
		s.Late = s.Late || late
		s.items = append(s.items, entry.renamed(file))
	}
	// Only the members of a group share an attachment.
	if files < len(rest) || len(students) > 5 && len(attachments) == 1 {
		return nil, entries, nil
	}
	return students.all(), rest, nil
}

func readMoodle(entries []*node, _ Options) (taken []*Submission, rest []*node, err error) {
	pattern := regexp.MustCompile(`^(.*?)_(\d+)_assignsubmission_([a-z]+)(?:_(.*))?$`)
	students := byStudent{}
	for _, entry := range entries {
		m := pattern.FindStringSubmatch(entry.name)
		if m == nil {
			rest = append(rest, entry)
			continue
		}
		s := students.get(m[1]+"_"+m[2], Person{ID: m[2], Name: m[1]})
		s.items = append(s.items, entry.renamed(cmp.Or(m[4], m[3])))
	}
	return students.all(), rest, nil
}

func readBlackboard(entries []*node, options Options) (taken []*Submission, rest []*node, err error) {
	pattern := regexp.MustCompile(`^(.+_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))$`)
	type attempt struct {
		files   []*node
		receipt *node
	}
	attempts := map[string]map[time.Time]*attempt{} // by <title>_<user>
	for _, entry := range entries {
		m := pattern.FindStringSubmatch(entry.name)
		var when time.Time
		if m != nil {
			when, _ = time.ParseInLocation("2006-01-02-15-04-05", m[2], options.Zone)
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
			a.files = append(a.files, entry.renamed(m[3]))
		}
	}
	if len(attempts) == 0 {
		return nil, entries, nil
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
		if receipt := byTime[last].receipt; receipt != nil && receipt.kind == regular {
			data, _ := receipt.read(4096) // without it, the user name stands in
			text, _ := charset.Decode(data)
			if m := signature.FindStringSubmatch(string(text)); m != nil && strings.HasSuffix(label, "_"+m[2]) {
				person = Person{ID: m[2], Name: m[1]}
			}
		}
		s := &Submission{Label: label, People: []Person{person}, Submitted: last, items: byTime[last].files}
		if len(times) > 1 {
			s.notes = []string{fmt.Sprintf("of %d attempts, the last with files counts: %s", len(times), last.Format(time.DateTime))}
		}
		taken = append(taken, s)
	}
	return taken, rest, nil
}
