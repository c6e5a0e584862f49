// Package course reads the lessons that are embedded in the program.
package course

import (
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"

	"hanpan/internal/suggest"
	"hanpan/lessons"
)

// IDs returns the lessons' ids in order, without reading the lessons.
var IDs = sync.OnceValue(func() []string {
	entries, _ := fs.ReadDir(lessons.Files, ".") // the root of an embed.FS always reads
	var ids []string
	for _, entry := range entries {
		if _, err := fs.Stat(lessons.Files, entry.Name()+"/"+settingsFile); err == nil {
			ids = append(ids, entry.Name())
		}
	}
	slices.SortStableFunc(ids, func(a, b string) int { return NumberOf(a) - NumberOf(b) })
	return ids
})

var loaded sync.Map // id to *Lesson

// ByID returns the lesson with exactly this id, or nil.
func ByID(id string) *Lesson {
	if l, ok := loaded.Load(id); ok {
		return l.(*Lesson)
	}
	if !slices.Contains(IDs(), id) {
		return nil
	}
	l, _ := loaded.LoadOrStore(id, load(id))
	return l.(*Lesson)
}

// Lessons returns the whole course in order.
func Lessons() []*Lesson {
	var all []*Lesson
	for _, id := range IDs() {
		all = append(all, ByID(id))
	}
	return all
}

// Find returns the lesson that a user means by 3, 03, pairs, 03-pairs or a
// path such as lessons/03-pairs/.
func Find(name string) (*Lesson, error) {
	word := ""
	for _, part := range strings.FieldsFunc(name, func(r rune) bool { return r == '/' || r == '\\' }) {
		if word == "" || !strings.HasSuffix(part, ".go") && !strings.HasSuffix(part, ".md") {
			word = strings.ToLower(strings.TrimSpace(part))
		}
	}
	number, err := strconv.Atoi(word)
	isNumber := err == nil
	var spellings []string
	for _, id := range IDs() {
		sameWords := NumberOf(id) == NumberOf(word) && PackageOf(id) == PackageOf(word)
		if sameWords || word == PackageOf(id) || isNumber && number == NumberOf(id) {
			return ByID(id), nil
		}
		spellings = append(spellings, id, PackageOf(id))
	}
	nearest := spellings[slices.Index(spellings, suggest.Nearest(word, spellings))/2*2]
	if isNumber {
		nearest = slices.MinFunc(IDs(), func(a, b string) int {
			return distance(number, NumberOf(a)) - distance(number, NumberOf(b))
		})
	}
	return nil, fmt.Errorf("there is no lesson %q. Did you mean %s? To see them all: hanpan list", name, nearest)
}

func distance(a, b int) int { return max(a-b, b-a) }

// NumberOf returns the 3 of 03-pairs, or -1 if id does not start with a number.
func NumberOf(id string) int {
	digits, _, _ := strings.Cut(id, "-")
	number, err := strconv.Atoi(digits)
	if err != nil {
		return -1
	}
	return number
}

// PackageOf returns the pairs of 03-pairs.
func PackageOf(id string) string {
	_, name, _ := strings.Cut(id, "-")
	return name
}
