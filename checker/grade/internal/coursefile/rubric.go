package coursefile

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"hanpan/checker/grade/internal/marks"
)

// rubricEntry is a [[rubric]] as it is written.
type rubricEntry struct {
	ID      word          `toml:"id"`
	Text    string        `toml:"text"`
	Points  *signedAmount `toml:"points"`
	Lessons []word        `toml:"lessons"`
}

type signedAmount struct{ value float64 }

func (a *signedAmount) UnmarshalText(text []byte) error {
	value, err := strconv.ParseFloat(strings.ReplaceAll(string(text), "_", ""), 64)
	if err != nil || math.IsNaN(value) || math.Abs(value) > 1e6 {
		return unstable.NewParserError(text, "%s is not a number of points, such as -0.5 for a deduction or 1 for a bonus", text)
	}
	a.value = value
	return nil
}

func (f *file) resolveRubric(s *Settings) error {
	for i, entry := range f.Rubric {
		fail := func(format string, args ...any) error {
			return fmt.Errorf("rubric item %d (id %q): %w", i+1, entry.ID, fmt.Errorf(format, args...))
		}
		item := marks.RubricItem{ID: marks.Line(string(entry.ID)), Text: marks.Line(entry.Text)}
		switch {
		case item.ID == "" || item.Text == "" || entry.Points == nil:
			return fail("it needs an id, a text, and points: below 0 for a deduction, above 0 for a bonus, or 0")
		case slices.ContainsFunc(s.Rubric, func(other marks.RubricItem) bool { return other.ID == item.ID }):
			return fail("an earlier item has that id; give each its own")
		case math.Abs(entry.Points.value) > s.MaxPoints():
			return fail("%g points is more than the whole assignment's %g; they are points, not a percentage", entry.Points.value, s.MaxPoints())
		case entry.Lessons != nil && len(entry.Lessons) == 0:
			return fail("lessons is empty; name some, or leave it out for all")
		}
		item.Points = marks.Round(entry.Points.value)
		for _, name := range entry.Lessons {
			lesson, err := s.assigned(string(name))
			if err != nil {
				return fail("%w", err)
			}
			item.Lessons = append(item.Lessons, lesson.ID)
		}
		s.Rubric = append(s.Rubric, item)
	}
	return nil
}
