package screentest

import "time"

// AwaitEnd waits until a screen's slow work has stopped showing text.
func (s *Session) AwaitEnd(text string) {
	s.t.Helper()
	s.await(func() bool { return !s.Has(text) })
	s.WantNot(text)
}

func (s *Session) await(done func() bool) {
	for hung := time.Now().Add(5 * time.Minute); !done() && time.Now().Before(hung); {
		time.Sleep(10 * time.Millisecond)
	}
}

// Await waits until a screen's slow work, such as a build, has shown text.
func (s *Session) Await(text string) {
	s.t.Helper()
	s.await(func() bool { return s.Has(text) })
	s.Want(text)
}
