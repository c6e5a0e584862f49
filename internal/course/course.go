// Package course reads a course: its lessons' texts, starters and solutions.
package course

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"hanpan/internal/lang"
	"hanpan/internal/suggest"
)

// Course is an ordered set of lessons. It does not change, and is safe for concurrent use.
type Course struct {
	// Language is the tag of the language in which its lessons are read, where they have a translation.
	Language string

	ids     []string
	folders map[string]folders
	// lessons are read when they are first asked for, as most commands need one.
	lessons map[string]func() *Lesson
}

// New returns the course whose lessons are the folders of lessons that hold a
// lesson.toml. solutions has a folder of the same name for each.
func New(lessons, solutions fs.FS) *Course {
	all := map[string]folders{}
	entries, _ := fs.ReadDir(lessons, ".") // what cannot be listed has no lessons
	for _, entry := range entries {
		id := entry.Name()
		if _, err := fs.Stat(lessons, id+"/"+SettingsFile); err == nil {
			all[id] = folders{files: folderIn(lessons, id), solution: folderIn(solutions, id)}
		}
	}
	return newCourse(lang.English, all)
}

// In returns the course in a language.
func (c *Course) In(tag string) *Course {
	if tag == c.Language {
		return c
	}
	return newCourse(tag, c.folders)
}

func newCourse(tag string, all map[string]folders) *Course {
	c := &Course{Language: tag, ids: slices.Sorted(maps.Keys(all)), folders: all, lessons: map[string]func() *Lesson{}}
	slices.SortStableFunc(c.ids, func(a, b string) int { return NumberOf(a) - NumberOf(b) })
	for id := range all {
		c.lessons[id] = sync.OnceValue(func() *Lesson { return c.load(id) })
	}
	return c
}

// IDs returns the lessons' ids in order, without reading the lessons.
func (c *Course) IDs() []string { return slices.Clone(c.ids) }

// Has reports whether there is a lesson with exactly this id.
func (c *Course) Has(id string) bool { return c.lessons[id] != nil }

// ByID returns the lesson with exactly this id, or nil.
func (c *Course) ByID(id string) *Lesson {
	if !c.Has(id) {
		return nil
	}
	return c.lessons[id]()
}

// Numbered returns the lesson that has this number and no letter, or nil.
func (c *Course) Numbered(number int) *Lesson {
	if i := slices.IndexFunc(c.ids, func(id string) bool { return NumberOf(id) == number && !IsLettered(id) }); i >= 0 {
		return c.ByID(c.ids[i])
	}
	return nil
}

// Lessons returns the whole course in order.
func (c *Course) Lessons() []*Lesson {
	var all []*Lesson
	for _, id := range c.ids {
		all = append(all, c.ByID(id))
	}
	return all
}

// Find returns the lesson that a user means by 3, 03, 7b, pairs, 03-pairs or a
// path such as lessons/03-pairs/.
func (c *Course) Find(name string) (*Lesson, error) {
	word := ""
	for _, part := range strings.FieldsFunc(name, func(r rune) bool { return r == '/' || r == '\\' }) {
		if word == "" || !strings.HasSuffix(part, ".go") && !strings.HasSuffix(part, ".md") {
			word = strings.ToLower(strings.TrimSpace(part))
		}
	}
	number := NumberOf(word)
	isNumber := !strings.Contains(word, "-") && number >= 0 || strings.HasPrefix(word, "-") && NumberOf(word[1:]) >= 0
	var spellings []string
	for _, id := range c.ids {
		sameWords := ShortOf(id) == ShortOf(word) && PackageOf(id) == PackageOf(word)
		if sameWords || word == PackageOf(id) || isNumber && ShortOf(word) == ShortOf(id) {
			return c.ByID(id), nil
		}
		spellings = append(spellings, id, PackageOf(id))
	}
	nearest := spellings[slices.Index(spellings, suggest.Nearest(word, spellings))/2*2]
	if isNumber {
		nearest = slices.MinFunc(c.ids, func(a, b string) int {
			return distance(number, NumberOf(a)) - distance(number, NumberOf(b))
		})
	}
	return nil, lang.Error("there is no lesson {name:q}. Did you mean {nearest}? To see them all: hanpan list", name, nearest)
}

func distance(a, b int) int { return max(a-b, b-a) }
