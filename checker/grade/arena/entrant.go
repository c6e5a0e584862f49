package arena

import (
	"context"
	"errors"
	"sync"

	"hanpan/checker/bots"
	"hanpan/checker/grade/internal/roll"
	"hanpan/internal/intake"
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
	house          bool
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

type houseProgram struct{ bot bots.Bot }

func (p houseProgram) Start() (bots.Bot, func()) { return p.bot, func() {} }
func (houseProgram) Close()                      {}

// houseEntrant's slug begins as no student's can.
func houseEntrant(name string, bot bots.Bot) *entrant {
	return &entrant{
		id: "solution/" + name, name: name, slug: "_" + name, house: true,
		build: func(context.Context) (program, error) { return houseProgram{bot}, nil },
	}
}

// classEntrants returns one entrant for each submission, and for each student without one.
func classEntrants(students *roll.Roll, game string, builder *bots.Builder) []*entrant {
	var all []*entrant
	groups := map[*intake.Submission]*entrant{}
	for _, seat := range students.Seats {
		if e := groups[seat.Work]; e != nil {
			e.name, e.students = e.name+", "+seat.Name, append(e.students, seat.ID)
			continue
		}
		e := &entrant{id: seat.ID, name: seat.Name, slug: seat.Slug, students: []string{seat.ID}, notes: seat.Notes}
		if all = append(all, e); seat.Work == nil {
			e.out = errMissing
			continue
		}
		groups[seat.Work] = e
		e.build = func(ctx context.Context) (program, error) {
			work, _, err := seat.Work.Read()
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
