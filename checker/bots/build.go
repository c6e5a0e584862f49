package bots

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"time"

	"hanpan/checker"
	"hanpan/checker/internal/build"
	"hanpan/checker/internal/child"
	"hanpan/checker/internal/exam"
	"hanpan/internal/course"
	"hanpan/internal/source"
	rollout "hanpan/solutions/41-rollout"
)

//go:embed internal/probes
var probes embed.FS

// probeName is the function that every game's probe has.
const probeName = "Move"

// Options configure a Builder.
type Options struct {
	// Checker's limits hold for each move. Its private cases are not used.
	Checker checker.Options
	// PreferOwn builds on the student's earlier lessons, not on their solutions.
	PreferOwn bool
	// Guesses is the matgo bot's effort. Zero means the lesson's own.
	Guesses int
	// Total, if set, is how long one started bot may compute or sleep over all its moves.
	Total time.Duration
}

// Builder builds students' bots. It is safe for concurrent use.
type Builder struct {
	examiner *exam.Examiner
	options  Options
}

// New finds Go and returns a builder. Its error can wrap [checker.ErrNoGo].
func New(ctx context.Context, o Options) (*Builder, error) {
	examiner, err := exam.New(ctx, child.Limits(o.Checker.Limits), o.Checker.GoBuild, o.Checker.Progress)
	if err != nil {
		return nil, err
	}
	o.Guesses = cmp.Or(o.Guesses, rollout.Guesses)
	return &Builder{examiner, o}, nil
}

// Program is a built bot. It holds a file on disk, and no process.
type Program struct {
	sitting *exam.Sitting
	options Options
}

// Build builds a game's bot from a student's work. If the work is to blame, the error is a *Fault.
func (b *Builder) Build(ctx context.Context, game string, work checker.Work) (*Program, error) {
	l := course.ByID(Lesson(game))
	if l == nil {
		return nil, fmt.Errorf("there is no game %q", game)
	}
	files, fault := written(l, work)
	if fault != nil {
		return nil, fault
	}
	sitting, err := b.examiner.Sit(ctx, []build.Unit{{
		Lesson: l, Files: files, PreferOwn: b.options.PreferOwn,
		Probe: course.ForWorkspace(course.FilesIn(probes, "internal/probes/"+game, course.IsCode)),
		Earlier: func(id string) []source.File {
			files, _ := written(course.ByID(id), work) // the solution stands in for what is amiss
			return files
		},
	}}, 0)
	if err != nil {
		return nil, err
	}
	if finding := sitting.Barred(ctx, 0, probeName); finding != nil {
		sitting.Close()
		return nil, faultOf(finding)
	}
	sitting.Rest()
	return &Program{sitting, b.options}, nil
}

// Started reports whether work holds more of a game's bot than the starter.
func Started(game string, work checker.Work) bool {
	_, fault := written(course.ByID(Lesson(game)), work)
	return fault == nil || fault.Cause != NotStarted
}

// written returns the files of a lesson that the student has worked on.
func written(l *course.Lesson, work checker.Work) ([]source.File, *Fault) {
	if len(work[l.ID]) == 0 {
		return nil, &Fault{NotStarted, l.Dir() + " is missing."}
	}
	files, _, err := l.Clean(work[l.ID])
	if err != nil {
		return nil, &Fault{NotBuilt, l.Dir() + ": " + err.Error()}
	}
	if source.Same(files, l.Starter()) {
		return nil, &Fault{NotStarted, l.Dir() + " is still the starter."}
	}
	return files, nil
}

// Close removes the program, once all its bots have been stopped.
func (p *Program) Close() { p.sitting.Close() }

func faultOf(f *exam.Finding) *Fault {
	causes := map[exam.Status]Cause{exam.Build: NotBuilt, exam.Timeout: TooSlow, exam.Memory: OutOfMemory, exam.Exit: Exited}
	fault := &Fault{cmp.Or(causes[f.Status], Crashed), f.Message}
	if f.Output != "" {
		fault.Message += fmt.Sprintf("\n\nIt printed:\n%.500s", f.Output)
	}
	return fault
}
