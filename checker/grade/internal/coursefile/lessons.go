package coursefile

import (
	"fmt"
	"path/filepath"
	"slices"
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
		ids, err := lessonsNamed(c, name)
		if err != nil {
			return choice, entryError{i, err}
		}
		for _, id := range ids {
			chosen[id] = true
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

// lessonsNamed returns the lessons that a name or a range stands for. A range
// covers plain numbers only, so that an assignment keeps its maximum when the
// course gains a lesson. A lettered lesson at either end of it is named, and so counts.
func lessonsNamed(c *course.Course, name string) ([]string, error) {
	first, last, err := endsOf(c, name)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(between(first, last), func(id string) bool {
		return course.IsLettered(id) && id != first.ID && id != last.ID
	}), nil
}

func between(first, last *course.Lesson) []string {
	ids := first.Course.IDs()
	return ids[slices.Index(ids, first.ID) : slices.Index(ids, last.ID)+1]
}

func endsOf(c *course.Course, name string) (first, last *course.Lesson, err error) {
	from, to, _ := strings.Cut(strings.TrimSpace(name), "-")
	if course.NumberOf(strings.ToLower(strings.TrimSpace(to))) < 0 {
		from, to = name, name
	}
	if first, err = c.Find(from); err == nil {
		last, err = c.Find(to)
	}
	switch {
	case err != nil && c.CheckID(name) == nil:
		return nil, nil, fmt.Errorf("%w. For a lesson of your own, give the path of its folder", err)
	case err != nil:
		return nil, nil, err
	case first.Follows(last.ID):
		return nil, nil, fmt.Errorf("the range %s runs backwards; write %s-%s", name, to, from)
	}
	return first, last, nil
}

// WithLettered returns a list of lessons with the lettered ones that lie within its ranges named too.
func WithLettered(c *course.Course, names []string) []string {
	all := slices.Clone(names)
	for _, name := range names {
		if first, last, err := endsOf(c, name); err == nil {
			all = append(all, slices.DeleteFunc(between(first, last), func(id string) bool { return !course.IsLettered(id) })...)
		}
	}
	return all
}

// Entries returns the lessons as a list names them. pathOf gives the path for a folder.
func (s *Settings) Entries(pathOf func(*lessondir.Dir) string) []string {
	entries := s.LessonIDs()
	for _, dir := range s.Dirs {
		entries[slices.Index(s.LessonIDs(), dir.ID)] = filepath.ToSlash(pathOf(dir))
	}
	return entries
}
