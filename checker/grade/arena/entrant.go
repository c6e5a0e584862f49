package arena

import (
	"context"
	"errors"
	"sync"

	"hanpan/checker/bots"
	"hanpan/checker/grade/internal/intake"
	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/roster"
)

// program is a built bot, which can play several matches at once.
type program interface {
	Start() (bot bots.Bot, stop func())
	Close()
}

// entrant is one bot: a submission's, or a solution's.
type entrant struct {
	// id is unique, and so is slug, which is fit for a file's name.
	id, name, slug string
	students       []string
	notes          []string
	baseline       bool
	build          func(context.Context) (program, error)
	// out is why the bot is not in the table, or nil.
	out error

	// The program is on disk only from the first match that is booked to the last.
	mu       sync.Mutex
	booked   int
	built    program
	buildErr error
}

var errMissing = errors.New("no submission")

// unreadableError is a submission that cannot be opened.
type unreadableError struct{ error }

type baselineProgram struct{ bot bots.Bot }

func (p baselineProgram) Start() (bots.Bot, func()) { return p.bot, func() {} }
func (baselineProgram) Close()                      {}

// baselineEntrant's slug begins as no student's can.
func baselineEntrant(name string, bot bots.Bot) *entrant {
	return &entrant{
		id: "solution/" + name, name: name, slug: "_" + name, baseline: true,
		build: func(context.Context) (program, error) { return baselineProgram{bot}, nil },
	}
}

// classEntrants returns one entrant for each submission, and for each student without one.
func classEntrants(students *roster.Class, game string, builder *bots.Builder) []*entrant {
	var all []*entrant
	groups := map[*intake.Submission]*entrant{}
	for _, student := range students.Students {
		if e := groups[student.Work]; e != nil {
			e.name, e.students = e.name+", "+student.Name, append(e.students, student.ID)
			continue
		}
		e := &entrant{id: student.ID, name: student.Name, slug: student.Slug, students: []string{student.ID}, notes: marks.Texts(student.Notes)}
		if all = append(all, e); student.Work == nil {
			e.out = errMissing
			continue
		}
		groups[student.Work] = e
		e.build = func(ctx context.Context) (program, error) {
			work, _, err := student.Work.Read()
			if err != nil {
				return nil, unreadableError{err}
			}
			built, err := builder.Build(ctx, game, work)
			if err != nil {
				return nil, err
			}
			return built, nil
		}
	}
	return all
}

// start gives a match a bot of its own, so that no match can sway another.
func (e *entrant) start(ctx context.Context) (bot bots.Bot, stop func(), err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.built == nil && e.buildErr == nil {
		e.built, e.buildErr = e.build(ctx)
	}
	if e.buildErr != nil {
		return bots.Bot{}, nil, e.buildErr
	}
	bot, stop = e.built.Start()
	return bot, stop, nil
}

// book changes the number of matches that still need the program.
func (e *entrant) book(matches int) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.booked += matches; e.booked == 0 && e.built != nil {
		e.built.Close()
		e.built = nil
	}
}
