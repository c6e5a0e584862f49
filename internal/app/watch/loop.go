package watch

import (
	"bytes"
	"context"
	"maps"
	"slices"
	"time"

	"hanpan/checker"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/source"
)

// halfSavedPause is how long an editor gets to fill a file that it has emptied or moved away.
const halfSavedPause = 200 * time.Millisecond

// session is the state of the loop's goroutine.
type session struct {
	*Watcher
	state State
	saves *saves
	// work is what the latest check was started with.
	work checker.Work
	// updates carries changes to the state from the check that is running, which cancel stops.
	updates chan func()
	cancel  context.CancelFunc
	// halfSaved is when the files first looked as if a save were under way.
	halfSaved time.Time
}

func (w *Watcher) loop(ctx context.Context, l *course.Lesson) {
	defer close(w.states)
	s := &session{Watcher: w, saves: newSaves(!w.options.NoEvents), cancel: func() {}}
	defer s.saves.close()
	s.turnTo(ctx, l)
	for {
		select {
		case <-ctx.Done():
			return
		case l := <-w.lessons:
			s.turnTo(ctx, l)
		case event := <-s.saves.events():
			s.saves.heard(event)
		case <-s.saves.errors(): // the next look finds what was missed
		case <-s.saves.timer.C:
			s.saves.looked(s.look(ctx))
		case apply := <-s.updates:
			apply()
			s.publish()
		}
	}
}

func (s *session) publish() { replace(s.states, s.state) }

func (s *session) turnTo(ctx context.Context, l *course.Lesson) {
	if l != s.state.Lesson {
		s.state = State{Lesson: l, Verdicts: s.state.Verdicts}
	}
	s.saves.follow(s.workspace.Dir(l.ID))
	work, err := s.workspace.Work(l.ID)
	s.start(ctx, work, err)
}

// look starts a check if the files have changed. It compares their content,
// since some drives give times only to the second.
func (s *session) look(ctx context.Context) (changed bool) {
	work, err := s.workspace.Work(s.state.Lesson.ID)
	if sameWork(work, s.work) {
		s.halfSaved = time.Time{}
		return false
	}
	if id := s.state.Lesson.ID; lostAFile(s.work[id], work[id]) {
		if s.halfSaved.IsZero() {
			s.halfSaved = time.Now()
		}
		if time.Since(s.halfSaved) < halfSavedPause {
			s.saves.lookAgain(halfSavedPause)
			return false
		}
	}
	s.start(ctx, work, err)
	return true
}

func sameWork(a, b checker.Work) bool {
	return maps.EqualFunc(a, b, func(a, b []source.File) bool {
		return slices.EqualFunc(a, b, func(a, b source.File) bool { return a.Name == b.Name && bytes.Equal(a.Data, b.Data) })
	})
}

func lostAFile(before, after []source.File) bool {
	return slices.ContainsFunc(before, func(old source.File) bool {
		return len(old.Data) > 0 && !slices.ContainsFunc(after, func(f source.File) bool { return f.Name == old.Name && len(f.Data) > 0 })
	})
}

// start cancels the check that is running, and starts one of work, unless that could not be read.
func (s *session) start(ctx context.Context, work checker.Work, readErr error) {
	defer s.publish()
	s.cancel()
	s.work, s.halfSaved, s.updates = work, time.Time{}, nil
	s.state.Checking, s.state.Advice, s.state.Notice = true, nil, ""
	if readErr != nil {
		s.conclude(nil, readErr)
		return
	}
	checkCtx, cancel := context.WithCancel(ctx)
	updates, id := make(chan func()), s.state.Lesson.ID
	s.updates, s.cancel = updates, cancel
	tell := func(apply func()) {
		select {
		case updates <- apply:
		case <-checkCtx.Done():
		}
	}
	s.running.Go(func() {
		// A save must not interrupt the slow first preparation of Go.
		c, err := s.open(ctx, func(text string) { tell(func() { s.state.Notice = text }) })
		var results []checker.LessonResult
		if err == nil {
			results, err = s.workspace.Check(work, []string{id}, func(work checker.Work, ids []string) ([]checker.LessonResult, error) {
				return c.Check(checkCtx, work, ids, s.seed)
			})
		}
		tell(func() {
			// A save that has not been noticed yet makes the verdict worthless.
			if !s.look(ctx) {
				s.conclude(results, err)
			}
		})
		if err == nil && results[0].Status == checker.LessonPass {
			advice := c.Advise(checkCtx, work, id)
			tell(func() { s.state.Advice = advice })
		} else if err == nil {
			explained := results[0]
			explained.Tasks = slices.Clone(explained.Tasks) // the screen has the others
			c.FindCauses(checkCtx, work, []checker.LessonResult{explained}, s.seed, checker.SearchEdits)
			tell(func() { s.state.Result = &explained })
			s.workspace.NoteFaults([]checker.LessonResult{explained})
		}
	})
}

func (s *session) conclude(results []checker.LessonResult, err error) {
	s.state.Checking, s.state.Notice, s.state.Result, s.state.Err = false, "", nil, err
	s.state.Verdicts++
	if err != nil {
		return
	}
	s.state.Result = &results[0]
	s.publish() // the verdict does not wait for the disk
	if err := s.workspace.Remember(s.work, results); err != nil {
		s.state.Notice = lang.Text("Note: {err}.", err)
	}
}
