package reviewserver

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/review"
)

// session keeps the class in step with its folder, and the outputs in step with the class.
type session struct {
	Options
	// file is the name of the reviewer's own.
	file string

	mu    sync.Mutex
	class *review.Class
	// run changes with a regrade, and not with a review.
	run string
	// resultsSeen and filesSeen tell when the folder must be read again.
	resultsSeen os.FileInfo
	filesSeen   string
	// revision counts the changes to what the page is told.
	revision int
	// due is when to write the outputs, and is zero while they are up to date.
	due     time.Time
	failure error
	ended   bool
}

const (
	// publishDelay lets a run of quick changes share one writing of the outputs.
	publishDelay = time.Second
	retryDelay   = 3 * time.Second
)

func newSession(o Options) (*session, error) {
	o.Reviewer = marks.Line(o.Reviewer)
	if o.Reviewer == "" || len([]rune(o.Reviewer)) > 100 {
		return nil, errors.New("the reviewer needs a name of up to 100 letters, as in --reviewer Ann")
	}
	if o.Status == nil {
		o.Status = func(string) {}
	}
	s := &session{Options: o, file: review.FileName(o.Out, o.Reviewer)}
	if err := review.Prepare(o.Out); err != nil {
		return nil, err
	}
	return s, s.refresh()
}

// File returns the path of the reviewer's own file.
func (s *session) File() string { return filepath.Join(s.Out, review.Dir, s.file) }

// refresh takes in a regrade, and files that have been copied in. After an error, the class stays as it was.
func (s *session) refresh() error {
	regraded, err := s.readResults()
	if !regraded && (s.class == nil || review.Signature(s.Out) == s.filesSeen) {
		return err
	}
	// Putting back what an older copy took from the reviewer's file is tried again at the next change.
	_ = s.update()
	return err
}

func (s *session) readResults() (regraded bool, err error) {
	info, _ := os.Stat(filepath.Join(s.Out, marks.File)) // Read tells of an error
	if old := s.resultsSeen; info != nil && old != nil && os.SameFile(info, old) && info.Size() == old.Size() && info.ModTime().Equal(old.ModTime()) {
		return false, nil
	}
	results, err := s.Read()
	if err != nil {
		return false, err
	}
	s.resultsSeen = info
	stored := digestOf(results, "")
	class := review.NewClass(results)
	class.Apply(&review.Folder{})
	if s.class == nil && digestOf(results, "") != stored {
		s.due = time.Now() // the files that the marks came from may be gone
	}
	run := digestOf(results, marks.Store{Out: s.Out}.Signature())
	if run == s.run {
		return false, nil
	}
	s.class, s.run = class, run
	return true, nil
}

func digestOf(results *marks.Results, records string) string {
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode(results) // it holds only plain values
	fmt.Fprint(hash, records)
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

// update reads the reviewers' files, and adds changes to this reviewer's.
func (s *session) update(changes ...*review.Change) error {
	defer review.Lock(s.Out)()
	before := review.Signature(s.Out)
	files := review.Load(s.Out, s.class.Results)
	_ = files.Remember() // publishing tells of a folder that cannot be written
	err := files.Save(s.file, changes...)
	if err != nil && len(changes) > 0 {
		return err
	}
	s.class.Apply(files)
	if !files.IsEmpty() || s.filesSeen != "" {
		s.due = time.Now().Add(publishDelay)
	}
	// A file that came in after the load must still count as new.
	s.filesSeen = before
	s.revision++
	return err
}

// changeRequest is what the page sends. Run is that of the code that it shows.
type changeRequest struct {
	review.Request
	Run string `json:"run"`
}

// save returns the HTTP status for its error.
func (s *session) save(r changeRequest) (status int, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	_ = s.refresh() // the reviewer's file can be written without the results
	if r.Run != s.run || s.ended {
		return http.StatusConflict, errors.New("the class has been graded again since this page was loaded; reload it")
	}
	change, err := s.class.Change(r.Request, s.Reviewer, time.Now())
	if err != nil {
		return http.StatusBadRequest, err
	}
	return http.StatusInternalServerError, s.update(change)
}

// snapshot returns results that later changes leave alone.
func (s *session) snapshot() (results *marks.Results, run string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	_ = s.refresh() // publishing tells of it
	results = new(*s.class.Results)
	results.Students = slices.Clone(results.Students)
	return results, s.run
}

func (s *session) publishIfDue() {
	s.mu.Lock()
	_ = s.refresh() // publishing tells of it
	due := s.due
	s.mu.Unlock()
	if due.IsZero() || time.Now().Before(due) {
		return
	}
	err := s.Publish()

	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case err != nil:
		if s.failure == nil {
			s.Status(fmt.Sprintf("The review is saved, but the marks and the feedback are not up to date yet: %v", err))
		}
		s.due = time.Now().Add(retryDelay)
	case s.due.Equal(due):
		s.due = time.Time{}
	}
	s.failure = err
	s.revision++
}

// finish takes no more changes, and writes the outputs if they are behind.
func (s *session) finish() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ended = true
	_ = s.refresh() // publishing tells of it
	if s.due.IsZero() {
		return nil
	}
	if err := s.Publish(); err != nil {
		return fmt.Errorf("the review is saved, but the marks and the feedback are not up to date: %w\nMend that, and then: hanpan review %s --update", err, s.Out)
	}
	return nil
}
