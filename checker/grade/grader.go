package grade

import (
	"context"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"

	"hanpan/checker"
	"hanpan/checker/grade/internal/coursefile"
	"hanpan/checker/grade/internal/intake"
	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/source"
)

// checkFunc runs the hidden tests. An error is the checker's own fault.
type checkFunc func(ctx context.Context, work checker.Work, ids []string, seed uint64) ([]checker.LessonResult, error)

func checkWithCauses(c *checker.Checker) checkFunc {
	return func(ctx context.Context, work checker.Work, ids []string, seed uint64) ([]checker.LessonResult, error) {
		results, err := c.Check(ctx, work, ids, seed)
		c.FindCauses(ctx, work, results, seed, checker.SearchHabits)
		return results, err
	}
}

// grader grades one submission at a time, checking only the lessons that have
// changed since its record was made. It is safe for concurrent use.
type grader struct {
	check checkFunc
	// fingerprint changes whenever check may give other results.
	fingerprint string
	course      *course.Course
	settings    *coursefile.Settings
	seed        uint64
	store       marks.Store

	// copies lets a lesson that several students hand in, such as a starter, be checked once.
	copies *copies

	papers  []*paper
	checker *checker.Checker
}

// outcome is what became of a submission.
type outcome struct {
	Status marks.Status
	Notes  []marks.Note
	// Lessons follows the course file's, and has no checks.
	Lessons []checker.LessonResult
	// Reused is set if the record had every result.
	Reused bool
}

// mark grades a submission and saves its record. An error stops the whole run:
// it was cancelled, or nothing can be saved.
func (g *grader) mark(ctx context.Context, s *intake.Submission) (outcome, error) {
	work, notes, err := s.Read()
	if err == nil {
		var papers []marks.Note
		g, papers, err = g.forSubmission(s)
		notes = append(notes, papers...)
	}
	if err != nil {
		return outcome{Status: marks.Unreadable, Notes: append(notes, marks.NewNote(marks.NoteNotGraded, "not graded: {reason}", err))}, nil
	}
	old, _ := g.store.Load(s.Label) // without one, everything is checked
	now, keys := marks.Record{}, g.keys(work)
	classmates := g.copies.visit(g.store, work, g.course)
	defer classmates.release()
	var stale []string
	changed := len(old) != len(g.settings.Lessons)
	for _, assigned := range g.settings.Lessons {
		id := assigned.ID
		lesson := marks.RecordedLesson{Key: keys[id]}
		if work[id] != nil {
			var repairs []marks.Note
			lesson.Sources, repairs = g.clean(id, work[id])
			notes = append(notes, repairs...)
		}
		earlier, known := old[id]
		known = known && earlier.Key == lesson.Key
		changed = changed || !known
		if work[id] == nil {
			lesson.Result = notHandedIn(assigned)
		} else if known {
			lesson.Result, lesson.TestMillis, lesson.OtherPaper = earlier.Result, earlier.TestMillis, earlier.OtherPaper
		} else if theirs, ok := classmates.find(id); ok {
			lesson.Result, lesson.TestMillis = theirs.Result, theirs.TestMillis
		} else {
			stale = append(stale, id)
		}
		now[id] = lesson
	}
	if err = g.checkInto(ctx, now, work, stale); err == nil {
		err = g.findOtherPapers(ctx, s, now, stale)
	}
	if ctx.Err() != nil {
		return outcome{}, ctx.Err()
	} else if err != nil {
		return outcome{Status: marks.Fault, Notes: append(notes, marks.NewNote(marks.NoteNotGraded, "not graded, through a fault of the checker; run again to retry: {reason}", err))}, nil
	}
	if changed {
		if err := g.store.Save(s.Label, now); err != nil {
			return outcome{}, err
		}
	}
	classmates.share(s.Label, now)
	o := outcome{Status: marks.Graded, Notes: append(notes, g.absences(work)...), Reused: !changed}
	for _, assigned := range g.settings.Lessons {
		result := now[assigned.ID].Result
		if now[assigned.ID].Sources != nil {
			o.Notes = append(o.Notes, unbuilt(result)...)
		}
		if evidence := now[assigned.ID].OtherPaper; evidence != nil {
			o.Notes = append(o.Notes, marks.Notef(marks.NoteOtherPaper, "%s: may answer somebody else's paper: %s", assigned.ID, strings.Join(evidence, "; ")))
		}
		result.Checks = nil
		o.Lessons = append(o.Lessons, result)
	}
	return o, nil
}

func (g *grader) checkInto(ctx context.Context, r marks.Record, work intake.Work, ids []string) (err error) {
	if len(ids) == 0 {
		return nil
	}
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("%v", p)
		}
	}()
	results, err := g.check(ctx, work, ids, g.seed)
	if err != nil {
		return err
	}
	if !slices.EqualFunc(results, ids, func(r checker.LessonResult, id string) bool { return r.ID == id }) {
		return fmt.Errorf("its results are not those of %v", ids)
	}
	for _, result := range results {
		lesson := r[result.ID]
		lesson.TestMillis, result.BuildMillis, result.TestMillis = result.TestMillis, 0, 0
		lesson.Result = result
		r[result.ID] = lesson
	}
	return nil
}

// keys digests, for each lesson, all that its result and its words depend on. That includes
// the student's earlier lessons that it imports, which it may be built against.
func (g *grader) keys(work intake.Work) map[string]string {
	keys := map[string]string{}
	for _, id := range g.course.IDs() {
		if work[id] == nil {
			continue
		}
		h := sha256.New()
		fmt.Fprintf(h, "%q %q %d %v %t %q\n", g.fingerprint, g.course.Language, g.seed, g.settings.Limits, g.settings.Strict, id+g.course.ByID(id).Digest)
		for _, p := range g.papers {
			if p.ID == id {
				fmt.Fprintln(h, p.digest)
			}
		}
		for _, c := range g.settings.Cases {
			if c.Lesson == id {
				fmt.Fprintf(h, "%q %d %q\n", c.Probe, c.Task, c.Input)
			}
		}
		for _, file := range work[id] {
			fmt.Fprintf(h, "%q %d\n%s", file.Name, len(file.Data), file.Data)
			for _, imported := range g.course.ImportedBy(file) {
				fmt.Fprintln(h, keys[imported])
			}
		}
		keys[id] = fmt.Sprintf("%x", h.Sum(nil))
	}
	return keys
}

func notHandedIn(lesson marks.Assigned) checker.LessonResult {
	result := checker.LessonResult{ID: lesson.ID, Status: checker.LessonTodo, MaxPoints: len(lesson.Tasks), Notes: []string{lang.Text("not handed in")}}
	for i, title := range lesson.Tasks {
		result.Tasks = append(result.Tasks, checker.TaskResult{Task: i + 1, Title: title})
	}
	return result
}

// unbuilt tells of a lesson that does not compile, or that mis-declares what a check calls.
func unbuilt(r checker.LessonResult) []marks.Note {
	refused := slices.DeleteFunc(slices.Clone(r.Checks), func(c checker.CheckResult) bool { return c.Status != checker.Build })
	located := slices.IndexFunc(refused, func(c checker.CheckResult) bool { return c.File != "" })
	if r.Partial {
		located = len(refused) - 1
	}
	if r.Status == checker.LessonTodo || located < 0 && len(refused) < max(len(r.Checks), 1) {
		return nil
	}
	fault := lang.Message("does not compile")
	if !r.Partial && len(refused) < len(r.Checks) {
		fault = "a declaration is not as the lesson asks"
	}
	if located >= 0 && refused[located].File != "" {
		fault = lang.With("{fault}, at {file}:{line}", fault, path.Base(refused[located].File), refused[located].Line)
	}
	return []marks.Note{marks.NewNote(marks.NoteNotBuilt, fault).On(r.ID)}
}

// absences explains a zero that no failed check would.
func (g *grader) absences(work intake.Work) []marks.Note {
	if slices.ContainsFunc(g.settings.Lessons, func(l marks.Assigned) bool { return work[l.ID] != nil }) {
		return nil
	}
	first := slices.IndexFunc(g.course.IDs(), func(id string) bool { return work[id] != nil })
	return []marks.Note{marks.NewNote(marks.NoteNoneAssigned, "holds none of the assigned lessons, only others such as {lesson}", g.course.IDs()[first])}
}

// clean returns the files as the checker will build them, for the report.
func (g *grader) clean(id string, raw []source.File) (files []source.File, notes []marks.Note) {
	files, repairs, err := g.course.ByID(id).Clean(raw)
	for _, repair := range repairs {
		kind := marks.NoteRepair
		if repair.CopiesDiffer {
			kind = marks.NoteCopiesDiffer
		}
		notes = append(notes, marks.NewNote(kind, "{repair}", repair.Text).On(id))
	}
	if err != nil {
		notes = append(notes, marks.NewNote(marks.NoteNotBuilt, "cannot be built: {reason}", err).On(id))
	}
	return files, notes
}
