package term

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"hanpan/checker/grade/internal/marks"
)

// state is what became of a student's assignment. The sheets show it where there is no mark.
type state string

const (
	graded   state = "graded"
	missing  state = "missing"
	excused  state = "excused"
	ungraded state = "ungraded"
)

// cell is one student's part in one assignment.
type cell struct {
	state state
	// record is nil if no folder of the assignment lists the student.
	record *record
	// points are the assignment's own, and share is them over its maximum.
	points, share float64
	// counts is set if the cell is in the total and in its maximum.
	counts, dropped bool
	// why holds whole sentences.
	why []string
}

func (t *term) addUp() {
	for _, p := range t.people {
		for _, a := range t.assignments {
			p.cells = append(p.cells, t.cellOf(p, a))
		}
		t.dropLowest(p)
		for i, c := range p.cells {
			if weight := t.assignments[i].weight; c.counts {
				p.total, p.maxTotal = p.total+weight*c.share, p.maxTotal+weight
			}
		}
	}
}

func (t *term) cellOf(p *person, a *assignment) cell {
	c := markOf(p, a)
	reason, isExcused := p.excuses[a]
	switch {
	case isExcused:
		if c.state == graded {
			c.why = append(c.why, fmt.Sprintf("Its mark was %s.", marks.Number(c.points)))
		}
		c.state, c.points, c.share = excused, 0, 0
		c.why = append([]string{"It is excused, and left out.", reason}, c.why...)
	case c.state == ungraded && t.settings.UngradedAsZero:
		c.counts, c.why = true, append([]string{"It has no mark, and counts as 0 by the settings."}, c.why...)
	case c.state == ungraded:
		c.why = append([]string{"It has no mark, and is left out until it has."}, c.why...)
	case c.state == missing && c.record == nil:
		c.counts, c.why = true, []string{"This assignment does not list them, so it is missing, and worth 0."}
	case c.state == missing:
		c.counts, c.why = true, []string{"Nothing was handed in, so it is worth 0."}
	default:
		c.counts = true
	}
	return c
}

// markOf returns what an assignment's folders say of a student.
func markOf(p *person, a *assignment) cell {
	c := cell{state: missing}
	var works []*record
	for _, r := range p.records {
		if slices.Contains(a.folders, r.folder) {
			if c.record = r; r.hasWork() {
				works = append(works, r)
			}
		}
	}
	if c.record == nil {
		return c
	}
	if len(works) > 0 {
		c.record = works[0]
	}
	for _, note := range c.record.Notes {
		if note.Kind != marks.NoteRepair && note.Kind != marks.NoteNoSubmission {
			c.why = append(c.why, note.Text)
		}
	}
	if c.record.confirmed {
		c.why = append(c.why, "The settings say that this is theirs.")
	}
	if late := c.record.Late; late != nil && late.Penalty > 0 && c.record.ByHand == nil {
		c.why = append(c.why, fmt.Sprintf("Lateness took %s off the mark.", marks.Number(late.Penalty)))
	}
	if slices.ContainsFunc(c.record.Lessons, func(l marks.Lesson) bool { return l.Review != nil }) {
		c.why = append(c.why, "It was reviewed; the assignment's report shows how.")
	}
	var found []string
	for _, r := range works {
		found = append(found, r.handle()+": "+markText(r.Student))
	}
	switch {
	case slices.ContainsFunc(works, func(r *record) bool { return markText(r.Student) != markText(c.record.Student) }):
		c.state, c.why = ungraded, []string{fmt.Sprintf("There are several submissions, and only you can say which counts: %s. Remove the others, and grade again.", strings.Join(found, "; "))}
	case c.record.Points != nil:
		if c.state, c.points = graded, *c.record.Points; a.maxPoints() > 0 {
			c.share = c.points / a.maxPoints()
		}
	case len(works) > 0 || c.record.mayHaveWork():
		c.state = ungraded
	}
	return c
}

func markText(s marks.Student) string {
	if s.Points == nil {
		return string(s.Status)
	}
	return marks.Number(*s.Points)
}

// mayHaveWork reports whether grade found work that may be this missing student's, and it is still nobody's.
func (r *record) mayHaveWork() bool {
	return r.person.doubtful && slices.ContainsFunc(r.Notes, func(n marks.Note) bool { return n.Kind == marks.NoteUnmatched })
}

// dropLowest leaves out the lowest percentages: of two that are equal, the heavier, and then the earlier. One always stays.
func (t *term) dropLowest(p *person) {
	var counted, candidates []int
	for i, a := range t.assignments {
		if p.cells[i].counts && a.weight > 0 {
			if counted = append(counted, i); !a.neverDrop {
				candidates = append(candidates, i)
			}
		}
	}
	slices.SortStableFunc(candidates, func(i, j int) int {
		const grain = 1e9 // 0.3/3 and 1/10 are equal
		return cmp.Or(cmp.Compare(math.Round(grain*p.cells[i].share), math.Round(grain*p.cells[j].share)), cmp.Compare(t.assignments[j].weight, t.assignments[i].weight))
	})
	for _, i := range candidates[:max(0, min(t.settings.DropLowest, len(candidates), len(counted)-1))] {
		c := &p.cells[i]
		if t.raisesPercent(p, c.share) {
			c.why = append([]string{"It is not dropped, as that would lower their percentage."}, c.why...)
			continue
		}
		c.counts, c.dropped, c.why = false, true, append([]string{"It is dropped, as their lowest."}, c.why...)
	}
}

// raisesPercent reports whether a share is above that of all that counts, as it can be beside a poor exam.
func (t *term) raisesPercent(p *person, share float64) bool {
	lead := 0.0
	for i, c := range p.cells {
		if c.counts {
			lead += t.assignments[i].weight * (share - c.share)
		}
	}
	return lead > 1e-6
}

// percent is false for a student of whose work nothing counts.
func (p *person) percent() (percent float64, ok bool) {
	if p.maxTotal == 0 {
		return 0, false
	}
	return 100 * p.total / p.maxTotal, true
}

// isUnsettled reports whether the total waits on a mark, on reviewers, or on who is who.
func (p *person) isUnsettled() bool {
	return p.left == nil && (p.doubtful || slices.ContainsFunc(p.cells, func(c cell) bool { return c.awaitsMark() || c.isDisputed() }))
}

func (c cell) awaitsMark() bool { return c.state == ungraded && !c.counts && !c.dropped }

// isDisputed reports whether reviewers disagree on the work.
func (c cell) isDisputed() bool { return c.state == graded && hasConflict(c.record.Student) }

// standing says in a word or two why a total is not an ordinary one.
func (p *person) standing() string {
	switch {
	case p.left != nil:
		return "left"
	case p.isUnsettled():
		return "not final"
	}
	return ""
}

// source says where a cell's mark is to be found.
func (c cell) source() string {
	if c.record == nil {
		return ""
	}
	return c.record.handle()
}

// exactly shows a part of a total, with enough decimals for the parts to add up.
func exactly(points float64) string {
	return strconv.FormatFloat(math.Round(points*1e4)/1e4, 'f', -1, 64)
}

// rules says how every total was made.
func (t *term) rules() []string {
	rules := []string{
		"Each mark is scaled to its assignment's weight. The total is the sum of those that count, and its maximum is the sum of their weights.",
		"Missing work counts as 0. Excused work is left out of the total and its maximum.",
		"Work that could not be graded is left out, and that total is not final.",
	}
	if t.settings.UngradedAsZero {
		rules[2] = "Work that could not be graded counts as 0."
	}
	if n := t.settings.DropLowest; n > 0 {
		rules = append(rules, fmt.Sprintf("Of each student's marks, the %d with the lowest percentage are dropped. Of two that are equal, the heavier goes.", n))
		if n == 1 {
			rules[3] = "Each student's mark with the lowest percentage is dropped. Of two that are equal, the heavier goes."
		}
		if slices.ContainsFunc(t.assignments, func(a *assignment) bool { return a.neverDrop }) {
			rules = append(rules, "A mark stays if dropping it would lower the student's percentage.")
		}
	}
	if t.settings.path != "" {
		rules = append(rules, fmt.Sprintf("The settings are from %s.", t.settings.path))
	}
	return rules
}
