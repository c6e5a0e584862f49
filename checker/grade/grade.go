// Package grade grades a whole class from a platform's download.
package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"hanpan/checker"
	"hanpan/checker/grade/internal/coursefile"
	"hanpan/checker/grade/internal/intake"
	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/report"
	"hanpan/checker/grade/internal/roster"
	"hanpan/checker/internal/runner"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/lang/catalog"
	"hanpan/internal/userfile"
)

// DefaultSeed holds when neither the options nor the course file give a seed.
const DefaultSeed = 1

// ErrNoChecker is what Run's error wraps when the input is sound, but the checker does not start.
var ErrNoChecker = errors.New("the checker cannot start")

// Options describe a run. Only Submissions and Out are needed.
type Options struct {
	// Submissions is a folder or a zip. It is never changed.
	Submissions string
	// MoreSubmissions are the downloads of other sections, which are graded and compared together with it.
	MoreSubmissions []string
	// One treats Submissions as one student's work.
	One bool
	// Out is the folder for the results. A later run resumes from what it holds.
	Out string
	// Course and Roster are the paths of a course file and of a class list.
	Course, Roster string
	// Lessons picks the lessons when there is no course file. Empty means all that have no letter.
	// A path names a lesson's folder.
	Lessons   []string
	Gradebook Gradebook
	// Encoding overrules the guess for a sheet, or for names of files, that are not Unicode.
	Encoding string
	// Seed overrides the course file's.
	Seed *uint64
	// Jobs is how many submissions are graded at once. Zero means one for each core.
	Jobs  int
	Shard Shard
	// Curriculum is set by hanpan's own commands. Nil means the built-in course.
	Curriculum *course.Course
	// GoBuild is as in [checker.Options].
	GoBuild bool
	// Status is told of a slow start, and Progress of each submission that is
	// done. Either may be nil. Calls to Progress never overlap.
	Status   func(text string)
	Progress func(done, total int)
	// Language, such as ko, overrides the course file's. It is the whole program's
	// while the run lasts, so runs in different languages must not overlap.
	Language string
}

// Gradebook is the instructor's own sheet, and the column to fill.
type Gradebook struct{ Path, Column string }

// open returns the sheet if it can be filled, or nil if there is none.
func (g Gradebook) open(encoding *userfile.Encoding) (*report.Gradebook, error) {
	if g.Path != "" {
		return report.OpenGradebook(g.Path, g.Column, encoding)
	}
	if g.Column != "" {
		return nil, errors.New("--column names a column of the sheet given with --gradebook; add that")
	}
	return nil, nil
}

// Run grades a class and writes every output. A submission that cannot be
// graded is no error: it leaves a blank, which the summary counts.
func Run(ctx context.Context, o Options) (*Summary, error) {
	r, err := prepare(o)
	if err != nil {
		return nil, err
	}
	defer r.restoreLanguage()
	defer r.class.Close()
	// Once it has started, the checker speaks of one student's code without naming them.
	var started atomic.Bool
	c, err := checker.New(ctx, checker.Options{
		Course: r.Curriculum, Limits: r.settings.Limits, Private: r.settings.Cases, Marking: r.settings.Marking(), GoBuild: o.GoBuild,
		Progress: func(text string) {
			if !started.Load() {
				r.Status(text)
			}
		},
	})
	started.Store(true)
	if errors.Is(err, checker.ErrPrivateCase) {
		return nil, fmt.Errorf("%s: %w", o.Course, err)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoChecker, err)
	}
	defer c.Close()
	protection := r.inEnglish(c.Protection())
	if !c.Protection().Full() {
		r.students.Notes = append(r.students.Notes, "this system cannot confine student code fully; it was held only by "+protection)
	}
	r.checker = c
	if err := r.tryFolders(ctx); err != nil {
		return nil, err
	}
	goVersion, _ := c.Toolchain()
	return r.grade(ctx, checkWithCauses(c), protection, c.Fingerprint()+" "+goVersion)
}

// inEnglish words what only the instructor reads, whatever the language of the feedback.
func (r *run) inEnglish(text fmt.Stringer) string {
	if _, restore, err := marks.UseLanguage(r.Curriculum, lang.English); err == nil {
		defer restore()
	}
	return text.String()
}

// tryFolders refuses a lesson folder that cannot judge, before it fails for every student.
func (r *run) tryFolders(ctx context.Context) error {
	for _, dir := range r.settings.Dirs {
		_, err := r.checker.Check(ctx, checker.Work{dir.ID: r.Curriculum.ByID(dir.ID).Solution()}, []string{dir.ID}, r.seed)
		if errors.Is(err, runner.ErrLesson) {
			return fmt.Errorf("%w\nNothing was graded. Mend that, and then: hanpan verify %s", err, dir.Path)
		}
	}
	return nil
}

// run is a run whose inputs have all been read and found sound.
type run struct {
	Options
	settings *coursefile.Settings
	seed     uint64
	class    *intake.Class
	students *roster.Class
	book     *report.Gradebook
	papers   []*paper
	// checker is for the papers, which need more of it than a checkFunc gives.
	checker *checker.Checker

	restoreLanguage func()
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
	o.Curriculum = builtin.Or(o.Curriculum)
	r = &run{Options: o}
	encoding, err := userfile.ParseEncoding(o.Encoding)
	if err != nil {
		return nil, err
	}
	if r.book, err = o.Gradebook.open(encoding); err != nil {
		return nil, err
	}
	if err := r.loadSettings(); err != nil {
		return nil, err
	}
	r.seed = *cmp.Or(o.Seed, r.settings.Seed, new(uint64(DefaultSeed)))
	r.class, err = intake.Open(r.Curriculum, o.Submissions, intake.Options{
		One: o.One, Assigned: r.settings.LessonIDs(), Zone: r.settings.Deadline.At.Location(), Limits: r.settings.SubmissionLimits,
		Encoding: encoding, More: o.MoreSubmissions,
	})
	if err != nil {
		r.restoreLanguage()
		return nil, err
	}
	if r.students, err = roster.New(r.class, r.sheets(encoding)); err == nil {
		if err = r.students.Apply(r.settings, !o.One); err != nil {
			err = fmt.Errorf("%s: %w", o.Course, err)
		}
	}
	if err == nil {
		err = r.findPapers()
	}
	if err != nil {
		r.class.Close()
		r.restoreLanguage()
		return nil, err
	}
	return r, nil
}

// loadSettings also puts the program into the run's language.
func (r *run) loadSettings() (err error) {
	// The settings' digest has the lessons' titles in it, and must not depend on how the language was chosen.
	if english := r.Curriculum.In(lang.English); r.Course != "" {
		r.settings, err = coursefile.Load(english, r.Course)
	} else {
		r.settings, err = coursefile.ForLessons(english, "", r.Lessons)
	}
	if err != nil {
		return err
	}
	if r.Curriculum, r.restoreLanguage, err = marks.UseLanguage(r.Curriculum, cmp.Or(r.Language, r.settings.Language)); err != nil {
		return err
	}
	r.settings.Translate(r.Curriculum.Language)
	r.Curriculum = r.settings.Course
	return nil
}

// sheets returns what tells who is in the class.
func (r *run) sheets(encoding *userfile.Encoding) roster.Sheets {
	sheets := roster.Sheets{Roster: r.Roster, Encoding: encoding, Deadline: r.settings.Deadline.At}
	if r.book != nil {
		sheets.Gradebook = r.book
	}
	return sheets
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
	case o.Language != "" && catalog.Builtin().Find(o.Language) == "":
		return coursefile.UnknownLanguage(o.Language)
	case o.One && len(o.MoreSubmissions) > 0:
		return errors.New("--one takes one folder or zip; put the student's files together in one")
	}
	for _, download := range append([]string{o.Submissions}, o.MoreSubmissions...) {
		if intake.IsInside(o.Out, download) {
			return fmt.Errorf("%s is inside %s, which grading never changes; give an --out folder beside it", o.Out, download)
		}
	}
	return cmp.Or(checkOut(o.Out, o.Roster, o.Gradebook.Path, o.Course), o.Shard.check())
}

func (r *run) grade(ctx context.Context, check checkFunc, protection, fingerprint string) (*Summary, error) {
	var ids []string
	for _, student := range r.students.Students {
		ids = append(ids, student.ID)
	}
	out, err := openOut(r.Out, r.settings.Lessons, ids)
	if err != nil {
		return nil, err
	}
	defer out.unlock()

	results := &marks.Results{
		Version: marks.Version, Seed: r.seed, Title: r.settings.Title, Platform: r.class.Platform.Name,
		Protection: protection, Fingerprint: fingerprint, Shard: r.shard(),
		Feedback: r.settings.Feedback, Strict: r.settings.Strict, Deadline: r.settings.Deadline.At, Lessons: r.settings.Lessons,
		MaxPoints: r.settings.MaxPoints(), Rubric: r.settings.Rubric, Notes: slices.Concat(r.settings.Notes, r.students.Notes), Detail: out.Detail,
	}
	if r.Curriculum.Language != lang.English {
		results.Language = r.Curriculum.Language
	}
	g := &grader{
		check: check, fingerprint: fingerprint + protection, course: r.Curriculum, settings: r.settings, seed: r.seed, store: out.Store,
		copies: &copies{}, papers: r.papers, checker: r.checker,
	}
	outcomes, err := r.markAll(ctx, g)
	if err != nil {
		return nil, err
	}
	r.class.Close() // comparing a class's code needs the memory
	reused := 0
	for _, student := range r.students.Students {
		o, ours := outcomes[student.Work]
		if student.Work == nil {
			o, ours = outcome{Status: marks.Missing}, r.Shard.has(0)
		}
		if ours {
			results.Students = append(results.Students, student.Score(r.settings, o.Status, o.Lessons, o.Notes))
		}
		if o.Reused {
			reused++
		}
	}
	var labels []string
	for _, s := range r.class.Submissions {
		labels = append(labels, s.Label)
	}
	out.Prune(labels)
	if err := cmp.Or(out.SaveLessons(r.Curriculum.Added()), out.keepGradebook(r.Gradebook, r.Encoding, results.Title)); err != nil {
		return nil, err
	}

	summary, err := out.publish(r.Curriculum, results, r.book)
	if summary != nil {
		summary.Reused = reused
	}
	return summary, err
}

func (r *run) markAll(ctx context.Context, g *grader) (map[*intake.Submission]outcome, error) {
	var ours []*intake.Submission
	for i, s := range r.class.Submissions {
		if r.Shard.has(i) {
			ours = append(ours, s)
		}
	}
	var mu sync.Mutex
	outcomes := map[*intake.Submission]outcome{}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(cmp.Or(r.Jobs, runtime.GOMAXPROCS(0)))
	r.Progress(0, len(ours))
	for _, s := range ours {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			o, err := g.mark(ctx, s)
			if err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			outcomes[s] = o
			r.Progress(len(outcomes), len(ours))
			return nil
		})
	}
	return outcomes, group.Wait()
}
