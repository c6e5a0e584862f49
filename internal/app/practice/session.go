// Package practice takes a student through some drills. It reads no keys and
// draws nothing: the command line and the launcher both show its text.
package practice

import (
	"cmp"
	"slices"
	"time"

	"hanpan/internal/course"
	"hanpan/internal/drill"
	"hanpan/internal/lang"
	"hanpan/internal/result"
	"hanpan/internal/workspace"
)

// reviewSize is how many drills one review takes, so that it lasts about ten minutes.
const reviewSize = 8

// Session is one round of drills.
type Session struct {
	// Notice tells of a record that could not be read or saved.
	Notice string

	workspace *workspace.Workspace
	now       func() time.Time
	choices   []drill.Choice
	at        int
	// recorded is set once the present drill has had its first answer, which is the one that counts.
	recorded bool
	// answered and right count first answers, and left what a review had no room for.
	answered, right, left int
	// nothing says why there are no drills.
	nothing string
}

// Start sets a lesson's drills, or with nil a review. A lesson's need no workspace.
func Start(w *workspace.Workspace, l *course.Lesson, now func() time.Time) (*Session, error) {
	s := &Session{workspace: w, now: now}
	var record drill.Record
	if w != nil {
		var err error
		if record, err = w.Practice(); err != nil {
			s.Notice = lang.Text("Note: {err}.", err)
		}
	}
	if l != nil {
		drills, err := drill.Of(l)
		s.choices = record.Choices(drills, now())
		// After a break, the drills that were right just now need not be done again first.
		slices.SortStableFunc(s.choices, func(a, b drill.Choice) int {
			return cmp.Compare(max(a.Reason, drill.Untried), max(b.Reason, drill.Untried))
		})
		s.nothing = lang.Text("{id} has no drills. To review earlier lessons: hanpan practice", l.ID)
		return s, err
	}
	drills, err := reviewed(w, record)
	all := record.Review(drills, now())
	s.choices = all[:min(len(all), reviewSize)]
	s.left = len(all) - len(s.choices)
	s.nothing = lang.Text("Nothing is due for review. Drills that you got right come back after some days, and each new lesson brings more.")
	return s, err
}

// reviewed returns the drills of the lessons that the student has reached: of those passed, the latest first,
// and then of the others. Of a lesson ahead, it has only those that they have chosen to answer.
func reviewed(w *workspace.Workspace, record drill.Record) (all []drill.Drill, err error) {
	current, _ := w.Current()
	for _, s := range w.Standings() {
		drills, err := drill.Of(s.Lesson)
		switch {
		case err != nil:
			return nil, err
		case s.Status == result.LessonPass:
			all = append(drills, all...)
		case s.Status == result.LessonFail || !s.Lesson.Follows(current.ID):
			all = append(all, drills...)
		default:
			all = append(all, slices.DeleteFunc(drills, func(d drill.Drill) bool { return record.Drills[d.ID()].Last.IsZero() })...)
		}
	}
	return all, nil
}

// Done reports whether no drill is left.
func (s *Session) Done() bool { return s.at == len(s.choices) }

// Drill returns the present one. The session must not be Done.
func (s *Session) Drill() drill.Drill { return s.choices[s.at].Drill }

// Next goes on to the next drill.
func (s *Session) Next() { s.at, s.recorded = s.at+1, false }

// Record saves how the present drill went, if this is its first answer.
func (s *Session) Record(right bool) {
	if s.recorded {
		return
	}
	s.recorded = true
	s.answered++
	if right {
		s.right++
	}
	if s.workspace == nil {
		return
	}
	if err := s.workspace.RecordAnswer(s.Drill(), right, s.now()); err != nil {
		s.Notice = lang.Text("Note: {err}.", err)
	}
}

// Title names the present drill.
func (s *Session) Title() string {
	d := s.Drill()
	return lang.Text("Drill {number} of {total}: {idea} (lesson {lesson})", s.at+1, len(s.choices), lang.Message(d.Idea), course.ShortOf(d.Lesson))
}

// Reason says why the present drill has come up, if that is worth saying.
func (s *Session) Reason() string {
	return map[drill.Reason]lang.Message{
		drill.WasWrong:   "You missed this one last time.",
		drill.FaultNamed: "A check found a slip in your own code for this lesson.",
	}[s.choices[s.at].Reason].String()
}

// Summary closes the session, whether or not it is Done.
func (s *Session) Summary() string {
	switch {
	case len(s.choices) == 0:
		return s.nothing
	case s.answered == 0:
		return lang.Text("No drill was answered. Come back at any time.")
	}
	text := lang.Text("Right at the first try: {right} of {answered}.", s.right, s.answered)
	if s.right < s.answered && s.workspace != nil {
		text += " " + lang.Text("What you missed comes first in your next review.")
	}
	if s.left > 0 && s.Done() {
		text += " " + lang.Text("Drills still waiting for review: {number}.", s.left)
	}
	return text
}
