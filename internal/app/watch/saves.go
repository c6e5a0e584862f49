package watch

import (
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"

	"hanpan/internal/source"
)

const (
	// debounce joins the several events of one save.
	debounce = 2 * time.Millisecond
	// The files are also looked at by the clock, as WSL and network drives send no
	// events: often, unless the last save came with one.
	quickPoll = 250 * time.Millisecond
	slowPoll  = 2 * time.Second
)

// saves says, by its timer, when a folder is worth a look.
type saves struct {
	timer *time.Timer
	// system is nil where there are no events to be had.
	system *fsnotify.Watcher
	dir    string
	poll   time.Duration
	// announced is set from an event to the next look.
	announced bool
	again     time.Duration
}

func newSaves(useEvents bool) *saves {
	s := &saves{timer: time.NewTimer(quickPoll), poll: quickPoll}
	if useEvents {
		s.system, _ = fsnotify.NewWatcher() // the clock will do
	}
	return s
}

func (s *saves) close() {
	s.timer.Stop()
	if s.system != nil {
		_ = s.system.Close()
	}
}

func (s *saves) events() <-chan fsnotify.Event {
	if s.system == nil {
		return nil
	}
	return s.system.Events
}

func (s *saves) errors() <-chan error {
	if s.system == nil {
		return nil
	}
	return s.system.Errors
}

// follow listens to a folder, not to its files, which a save by rename replaces.
func (s *saves) follow(dir string) {
	if s.system != nil && dir != s.dir {
		_ = s.system.Remove(s.dir)
	}
	// The system forgets a folder that is deleted, even if it comes back.
	if s.dir = dir; s.system != nil && len(s.system.WatchList()) == 0 {
		_ = s.system.Add(dir)
	}
}

func (s *saves) heard(event fsnotify.Event) {
	if event.Op != fsnotify.Chmod && (event.Name == s.dir || source.IsCandidate(filepath.Base(event.Name))) {
		s.announced = true
		s.timer.Reset(debounce)
	}
}

// lookAgain brings the next look forward.
func (s *saves) lookAgain(after time.Duration) { s.again = after }

// looked sets the time of the next look.
func (s *saves) looked(changed bool) {
	if changed && s.announced {
		s.poll = slowPoll
	} else if changed {
		s.poll = quickPoll
	}
	next := s.poll
	if s.again > 0 {
		next = s.again
	}
	s.announced, s.again = false, 0
	s.follow(s.dir)
	s.timer.Reset(next)
}
