package drill

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// Reason is why a drill is set. Review takes them in this order.
type Reason int

// It was got wrong; a check has named a fault on its idea; its time has come again; it is new; none of these.
const (
	WasWrong Reason = iota
	FaultNamed
	Due
	Untried
	NotDue
)

// Choice is a drill that is set.
type Choice struct {
	Drill
	Reason Reason
}

// idea is one of a lesson's.
type idea struct{ lesson, name string }

// faults returns when a check last named a fault on each idea.
func (r Record) faults(drills []Drill) map[idea]time.Time {
	latest, listed := map[idea]time.Time{}, map[string]bool{}
	note := func(d Drill, at time.Time) {
		if i := (idea{d.Lesson, d.Idea}); at.After(latest[i]) {
			latest[i] = at
		}
	}
	for _, d := range drills {
		for _, id := range d.Causes {
			note(d, r.Causes[id])
		}
		for _, id := range d.Mistakes {
			note(d, r.Mistakes[d.Lesson+"/"+id])
			listed[d.Lesson+"/"+id] = true
		}
	}
	for id, at := range r.Mistakes {
		for _, d := range drills {
			if !listed[id] && strings.HasPrefix(id, d.Lesson+"/") {
				note(d, at)
			}
		}
	}
	return latest
}

// Choices returns the drills as they are, each with its reason.
func (r Record) Choices(drills []Drill, now time.Time) (choices []Choice) {
	faults := r.faults(drills)
	for _, d := range drills {
		h, tried := r.Drills[d.ID()]
		reason := NotDue
		switch {
		case tried && h.Streak < 1:
			reason = WasWrong
		case faults[idea{d.Lesson, d.Idea}].After(h.Last):
			reason = FaultNamed
		case !tried:
			reason = Untried
		case !now.Before(h.Due()):
			reason = Due
		}
		choices = append(choices, Choice{d, reason})
	}
	return choices
}

// Review returns the drills that are worth doing now, the most pressing first.
// Of those with one reason the longest due goes first, and new ones come from each lesson in turn.
func (r Record) Review(drills []Drill, now time.Time) []Choice {
	type group struct {
		lesson string
		reason Reason
	}
	choices := slices.DeleteFunc(r.Choices(drills, now), func(c Choice) bool { return c.Reason == NotDue })
	seen, turn := map[group]int{}, map[string]int{}
	for _, c := range choices {
		turn[c.ID()] = seen[group{c.Lesson, c.Reason}]
		seen[group{c.Lesson, c.Reason}]++
	}
	slices.SortStableFunc(choices, func(a, b Choice) int {
		return cmp.Or(cmp.Compare(a.Reason, b.Reason), r.Drills[a.ID()].Due().Compare(r.Drills[b.ID()].Due()), turn[a.ID()]-turn[b.ID()])
	})
	return choices
}
