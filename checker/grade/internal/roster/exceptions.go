package roster

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/coursefile"
	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/suggest"
)

// Apply gives each student their extension and their marks by hand. Unless
// the class is whole, the course file may name students who are not in it.
func (c *Class) Apply(settings *coursefile.Settings, whole bool) error {
	for _, name := range slices.Sorted(maps.Keys(settings.Deadline.Extensions)) {
		student, err := c.find(name)
		switch {
		case err != nil:
			return fmt.Errorf("extensions: %w", err)
		case student != nil && !student.extension.IsZero():
			return fmt.Errorf("extensions: %s has two; keep one", student.ID)
		case student != nil:
			student.extension = settings.Deadline.Extensions[name]
		case whole: // they may be yet to hand in
			c.Notes = append(c.Notes, fmt.Sprintf("the extension for %q matches nobody in this class; the nearest id is %s", name, c.nearest(name)))
		}
	}
	for i, mark := range settings.Marks {
		student, err := c.find(mark.Student)
		if err != nil {
			return fmt.Errorf("mark %d: %w", i+1, err)
		}
		if student == nil {
			if whole {
				return fmt.Errorf("mark %d: nobody in this class is %q. Did you mean %s? A student who handed nothing in needs --roster", i+1, mark.Student, c.nearest(mark.Student))
			}
			continue
		}
		if _, twice := student.byHand[mark.Lesson]; twice {
			return fmt.Errorf("mark %d: %s has this mark already; keep one", i+1, student.ID)
		}
		if student.byHand == nil {
			student.byHand = map[string]marks.ByHand{}
		}
		student.byHand[mark.Lesson] = mark.ByHand
	}
	timed := slices.ContainsFunc(c.Students, func(s *Student) bool { return !s.Submitted.IsZero() })
	if whole && !timed && settings.Deadline.PercentPerDay > 0 {
		c.Notes = append(c.Notes, "neither the download nor a sheet gives times, so percent_per_day took nothing off")
	}
	return nil
}

// find looks for an id, then for any other id, then for a name. It returns nil for nobody.
func (c *Class) find(name string) (*Student, error) {
	same := func(text string) bool { return strings.EqualFold(text, name) }
	for _, is := range []func(*Student) bool{
		func(s *Student) bool { return s.ID == name },
		func(s *Student) bool { return same(s.ID) || slices.ContainsFunc(s.Aliases, same) },
		func(s *Student) bool { return same(cmp.Or(s.nameInDownload, s.Name)) },
		func(s *Student) bool { return same(s.Name) },
	} {
		found := slices.DeleteFunc(slices.Clone(c.Students), func(s *Student) bool { return !is(s) })
		if len(found) > 1 {
			return nil, fmt.Errorf("%q may be %s or %s; give the id", name, found[0].ID, found[1].ID)
		}
		if len(found) == 1 {
			return found[0], nil
		}
	}
	return nil, nil
}

func (c *Class) nearest(name string) string {
	var ids []string
	for _, student := range c.Students {
		ids = append(ids, student.ID)
	}
	return suggest.Nearest(name, ids)
}
