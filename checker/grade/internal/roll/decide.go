package roll

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/coursefile"
	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/suggest"
)

// Decide gives each student their extension and their marks by hand. Unless
// the class is whole, the course file may name students who are not in it.
func (r *Roll) Decide(c *coursefile.Course, whole bool) error {
	for _, name := range slices.Sorted(maps.Keys(c.Deadline.Extensions)) {
		seat, err := r.find(name)
		switch {
		case err != nil:
			return fmt.Errorf("extensions: %w", err)
		case seat != nil && !seat.extension.IsZero():
			return fmt.Errorf("extensions: %s has two; keep one", seat.ID)
		case seat != nil:
			seat.extension = c.Deadline.Extensions[name]
		case whole: // they may be yet to hand in
			r.Notes = append(r.Notes, fmt.Sprintf("the extension for %q matches nobody in this class; the nearest id is %s", name, r.nearest(name)))
		}
	}
	for i, mark := range c.Marks {
		seat, err := r.find(mark.Student)
		if err != nil {
			return fmt.Errorf("mark %d: %w", i+1, err)
		}
		if seat == nil {
			if whole {
				return fmt.Errorf("mark %d: nobody in this class is %q. Did you mean %s? A student who handed nothing in needs --roster", i+1, mark.Student, r.nearest(mark.Student))
			}
			continue
		}
		if _, twice := seat.byHand[mark.Lesson]; twice {
			return fmt.Errorf("mark %d: %s has this mark already; keep one", i+1, seat.ID)
		}
		if seat.byHand == nil {
			seat.byHand = map[string]marks.ByHand{}
		}
		seat.byHand[mark.Lesson] = mark.ByHand
	}
	timed := slices.ContainsFunc(r.Seats, func(s *Seat) bool { return !s.Submitted.IsZero() })
	if whole && !timed && c.Deadline.PercentPerDay > 0 {
		r.Notes = append(r.Notes, "this download gives no times, so percent_per_day took nothing off")
	}
	return nil
}

// find looks for an id, then for any other id, then for a name. It returns nil for nobody.
func (r *Roll) find(name string) (*Seat, error) {
	same := func(text string) bool { return strings.EqualFold(text, name) }
	for _, is := range []func(*Seat) bool{
		func(s *Seat) bool { return s.ID == name },
		func(s *Seat) bool { return same(s.ID) || slices.ContainsFunc(s.Aliases, same) },
		func(s *Seat) bool { return same(s.Name) },
	} {
		found := slices.DeleteFunc(slices.Clone(r.Seats), func(s *Seat) bool { return !is(s) })
		if len(found) > 1 {
			return nil, fmt.Errorf("%q may be %s or %s; give the id", name, found[0].ID, found[1].ID)
		}
		if len(found) == 1 {
			return found[0], nil
		}
	}
	return nil, nil
}

func (r *Roll) nearest(name string) string {
	var ids []string
	for _, seat := range r.Seats {
		ids = append(ids, seat.ID)
	}
	return suggest.Nearest(name, ids)
}
