package platform

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"hanpan/checker/grade/internal/marks"
)

// Download is one folder of what the instructor gave.
type Download struct {
	Entries []Entry
	// Zone is for times that are given without one.
	Zone *time.Location
	// Bundle returns the name, less any marks of a copy, of a folder or an archive
	// that may be someone's whole work. It returns "" for a file, or for one lesson.
	Bundle func(Entry) string
}

// Entry is a file or a folder, on disk or in an archive.
type Entry interface {
	Name() string
	IsFile() bool
	IsFolder() bool
	// Has reports whether a folder holds the name, even if hidden.
	Has(name string) bool
	// Read returns at most limit bytes of a file.
	Read(limit int64) ([]byte, error)
	// Renamed returns the entry under another name.
	Renamed(name string) Entry
}

// Person is a student as the platform knows them.
type Person struct {
	// ID is unique in the class.
	ID      string
	Name    string
	Aliases []string
	// StudentNumber is set if the platform knows the number that the school gave them.
	StudentNumber string
	// Numbered is set if ID is the platform's own number, which may equal someone else's student number.
	Numbered bool
	// FromRoster is set for a member of a group whose ID is the roster's.
	FromRoster bool
}

// Submission is what one student or group handed in.
type Submission struct {
	// Label is unique in the class, and leads to the submission in the download.
	Label  string
	People []Person
	// Submitted is zero if the platform does not say.
	Submitted time.Time
	// Extension is the deadline that the platform has granted in place of the class's, or zero.
	Extension time.Time
	// Section names the download, if there are several.
	Section string
	// ReturnTo is for the platform's Feedback. It is kept with the results.
	ReturnTo string
	// Late is set if the platform itself says so.
	Late    bool
	Notes   []marks.Note
	Entries []Entry
}

// lazyPattern keeps the compiling of a pattern out of every command's start-up.
func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// byStudent gathers the entries of a flat download.
type byStudent map[string]*Submission

func (b byStudent) get(label string, person Person) *Submission {
	if b[label] == nil {
		b[label] = &Submission{Label: label, People: []Person{person}}
	}
	return b[label]
}

func (b byStudent) all() []*Submission { return slices.Collect(maps.Values(b)) }

// sharedPrefix returns the longest start of all the names that ends in separator.
func sharedPrefix(names []string, separator string) string {
	prefix := names[0]
	for _, name := range names {
		for !strings.HasPrefix(name, prefix) {
			prefix = prefix[:len(prefix)-1]
		}
	}
	return prefix[:strings.LastIndex(prefix, separator)+1]
}
