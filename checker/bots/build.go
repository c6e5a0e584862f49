package bots

import (
	"cmp"
	"context"
	"embed"
	"time"

	"hanpan/checker"
	"hanpan/checker/internal/build"
	"hanpan/checker/internal/child"
	"hanpan/checker/internal/runner"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/games/catalog"
	"hanpan/internal/lang"
	"hanpan/internal/result"
	"hanpan/internal/source"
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
	// Guesses is a Monte Carlo bot's effort. Zero means the lesson's own.
	Guesses int
	// Total, if set, is how long one started bot may compute or sleep over all its moves.
	Total time.Duration
}

// Builder builds students' bots. It is safe for concurrent use.
type Builder struct {
	course  *course.Course
	runner  *runner.Runner
	options Options
}

// New finds Go and returns a builder. Its error can wrap [checker.ErrNoGo].
func New(ctx context.Context, o Options) (*Builder, error) {
	r, err := runner.New(ctx, child.Limits(o.Checker.Limits), o.Checker.GoBuild, o.Checker.Progress)
	if err != nil {
		return nil, err
	}
	return &Builder{builtin.Or(o.Checker.Course), r, o}, nil
}

// Program is a built bot. It holds a file on disk, and no process.
type Program struct {
	session *runner.Session
	options Options
}

// Build builds a game's bot from a student's work. If the work is to blame, the error is a *Fault.
func (b *Builder) Build(ctx context.Context, game string, work checker.Work) (*Program, error) {
	g, err := catalog.ByID(game)
	if err != nil {
		return nil, err
	}
	l := b.course.ByID(g.BotLesson)
	if l == nil {
		return nil, lang.Error("the course has no lesson {botLesson}, whose code plays {game}", g.BotLesson, game)
	}
	files, fault := written(l, work)
	if fault != nil {
		return nil, fault
	}
	session, err := b.runner.Load(ctx, []build.Unit{{
		Lesson: l, Files: files, PreferOwn: b.options.PreferOwn,
		Probe: course.ForWorkspace(course.FilesIn(probes, "internal/probes/"+game, course.IsCode)),
		Earlier: func(id string) []source.File {
			files, _ := written(b.course.ByID(id), work) // the solution stands in for what is missing or broken
			return files
		},
	}}, 0)
	if err != nil {
		return nil, err
	}
	if finding := session.Unavailable(ctx, 0, probeName); finding != nil {
		session.Close()
		return nil, faultOf(finding)
	}
	session.StopChildren()
	return &Program{session, b.options}, nil
}

// Started reports whether work holds more of a game's bot than the starter.
func Started(game string, work checker.Work) bool {
	l := builtin.Course().ByID(Lesson(game))
	if l == nil {
		return false
	}
	_, fault := written(l, work)
	return fault == nil || fault.Cause != NotStarted
}

// written returns the files of a lesson that the student has worked on.
func written(l *course.Lesson, work checker.Work) ([]source.File, *Fault) {
	if len(work[l.ID]) == 0 {
		return nil, &Fault{NotStarted, lang.Text("{dir} is missing.", l.Dir())}
	}
	files, _, err := l.Clean(work[l.ID])
	if err != nil {
		return nil, &Fault{NotBuilt, l.Dir() + ": " + err.Error()}
	}
	if l.IsStarter(files) {
		return nil, &Fault{NotStarted, lang.Text("{dir} is still the starter.", l.Dir())}
	}
	return files, nil
}

// Close removes the program, once all its bots have been stopped.
func (p *Program) Close() { p.session.Close() }

func faultOf(f *runner.Finding) *Fault {
	causes := map[result.CheckStatus]Cause{result.Build: NotBuilt, result.Timeout: TooSlow, result.Memory: OutOfMemory, result.Exit: Exited}
	fault := &Fault{cmp.Or(causes[f.Status], Crashed), f.Message}
	if f.Output != "" {
		fault.Message += lang.Text("\n\nIt printed:\n{output:.500s}", f.Output)
	}
	return fault
}
