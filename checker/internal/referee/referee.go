// Package referee is the language of a project's hidden tests. It plays sessions
// with a whole program, reads its lines, and shows the session when one breaks a rule.
package referee

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/wire"
	"hanpan/internal/lang"
)

// Program is a project's program.
type Program struct {
	call judge.Func[wire.Session, wire.Played]
}

// Of returns the program of the project with this id.
func Of(id string) Program {
	return Program{judge.Sessions(func(s wire.Session) string {
		words := []string{"go run ./lessons/" + id}
		for _, arg := range s.Args {
			if arg == "" || strings.Contains(arg, " ") {
				arg = strconv.Quote(arg)
			}
			words = append(words, arg)
		}
		return strings.Join(words, " ")
	}).Shown(func(p wire.Played) string {
		if p.Waiting {
			return lang.Text("the program waits for input")
		}
		return lang.Text("the program ends")
	})}
}

// Setup is how a session starts.
type Setup struct {
	Args  []string
	Files map[string]string
	// Plan is the lines that will probably be typed. It changes no verdict, and saves much time:
	// each line that departs from it has the program run again from its start.
	Plan []string
}

// Start begins a session with new random numbers, and runs it until the program waits or ends.
func (p Program) Start(t *judge.T, setup Setup) *Session { return p.StartEach(t, setup)[0] }

// StartMany begins n sessions that differ only in their random numbers, far quicker than one by one.
func (p Program) StartMany(t *judge.T, n int, setup Setup) []*Session {
	return p.StartEach(t, slices.Repeat([]Setup{setup}, n)...)
}

// sessionsInBatch keeps the answers of a program that prints much within a batch's size.
const sessionsInBatch = 100

// StartEach begins a session for each setup, far quicker than one by one.
func (p Program) StartEach(t *judge.T, setups ...Setup) (sessions []*Session) {
	for batch := range slices.Chunk(setups, sessionsInBatch) {
		asked := make([]wire.Session, len(batch))
		for i, setup := range batch {
			asked[i] = wire.Session{Seed: t.Rand.Uint64(), Args: setup.Args, Files: setup.Files, Typed: setup.Plan}
		}
		for i, played := range p.call.Run(t, asked...) {
			s := &Session{t: t, program: p, asked: asked[i], played: played, plan: batch[i].Plan}
			s.asked.Typed = nil
			s.addLines()
			sessions = append(sessions, s)
		}
	}
	return sessions
}

// Session is one run of a program, which is at a point where it waits for input or has ended.
// Wherever a method takes a rule, that is a whole sentence for the student.
type Session struct {
	t       *judge.T
	program Program
	// asked has the lines typed so far. played may go further, if it followed the plan.
	asked  wire.Session
	played wire.Played
	plan   []string
	step   int

	lines []Line
	// read is how many of the lines the referee is done with.
	read int
}

// Waiting reports whether the program wants a line of input. If not, it has ended.
func (s *Session) Waiting() bool { return s.step < len(s.played.Printed)-1 || s.played.Waiting }

// Status returns the exit status of a program that has ended.
func (s *Session) Status() int { return s.played.Status }

// Files returns the program's files as they are now, for the Setup of a later session.
func (s *Session) Files() map[string]string {
	if s.step < len(s.played.Printed)-1 {
		s.plan = nil
		s.replay()
	}
	return s.played.Files
}

// MustWait fails unless the program waits for input.
func (s *Session) MustWait(rule lang.Message) {
	if !s.Waiting() {
		s.FailHere(rule)
	}
}

// MustEnd fails unless the program has ended.
func (s *Session) MustEnd(rule lang.Message) {
	if s.Waiting() {
		s.FailHere(rule)
	}
}

// Type types a line, and runs the program until it waits again or ends.
// The rule says why it should be waiting now. Lines that were not read stay to be read.
func (s *Session) Type(line string, rule lang.Message) {
	s.MustWait(rule)
	s.asked.Typed = append(slices.Clip(s.asked.Typed), line)
	if s.step >= len(s.plan) || s.plan[s.step] != line {
		s.plan = nil
		s.replay()
	}
	s.advance(wire.ShowTyped(line))
}

// EndInput ends the input of a program that waits, as Ctrl-D does, and runs it to its end.
func (s *Session) EndInput(rule lang.Message) {
	s.MustWait(rule)
	s.asked.EndInput, s.plan = true, nil
	s.replay()
	s.advance(wire.ShowEnd())
}

// address is what a debugging print may show that no seed repeats.
var address = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`0x[0-9a-f]+`) })

func (s *Session) replay() {
	again := s.program.call.Run(s.t, s.asked)[0]
	steps := len(s.asked.Typed)
	if s.asked.EndInput {
		steps++
	}
	if len(again.Printed) != steps+1 || !slices.EqualFunc(again.Printed[:s.step+1], s.played.Printed[:s.step+1], func(a, b string) bool {
		return a == b || address().ReplaceAllString(a, "") == address().ReplaceAllString(b, "")
	}) {
		s.FailHere("The check ran this session again, with the same random numbers, and your program did something else. " +
			"Take all chance from math/rand/v2, and read and print without goroutines.")
	}
	s.played = again
}

func (s *Session) advance(typed string) {
	s.lines[len(s.lines)-1].typed = typed
	s.step++
	s.addLines()
}
