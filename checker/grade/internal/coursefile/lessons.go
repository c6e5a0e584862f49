package coursefile

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"hanpan/internal/course"
	"hanpan/internal/lessondir"
	"hanpan/internal/pack"
)

// Choice is the lessons that a list names.
type Choice struct {
	// Course has the lessons of the folders and packs in it.
	Course *course.Course
	// IDs are in the course's order.
	IDs  []string
	Dirs []*lessondir.Dir
}

// entryError is about one entry of a list of lessons.
type entryError struct {
	index int
	error
}

// Choose reads a list of lessons: names, ranges such as 1-7, and the paths of
// lesson folders or of packs. A path that is not absolute starts from base.
func Choose(c *course.Course, base string, names []string) (choice Choice, err error) {
	var folders []string
	chosen, isPath := map[string]bool{}, make([]bool, len(names))
	for i, name := range names {
		path := filepath.FromSlash(strings.TrimSpace(name))
		if !filepath.IsAbs(path) {
			path = filepath.Join(base, path)
		}
		if filepath.Ext(path) == ".hanpan" {
			lessons, err := packedLessons(c, path)
			if err != nil {
				return choice, entryError{i, fmt.Errorf("%s: %w", path, err)}
			}
			for _, l := range lessons {
				chosen[l.ID] = chosen[l.ID] || l.Files != nil
			}
			c, isPath[i] = c.With(lessons...), true
		} else if isPath[i] = lessondir.Names(c, name, path); isPath[i] {
			folders = append(folders, path)
		}
	}
	if c, choice.Dirs, err = lessondir.Load(c, folders...); err != nil {
		return choice, err
	}
	for _, dir := range choice.Dirs {
		chosen[dir.ID] = true
	}
	for i, name := range names {
		if isPath[i] {
			continue
		}
		from, to, err := rangeOf(c, name)
		if err != nil {
			return choice, entryError{i, err}
		}
		for _, id := range c.IDs() {
			chosen[id] = chosen[id] || from <= course.NumberOf(id) && course.NumberOf(id) <= to
		}
	}
	choice.Course, choice.IDs = c, slices.DeleteFunc(c.IDs(), func(id string) bool { return !chosen[id] })
	return choice, nil
}

func packedLessons(c *course.Course, path string) ([]course.Added, error) {
	p, err := pack.Read(path)
	if err != nil {
		return nil, err
	}
	if p.Papers != nil || !slices.ContainsFunc(p.Lessons, func(l course.Added) bool { return l.Files != nil }) {
		return nil, fmt.Errorf("it has exam papers or no lesson, and cannot be graded by; name the lesson's folder")
	}
	return p.Lessons, pack.Check(c, p.Lessons)
}

// rangeOf returns the first and the last number that a name or a range stands for.
func rangeOf(c *course.Course, name string) (from, to int, err error) {
	first, last, _ := strings.Cut(strings.TrimSpace(name), "-")
	if _, err := strconv.Atoi(strings.TrimSpace(last)); err != nil {
		first, last = name, name
	}
	var ends [2]int
	for i, end := range []string{first, last} {
		l, err := c.Find(end)
		if err != nil && c.CheckID(name) == nil {
			err = fmt.Errorf("%w. For a lesson of your own, give the path of its folder", err)
		}
		if err != nil {
			return 0, 0, err
		}
		ends[i] = l.Number
	}
	if ends[0] > ends[1] {
		return 0, 0, fmt.Errorf("the range %s runs backwards; write %s-%s", name, last, first)
	}
	return ends[0], ends[1], nil
}

// Entries returns the lessons as a list names them. pathOf gives the path for a folder.
func (s *Settings) Entries(pathOf func(*lessondir.Dir) string) []string {
	entries := s.LessonIDs()
	for _, dir := range s.Dirs {
		entries[slices.Index(s.LessonIDs(), dir.ID)] = filepath.ToSlash(pathOf(dir))
	}
	return entries
}
