package coursefile

import (
	"errors"
	"fmt"
	"time"

	"hanpan/checker/grade/internal/marks"
)

// Deadline is the policy on late work. The zero value penalises nothing.
type Deadline struct {
	At            time.Time
	Grace         time.Duration
	PercentPerDay float64
	MaxPercent    float64
	// MarkedLatePercent is for a platform that says "late" and gives no time.
	MarkedLatePercent float64
	// Extensions holds other deadlines, by student.
	Extensions map[string]time.Time
}

// Late returns how late a submission is, or nil. The extension and the time of
// submission are zero if there is none.
func (d Deadline) Late(submitted, extension time.Time, markedLate bool) *marks.Late {
	if submitted.IsZero() || d.At.IsZero() && extension.IsZero() {
		if markedLate && extension.IsZero() {
			return &marks.Late{Percent: d.MarkedLatePercent}
		}
		return nil
	}
	due := d.At
	if !extension.IsZero() {
		due = extension
	}
	over := submitted.Sub(due) - d.Grace
	if over <= 0 {
		return nil
	}
	days := int((over-1)/(24*time.Hour)) + 1
	return &marks.Late{Days: days, Percent: min(marks.Round(float64(days)*d.PercentPerDay), d.MaxPercent)}
}

func (f *file) resolveDeadline(s *Settings) (err error) {
	d := f.Deadline
	s.Deadline = Deadline{
		Grace:             time.Duration(d.GraceMinutes.value * float64(time.Minute)),
		PercentPerDay:     d.PercentPerDay.value,
		MaxPercent:        100,
		MarkedLatePercent: d.MarkedLatePercent.value,
		Extensions:        map[string]time.Time{},
	}
	if d.MaxPercent != nil {
		s.Deadline.MaxPercent = d.MaxPercent.value
	}
	if d.At != nil {
		if s.Deadline.At, err = timeOf(d.At); err != nil {
			return fmt.Errorf("deadline: at = %w", err)
		}
	}
	for student, until := range f.Extensions {
		if s.Deadline.Extensions[student], err = timeOf(until); err != nil {
			return fmt.Errorf("extensions: %q = %w", student, err)
		}
	}
	switch {
	case max(s.Deadline.PercentPerDay, s.Deadline.MaxPercent, s.Deadline.MarkedLatePercent) > 100:
		return errors.New("deadline: a percentage is above 100")
	case d.At == nil && d.PercentPerDay.value > 0:
		return errors.New("deadline: percent_per_day needs a time, as in at = 2026-10-03T23:59:59+09:00")
	}
	return nil
}
