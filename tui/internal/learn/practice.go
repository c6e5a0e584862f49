package learn

import (
	"context"
	"strings"
	"time"

	"hanpan/internal/app/practice"
	"hanpan/internal/app/verdict"
	"hanpan/internal/app/watch"
	"hanpan/internal/course"
	"hanpan/internal/drill"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/trace"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/stepper"
	"hanpan/tui/internal/table"
)

// mostAnswerRows is how many lines of an answer are in view.
const mostAnswerRows = 6

// stage is how far a drill has got.
type stage int

const (
	typing stage = iota
	running
	// missed is after a wrong answer that can be tried again, and settled after any other.
	missed
	settled
)

// drills is the screen of practice.
type drills struct {
	shell.Job
	app     *shell.App
	watcher *watch.Watcher
	session *practice.Session

	stage  stage
	page   pane
	answer field
	// unmended is what a line to mend does as it stands, and traced the code that a trace steps through.
	unmended, traced *practice.Attempt
	// reply stands under the question.
	reply watch.Layout
}

func (s *learn) offerPractice() {
	start := func(l *course.Lesson) func() {
		return func() {
			session, err := practice.Start(s.workspace, l, time.Now)
			switch {
			case err != nil:
				s.app.AlertError("Practice cannot start", err)
			case session.Done():
				s.app.Alert("Practice", lang.Literal(session.Summary()))
			default:
				d := &drills{app: s.app, watcher: s.watcher, session: session}
				d.set()
				s.app.Push(d)
			}
		}
	}
	items := []shell.Item{{Label: "Review: what you missed, and older drills", Do: start(nil)}}
	if l := s.state.Lesson; l.Drills() != nil {
		items = append([]shell.Item{{Label: lang.With("The drills of lesson {lesson}", l.Short()), Do: start(l)}}, items...)
	}
	s.app.Offer("Practice", "Drills take a minute or two each, and earn no marks.", items...)
}

// set shows the session's present drill.
func (s *drills) set() {
	d := s.session.Drill()
	s.stage, s.answer, s.page = typing, newField(d.Wrong), pane{layout: s.lines}
	s.unmended, s.traced, s.reply = nil, nil, nil
	if d.Kind != drill.Mend {
		return
	}
	s.traced = practice.Unmended(d)
	s.Start(s.app, func(ctx context.Context) func() {
		unmended := practice.Unmended(d)
		_ = unmended.Judge(ctx, s.watcher.TryAlone) // the student's own answer will meet the same error
		return func() {
			if !s.session.Done() && s.session.Drill().ID() == d.ID() {
				s.unmended = unmended
				s.page.forget()
			}
		}
	})
}

func (s *drills) lines(width int) []md.Line {
	var notes, reply []md.Line
	if note := strings.TrimSpace(s.session.Reason() + " " + s.session.Notice); note != "" {
		notes = verdict.Paragraph(note, md.Faint, width)
	}
	if s.reply != nil {
		reply = s.reply(width)
	}
	return md.Paragraphs(append(notes, practice.Question(s.session.Drill(), s.unmended, width)...), reply)
}

func (s *drills) tell(then stage, reply watch.Layout) {
	s.stage, s.reply, s.page.reveal = then, reply, reply
	s.page.forget()
}

func (s *drills) say(then stage, text lang.Message) {
	s.tell(then, func(width int) []md.Line { return verdict.Paragraph(text.String(), md.Strong, width) })
}

// Type implements shell.TextInput.
func (s *drills) Type(r rune) {
	if s.stage == typing {
		s.answer.insert(r)
	}
}

func (s *drills) enter() {
	d, typed := s.session.Drill(), s.answer.text()
	switch {
	case d.Kind == drill.Mend && typed[0] == d.Wrong:
		s.say(typing, "Change the line first. The arrow keys move along it.")
	case d.IsComplete(typed) && s.answer.row == len(typed)-1:
		s.judge(d, typed)
	case !d.TakesOneLine() && strings.TrimSpace(strings.Join(typed, "")) != "":
		s.answer.breakLine()
		s.page.scroll(1)() // the answer takes a row, and the output stays in view
	}
}

func (s *drills) judge(d drill.Drill, typed []string) {
	attempt, err := practice.NewAttempt(d, typed)
	if err != nil {
		s.say(typing, lang.With("Please {request}.", err))
		return
	}
	s.stage = running
	s.Start(s.app, func(ctx context.Context) func() {
		err := attempt.Judge(ctx, s.watcher.TryAlone)
		return func() {
			if err != nil {
				s.say(typing, lang.With("Your answer could not be run: {err}\nTo look for the cause, quit and run: hanpan doctor", err))
				return
			}
			s.session.Record(attempt.Right)
			if s.traced = attempt; attempt.Right || d.Kind == drill.Predict {
				s.tell(settled, attempt.Feedback)
			} else {
				s.tell(missed, attempt.Feedback)
			}
		}
	})
}

func (s *drills) tryAgain() { s.stage, s.page.top, s.page.reveal = typing, 0, nil }

func (s *drills) showAnswer() {
	d := s.session.Drill()
	s.session.Record(false)
	s.traced = practice.Solved(d)
	s.tell(settled, func(width int) []md.Line { return practice.Answer(d, width) })
}

func (s *drills) trace() {
	e := s.traced.Experiment()
	stepper.Open(s.app, func(ctx context.Context) (*trace.Trace, error) { return s.watcher.TraceAlone(ctx, e) })
}

func (s *drills) next() {
	s.session.Notice = ""
	if s.session.Next(); s.session.Done() {
		s.leave()
	} else {
		s.set()
	}
}

func (s *drills) leave() {
	s.app.Pop()
	s.app.Alert("Practice", lang.Literal(s.session.Summary()))
}

// menu has what letters would do, while they are taken for the answer.
func (s *drills) menu() {
	items := []shell.Item{{Label: "Show the answer", Do: s.showAnswer}, {Label: "Skip this drill", Do: s.next}, {Label: "Back to the lesson", Do: s.leave}}
	if s.traced != nil {
		items = append(items, shell.Item{Label: "Step through the code", Do: s.trace})
	}
	s.app.Offer("Practice", "", items...)
}

// Keys implements shell.Screen.
func (s *drills) Keys() []table.Key {
	switch s.stage {
	case running:
		return []table.Key{{Name: table.Esc, Help: "back to the lesson", Do: s.leave}}
	case typing:
		vertical := func(by int) func() {
			return func() {
				if !s.answer.moveRow(by) {
					s.page.scroll(by)()
				}
			}
		}
		// The first key of a name is the one that acts.
		return append(append(s.answer.keys(),
			table.Key{Name: table.Enter, Help: "answer{#verb}", Do: s.enter},
			table.Key{Name: table.Up, Help: "scroll", Do: vertical(-1)},
			table.Key{Name: table.Down, Help: "scroll", Do: vertical(1)},
			table.Key{Name: table.Esc, Help: "show the answer, skip or leave", Do: s.menu}), s.page.keys()[2:]...)
	}
	keys := []table.Key{{Name: table.Enter, Help: "next drill", Do: s.next}}
	if s.stage == missed {
		keys = []table.Key{
			{Name: table.Enter, Help: "try again", Do: s.tryAgain},
			{Name: "1", Help: "answer{#show it}", Do: s.showAnswer}, {Name: "a", Do: s.showAnswer},
			{Name: "2", Help: "skip", Do: s.next}, {Name: "s", Do: s.next},
		}
	}
	keys = append(keys, table.Key{Name: "8", Help: "trace", Do: s.trace}, table.Key{Name: "t", Do: s.trace})
	return append(append(keys, s.page.keys()...), table.Key{Name: table.Esc, Help: "leave", Do: s.leave}, table.Key{Name: "q", Do: s.leave})
}

// Draw implements shell.Screen.
func (s *drills) Draw(c paint.Canvas) {
	c.Fill(c.Theme.Panel)
	shell.TitleBar(c, lang.Text("Practice"), s.session.Title(), nil)
	body, d, rows := c.Sub(0, 1, c.W, c.H-1).Middle(100, c.H), s.session.Drill(), 0
	if s.stage == typing || s.stage == running {
		rows = min(len(s.answer.lines), mostAnswerRows) + 2
		box, title := body.Sub(0, body.H-rows, body.W, rows), practice.HowToAnswer(d)
		if s.stage == running {
			title = lang.Text("Running…")
		}
		box.Frame(title, c.Theme.Accent)
		s.answer.draw(box.Inset(frameColumns/2, 1))
	}
	s.page.draw(body.Sub(0, 0, body.W, body.H-rows), "", false)
}
