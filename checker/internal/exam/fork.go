package exam

import (
	"context"
	"time"

	"hanpan/checker/internal/build"
)

// Barred returns why a probe of unit i cannot be asked at all, or nil.
func (s *Sitting) Barred(ctx context.Context, i int, probe string) *Finding {
	if finding := s.barred(ctx, s.seats[i], Explain); finding != nil {
		return finding
	}
	if problem := s.seats[i].Unavailable(probe); problem != nil {
		return fromProblem(problem)
	}
	return nil
}

// Rest ends the children. The next question starts a new one.
func (s *Sitting) Rest() {
	for _, p := range s.programs {
		p.child.Close()
	}
}

// Fork returns a sitting of unit i with a child of its own, which another
// goroutine may use. Closing it leaves the program, which stays with s.
func (s *Sitting) Fork(i int) *Sitting {
	original := s.seats[i]
	p := &program{Program: &build.Program{Path: original.program.Path}, stillborn: original.program.stillborn}
	return &Sitting{examiner: s.examiner, seats: []*seat{{original.Built, p}}, programs: []*program{p}}
}

// Spent returns how long unit i's child had computed or slept before its latest question.
func (s *Sitting) Spent(i int) time.Duration {
	if running := s.seats[i].program.child; running.Alive() {
		return running.Spent()
	}
	return 0
}
