package intake

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"hanpan/internal/charset"
)

// lazyPattern keeps the compiling of a pattern out of every command's start-up.
func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

var (
	moodleName     = lazyPattern(`^(.*?)_(\d+)_assignsubmission_([a-z]+)(?:_(.*))?$`)
	blackboardName = lazyPattern(`^(.+_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))$`)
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

func readMoodle(entries []*node, _ Options) (taken []*Submission, rest []*node, err error) {
	students := byStudent{}
	for _, entry := range entries {
		m := moodleName().FindStringSubmatch(entry.name)
		if m == nil {
			rest = append(rest, entry)
			continue
		}
		s := students.get(m[1]+"_"+m[2], Person{ID: m[2], Name: m[1], Numbered: true})
		s.items = append(s.items, entry.renamed(cmp.Or(m[4], m[3])))
	}
	return students.all(), rest, nil
}

func readBlackboard(entries []*node, options Options) (taken []*Submission, rest []*node, err error) {
	type attempt struct {
		files   []*node
		receipt *node
	}
	attempts := map[string]map[time.Time]*attempt{} // by <title>_<user>
	for _, entry := range entries {
		m := blackboardName().FindStringSubmatch(entry.name)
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
