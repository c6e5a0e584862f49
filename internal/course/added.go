package course

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"hanpan/internal/lang"
	"hanpan/internal/source"
)

// The files among an added lesson's Checks.
const (
	// CallsFile has the calls to try.
	CallsFile = "calls.go"
	// ExpectedFile has their results, where the solution is withheld.
	ExpectedFile = "expected.json"
	// MistakePrefix starts the name of each known mistake that is released with a solution.
	MistakePrefix = "mistake-"
)

// ExtraGame is the chapter of an added lesson that names none.
const ExtraGame = "extra"

// Added is a lesson that is not built in. Without Files, it is the released
// solution of one that is.
type Added struct {
	ID string
	// Files are the text, the hints, the settings and the starter.
	Files []source.File
	// Solution has the visible tests, and the solution if it is at hand.
	Solution []source.File
	// Checks has the calls and what goes with them. A name may have folders in it.
	Checks []source.File
}

func (a Added) digest() string {
	hash := sha256.New()
	fmt.Fprintln(hash, a.ID, len(a.Files), len(a.Solution))
	for _, f := range slices.Concat(a.Files, a.Solution, a.Checks) {
		fmt.Fprintf(hash, "%q %d\n%s", f.Name, len(f.Data), f.Data)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:10])
}

// With returns the course with more lessons and solutions. A lesson replaces
// an added one of its id, but never one that is built in.
func (c *Course) With(added ...Added) *Course {
	all := maps.Clone(c.folders)
	for _, a := range added {
		have, known := all[a.ID]
		switch {
		case a.Files != nil && (!known || have.added != nil):
			all[a.ID] = folders{files: folderOf(a.Files), solution: folderOf(a.Solution), added: &a}
		case a.Files == nil && known && !have.solution.has(IsCode):
			have.solution = folderOf(append(have.solution(everything), folderOf(a.Solution)(IsCode)...))
			have.released = a.Checks
			all[a.ID] = have
		}
	}
	return newCourse(c.Language, all)
}

// Added returns the lessons that are not built in, in order.
func (c *Course) Added() (added []Added) {
	for _, id := range c.ids {
		if a := c.folders[id].added; a != nil {
			added = append(added, *a)
		}
	}
	return added
}

// IsAdded reports whether the lesson is from a folder or a pack, and not built in.
func (l *Lesson) IsAdded() bool { return l.added != nil }

// CheckFiles returns those of an added lesson's Checks that keep accepts.
func (l *Lesson) CheckFiles(keep func(name string) bool) []source.File {
	if l.added == nil {
		return nil
	}
	return folderOf(l.added.Checks)(keep)
}

// ReleasedMistakes returns the source of the known mistakes that came with the solution, named as in their folder.
func (l *Lesson) ReleasedMistakes() (files []source.File) {
	for _, f := range l.released {
		if name, ok := strings.CutPrefix(f.Name, MistakePrefix); ok && IsCode(name) {
			files = append(files, source.File{Name: name, Data: f.Data})
		}
	}
	return files
}

// CheckFile returns one of an added lesson's Checks, or nil.
func (l *Lesson) CheckFile(name string) []byte { return folder(l.CheckFiles).read(name) }

var idPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d\d-[a-z][a-z0-9]*(-[a-z0-9]+)*$`) })

// CheckID returns why the course cannot take another lesson of this id, or nil.
// An added lesson of that very id would be replaced.
func (c *Course) CheckID(id string) error {
	if !idPattern().MatchString(id) || len(id) > 50 {
		return lang.Error("{id:q} is not a lesson's name, which is two digits, a hyphen and small letters from a to z, as in 50-yut", id)
	}
	for _, other := range c.ids {
		if NumberOf(other) == NumberOf(id) && (other != id || c.folders[id].added == nil) {
			return lang.Error("the number of {id} is taken by {other}. Give it a free one, from 50 to 99", id, other)
		}
	}
	return nil
}
