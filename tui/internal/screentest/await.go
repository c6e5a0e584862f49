package screentest

import "time"

// Await waits until a screen's slow work, such as a build, has shown text.
func (s *Session) Await(text string) {
	s.t.Helper()
	for hung := time.Now().Add(5 * time.Minute); !s.Has(text) && time.Now().Before(hung); {
		time.Sleep(10 * time.Millisecond)
	}
	s.Want(text)
}
