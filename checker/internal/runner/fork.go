package runner

import (
	"context"
	"time"

	"hanpan/checker/internal/build"
)

// Unavailable returns why a probe of unit i cannot be asked at all, or nil.
func (s *Session) Unavailable(ctx context.Context, i int, probe string) *Finding {
	if finding := s.commonFailure(ctx, s.units[i], Explain); finding != nil {
		return finding
	}
	if problem := s.units[i].Unavailable(probe); problem != nil {
		return fromProblem(problem)
	}
	return nil
}

// StopChildren ends the children. The next question starts a new one.
func (s *Session) StopChildren() {
	for _, p := range s.programs {
		p.child.Close()
	}
}

// Fork returns a session of unit i with a child of its own, which another
// goroutine may use. Closing it leaves the program, which stays with s.
func (s *Session) Fork(i int) *Session {
	original := s.units[i]
	p := &program{Program: &build.Program{Path: original.program.Path}, exitAtStart: original.program.exitAtStart}
	return &Session{runner: s.runner, units: []*loadedUnit{{original.Built, p}}, programs: []*program{p}}
}

// Spent returns how long unit i's child had computed or slept before its latest question.
func (s *Session) Spent(i int) time.Duration {
	if running := s.units[i].program.child; running.Alive() {
		return running.Spent()
	}
	return 0
}
