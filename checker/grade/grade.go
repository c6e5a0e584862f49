// Package grade grades a whole class from a platform's download.
package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"hanpan/checker"
	"hanpan/checker/grade/internal/coursefile"
	"hanpan/checker/grade/internal/marker"
	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/record"
	"hanpan/checker/grade/internal/report"
	"hanpan/checker/grade/internal/roll"
	"hanpan/internal/intake"
)

// DefaultSeed holds when neither the options nor the course file give a seed.
const DefaultSeed = 1

// ErrNoChecker is what Run's error wraps when the input is sound, but the checker does not start.
var ErrNoChecker = errors.New("the checker cannot start")

// Options describe a run. Only Submissions and Out are needed.
type Options struct {
	// Submissions is a folder or a zip. It is never changed.
	Submissions string
	// One treats Submissions as one student's work.
	One bool
	// Out is the folder for the results. A later run resumes from what it holds.
	Out string
	// Course and Roster are the paths of a course file and of a class list.
	Course, Roster string
	// Lessons picks the lessons when there is no course file. Empty means all.
	Lessons   []string
	Gradebook Gradebook
	// Seed overrides the course file's.
	Seed *uint64
	// Jobs is how many submissions are graded at once. Zero means one for each core.
	Jobs  int
	Shard Shard
	// GoBuild is as in [checker.Options].
	GoBuild bool
	// Status is told of a slow start, and Progress of each submission that is
	// done. Either may be nil. Calls to Progress never overlap.
	Status   func(text string)
	Progress func(done, total int)
}

// Gradebook is the instructor's own sheet, and the column to fill.
type Gradebook struct{ Path, Column string }

func (g Gradebook) check() error {
	if g.Path == "" {
		if g.Column != "" {
			return errors.New("--column names a column of the sheet given with --gradebook; add that")
		}
		return nil
	}
	return report.CheckGradebook(g.Path, g.Column)
}

// Run grades a class and writes every output. A submission that cannot be
// graded is no error: it leaves a blank, which the summary counts.
func Run(ctx context.Context, o Options) (*Summary, error) {
	r, err := prepare(o)
	if err != nil {
		return nil, err
	}
	defer r.class.Close()
	// Once it has started, the checker speaks of one student's code without naming them.
	var started atomic.Bool
	c, err := checker.New(ctx, checker.Options{Limits: r.course.Limits, Private: r.course.Cases, GoBuild: o.GoBuild, Progress: func(text string) {
		if !started.Load() {
			r.Status(text)
		}
	}})
	started.Store(true)
	if errors.Is(err, checker.ErrPrivateCase) {
		return nil, fmt.Errorf("%s: %w", o.Course, err)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoChecker, err)
	}
	defer c.Close()
	if !c.Protection().Full() {
		r.roll.Notes = append(r.roll.Notes, "this system cannot confine student code fully; it was held only by "+c.Protection().String())
	}
	goVersion, _ := c.Toolchain()
	return r.grade(ctx, c.Check, c.Protection().String(), checker.Fingerprint()+" "+goVersion)
}

// run is a run whose inputs have all been read and found sound.
type run struct {
	Options
	course *coursefile.Course
	seed   uint64
	class  *intake.Class
	roll   *roll.Roll
}

func prepare(o Options) (r *run, err error) {
	if o.Status == nil {
		o.Status = func(string) {}
	}
	if o.Progress == nil {
		o.Progress = func(int, int) {}
	}
	if err := o.check(); err != nil {
		return nil, err
	}
	r = &run{Options: o}
	if o.Course != "" {
		r.course, err = coursefile.Load(o.Course)
	} else {
		r.course, err = coursefile.ForLessons(o.Lessons)
	}
	if err != nil {
		return nil, err
	}
	r.seed = *cmp.Or(o.Seed, r.course.Seed, new(uint64(DefaultSeed)))
	r.class, err = intake.Open(o.Submissions, intake.Options{
		One: o.One, Assigned: r.course.LessonIDs(), Zone: r.course.Deadline.At.Location(), Limits: r.course.SubmissionLimits,
	})
	if err != nil {
		return nil, err
	}
	if r.roll, err = roll.New(r.class, o.Roster); err == nil {
		if err = r.roll.Decide(r.course, !o.One); err != nil {
			err = fmt.Errorf("%s: %w", o.Course, err)
		}
	}
	if err != nil {
		r.class.Close()
		return nil, err
	}
	return r, nil
}

func (o Options) check() error {
	switch {
	case o.Out == "":
		return errors.New("say where the results go, as in --out marks")
	case o.Jobs < 0:
		return fmt.Errorf("--jobs is %d, and must be 1 or more", o.Jobs)
	case o.Course != "" && len(o.Lessons) > 0:
		return errors.New("the course file sets the lessons; leave out --lessons")
	case o.Shard.Count > 0 && o.Gradebook.Path != "":
		return errors.New("a shard is only part of the class; give --gradebook to hanpan merge instead")
	case intake.IsInside(o.Out, o.Submissions):
		return fmt.Errorf("%s is inside %s, which grading never changes; give an --out folder beside it", o.Out, o.Submissions)
	}
	for _, name := range []string{report.GradesFile, report.GradebookFile} {
		if o.Roster != "" && intake.IsInside(filepath.Join(o.Out, name), o.Roster) {
			return fmt.Errorf("%s would be overwritten by the results; move it out of %s", o.Roster, o.Out)
		}
	}
	return cmp.Or(o.Shard.check(), o.Gradebook.check())
}

func (r *run) grade(ctx context.Context, check marker.CheckFunc, protection, fingerprint string) (*Summary, error) {
	store := record.Store{Out: r.Out}
	unlock, err := store.Lock()
	if err != nil {
		return nil, err
	}
	defer unlock()

	results := &marks.Results{
		Version: marks.Version, Seed: r.seed, Title: r.course.Title, Platform: string(r.class.Platform),
		Protection: protection, Fingerprint: fingerprint, Shard: r.shard(),
		Feedback: r.course.Feedback, Deadline: r.course.Deadline.At, Lessons: r.course.Lessons,
		MaxPoints: r.course.MaxPoints(), Notes: r.roll.Notes, Detail: store.Detail,
	}
	m := &marker.Marker{Check: check, Checker: fingerprint + protection, Course: r.course, Seed: r.seed, Store: store}
	outcomes, err := r.markAll(ctx, m)
	if err != nil {
		return nil, err
	}
	r.class.Close() // comparing a class's code needs the memory
	reused := 0
	for _, seat := range r.roll.Seats {
		outcome, ours := outcomes[seat.Work]
		if seat.Work == nil {
			outcome, ours = marker.Outcome{Status: marks.Missing}, r.Shard.has(0)
		}
		if ours {
			results.Students = append(results.Students, seat.Score(r.course, outcome))
		}
		if outcome.Reused {
			reused++
		}
	}
	var labels []string
	for _, s := range r.class.Submissions {
		labels = append(labels, s.Label)
	}
	store.Prune(labels)

	summary, err := publish(r.Out, results, r.Gradebook)
	if summary != nil {
		summary.Reused = reused
	}
	return summary, err
}

func (r *run) markAll(ctx context.Context, m *marker.Marker) (map[*intake.Submission]marker.Outcome, error) {
	var ours []*intake.Submission
	for i, s := range r.class.Submissions {
		if r.Shard.has(i) {
			ours = append(ours, s)
		}
	}
	var mu sync.Mutex
	outcomes := map[*intake.Submission]marker.Outcome{}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(cmp.Or(r.Jobs, runtime.GOMAXPROCS(0)))
	r.Progress(0, len(ours))
	for _, s := range ours {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			outcome, err := m.Mark(ctx, s)
			if err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			outcomes[s] = outcome
			r.Progress(len(outcomes), len(ours))
			return nil
		})
	}
	return outcomes, group.Wait()
}

// publish writes results.json, and for a whole class the other outputs too.
func publish(out string, results *marks.Results, book Gradebook) (*Summary, error) {
	if err := marks.Write(out, results); err != nil {
		return nil, err
	}
	summary := summarise(results)
	if results.Shard != nil {
		return summary, nil
	}
	notes, err := report.Write(out, results, report.Options{Gradebook: book.Path, Column: book.Column})
	if err != nil {
		return nil, err
	}
	summary.Notes = append(summary.Notes, notes...)
	return summary, nil
}
