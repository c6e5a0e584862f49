package drill

import (
	"time"

	"hanpan/internal/result"
)

// Record is what a workspace remembers for review.
type Record struct {
	Version int `json:"version"`
	// Drills holds those that have been answered, by ID.
	Drills map[string]History `json:"drills"`
	// Causes holds when a check last named each, by its id. Mistakes does so by the lesson's id, a slash and its own.
	Causes   map[string]time.Time `json:"causes,omitempty"`
	Mistakes map[string]time.Time `json:"mistakes,omitempty"`
}

// History is how one drill has gone.
type History struct {
	// Streak counts the times in a row that it was right when due. It is 0 after a wrong answer.
	Streak int       `json:"streak"`
	Last   time.Time `json:"last"`
}

// Due returns when the drill should come back.
func (h History) Due() time.Time {
	if h.Streak < 1 {
		return h.Last
	}
	days := []time.Duration{1, 3, 7, 21, 60}
	// Some hours early, so that practice a little earlier in the evening still finds it.
	return h.Last.Add((days[min(h.Streak, len(days))-1]*24 - 6) * time.Hour)
}

// Answer records an answer. A right one ahead of time makes the next wait no longer.
func (r *Record) Answer(d Drill, right bool, now time.Time) {
	h := r.Drills[d.ID()]
	if !right {
		h.Streak = 0
	} else if h.Streak < 1 || !now.Before(h.Due()) {
		h.Streak = max(h.Streak, 0) + 1
	}
	h.Last = now
	set(&r.Drills, d.ID(), h)
}

// Note records the mistakes and causes that results name, and reports whether there were any.
func (r *Record) Note(results []result.LessonResult, now time.Time) (found bool) {
	for _, lesson := range results {
		for _, task := range lesson.Tasks {
			if task.Mistake != nil {
				set(&r.Mistakes, lesson.ID+"/"+task.Mistake.ID, now)
				found = true
			}
			for _, cause := range task.Causes() {
				set(&r.Causes, cause.ID, now)
				found = true
			}
		}
	}
	return found
}

func set[T any](m *map[string]T, key string, value T) {
	if *m == nil {
		*m = map[string]T{}
	}
	(*m)[key] = value
}
