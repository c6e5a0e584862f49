// Package record keeps each submission's results and code on disk. A run
// resumes from the records, and the outputs are made from them.
package record

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gofrs/flock"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/atomicfile"
	"hanpan/internal/source"
)

// Dir is the records' folder within a run's. It is not hidden, so that tools
// that carry shards between machines take it along.
const Dir = "records"

const (
	version   = 1
	extension = ".record"
)

// Record holds one submission's lessons by id.
type Record map[string]Lesson

// Lesson is a result, and the code that earned it.
type Lesson struct {
	// Key stands for everything that the result depends on.
	Key     string
	Result  checker.LessonResult
	Sources []source.File
}

type stored struct {
	Version int
	Lessons Record
}

// Store is the records in a run's folder.
type Store struct{ Out string }

// Lock makes the folder, and keeps other runs out of it until unlock is called.
func (s Store) Lock() (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Join(s.Out, Dir), 0o755); err != nil {
		return nil, fmt.Errorf("the folder for the results cannot be made: %w", err)
	}
	lock := flock.New(filepath.Join(s.Out, Dir, ".lock"))
	// A file system without locks gives an error, and is no reason to stop.
	if locked, err := lock.TryLock(); err == nil && !locked {
		return nil, fmt.Errorf("another run is writing to %s; wait for it, or give each run an --out of its own", s.Out)
	}
	return func() { _ = lock.Unlock() }, nil
}

func (s Store) path(submission string) string {
	sum := sha256.Sum256([]byte(submission))
	return filepath.Join(s.Out, Dir, fmt.Sprintf("%x%s", sum[:12], extension))
}

// Load returns a submission's record.
func (s Store) Load(submission string) (Record, error) {
	data, err := os.ReadFile(s.path(submission))
	if err != nil {
		return nil, err
	}
	var content stored
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		data, err = io.ReadAll(r) // to the end, where the checksum is
	}
	if err == nil {
		err = gob.NewDecoder(bytes.NewReader(data)).Decode(&content)
	}
	if err != nil || content.Version != version {
		return nil, fmt.Errorf("%s is damaged or from another version; grade again", s.path(submission))
	}
	return content.Lessons, nil
}

var compressors = sync.Pool{New: func() any {
	w, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
	return w
}}

// Save replaces a submission's record, whole or not at all.
func (s Store) Save(submission string, r Record) error {
	var data bytes.Buffer
	w := compressors.Get().(*gzip.Writer)
	defer compressors.Put(w)
	w.Reset(&data)
	if err := errors.Join(gob.NewEncoder(w).Encode(stored{version, r}), w.Close()); err != nil {
		return err
	}
	return atomicfile.Write(s.path(submission), data.Bytes())
}

// Prune removes the records of all other submissions, and what a killed run left.
func (s Store) Prune(submissions []string) {
	keep := map[string]bool{}
	for _, submission := range submissions {
		keep[s.path(submission)] = true
	}
	_ = filepath.WalkDir(s.Out, func(path string, entry os.DirEntry, err error) error {
		if err != nil {
			return nil // what stays only takes room
		}
		dir, name := filepath.Dir(path), entry.Name()
		if entry.IsDir() && path != s.Out && dir != filepath.Clean(s.Out) {
			return filepath.SkipDir
		}
		stale := dir == filepath.Join(s.Out, Dir) && strings.HasSuffix(name, extension) && !keep[path]
		if stale || strings.HasPrefix(name, ".hanpan-") && strings.HasSuffix(name, ".tmp") {
			_ = os.Remove(path)
		}
		return nil
	})
}

// Detail adds the checks and the code from a student's record.
func (s Store) Detail(student marks.Student) (marks.Detail, error) {
	if len(student.Lessons) == 0 {
		return marks.Detail{}, nil
	}
	r, err := s.Load(student.Submission)
	if err != nil {
		return marks.Detail{}, err
	}
	detail := marks.Detail{Lessons: slices.Clone(student.Lessons), Sources: map[string][]source.File{}}
	for i, lesson := range detail.Lessons {
		detail.Lessons[i].Checks = append([]checker.CheckResult{}, r[lesson.ID].Result.Checks...)
		if sources := r[lesson.ID].Sources; len(sources) > 0 {
			detail.Sources[lesson.ID] = sources
		}
	}
	return detail, nil
}
