package marks

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gofrs/flock"

	"hanpan/checker"
	"hanpan/internal/atomicfile"
	"hanpan/internal/course"
	"hanpan/internal/source"
	"hanpan/internal/userfile"
)

// RecordsDir is the records' folder within a run's. It is not hidden, so that tools
// that carry shards between machines take it along.
const RecordsDir = "records"

// RecordExtension ends the name of each record.
const RecordExtension = ".record"

const (
	recordVersion = 1
	// mostRecordBytes bounds a record, packed or not.
	mostRecordBytes = 256 << 20
)

// Record holds one submission's lessons by id.
type Record map[string]RecordedLesson

// RecordedLesson is a result, and the code that earned it.
type RecordedLesson struct {
	// Key stands for everything that the result depends on.
	Key     string
	Result  checker.LessonResult
	Sources []source.File
	// TestMillis is kept out of Result, as two runs must give the same results.
	TestMillis float64
	// OtherPaper is what shows that an exam was written on somebody else's paper.
	OtherPaper []string
}

type recordFile struct {
	Version int
	Lessons Record
}

// Store is the records in a run's folder.
type Store struct{ Out string }

// Lock makes the folder, and keeps other runs out of it until unlock is called.
// It waits for a holder of LockBriefly.
func (s Store) Lock() (unlock func(), err error) { return s.lock(false) }

// LockBriefly is Lock for work that is so short that others wait for it, rather than fail.
func (s Store) LockBriefly() (unlock func(), err error) { return s.lock(true) }

func (s Store) lock(brief bool) (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Join(s.Out, RecordsDir), 0o777); err != nil {
		return nil, fmt.Errorf("the folder for the results cannot be made: %w", err)
	}
	turn, lock := flock.New(filepath.Join(s.Out, RecordsDir, ".turn")), flock.New(filepath.Join(s.Out, RecordsDir, ".lock"))
	// A file system without locks gives an error, and is no reason to stop.
	_ = turn.Lock()
	if locked, err := lock.TryLock(); err == nil && !locked {
		_ = turn.Unlock()
		return nil, fmt.Errorf("another run is writing to %s; wait for it, or give each run an --out of its own", s.Out)
	}
	if !brief {
		_ = turn.Unlock()
	}
	return func() { _, _ = lock.Unlock(), turn.Unlock() }, nil
}

func (s Store) path(submission string) string {
	sum := sha256.Sum256([]byte(submission))
	return filepath.Join(s.Out, RecordsDir, fmt.Sprintf("%x%s", sum[:12], RecordExtension))
}

// Has reports whether a submission has a record.
func (s Store) Has(submission string) bool {
	_, err := os.Stat(s.path(submission))
	return err == nil
}

// Signature changes whenever a record does.
func (s Store) Signature() string {
	var b strings.Builder
	entries, _ := os.ReadDir(filepath.Join(s.Out, RecordsDir)) // then there are none
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasSuffix(entry.Name(), RecordExtension) {
			fmt.Fprintln(&b, entry.Name(), info.Size(), info.ModTime().UnixNano())
		}
	}
	return b.String()
}

// Load returns a submission's record.
func (s Store) Load(submission string) (Record, error) {
	data, err := userfile.ReadBytes(s.path(submission), mostRecordBytes)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.path(submission), err)
	}
	var content recordFile
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		data, err = userfile.ReadBytesFrom(r, mostRecordBytes) // to the end, where the checksum is
	}
	if err == nil {
		err = gob.NewDecoder(bytes.NewReader(data)).Decode(&content)
	}
	if err != nil || content.Version != recordVersion {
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
	if err := errors.Join(gob.NewEncoder(w).Encode(recordFile{recordVersion, r}), w.Close()); err != nil {
		return err
	}
	return atomicfile.Write(s.path(submission), data.Bytes())
}

// lessonsFile carries the lessons that are not built in to a merge or a review.
type lessonsFile struct {
	Version int            `json:"version"`
	Lessons []course.Added `json:"lessons"`
}

func (s Store) lessonsPath() string { return filepath.Join(s.Out, RecordsDir, "lessons.json") }

// SaveLessons keeps the added lessons that the records are about.
func (s Store) SaveLessons(lessons []course.Added) error {
	data, _ := json.Marshal(lessonsFile{recordVersion, lessons}) // it holds only plain values
	return atomicfile.Write(s.lessonsPath(), data)
}

// Lessons returns what SaveLessons kept. Without it, code is compared as if it had no starter.
func (s Store) Lessons() []course.Added {
	var content lessonsFile
	if data, _ := userfile.ReadBytes(s.lessonsPath(), mostRecordBytes); json.Unmarshal(data, &content) != nil || content.Version != recordVersion {
		return nil
	}
	return content.Lessons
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
		stale := dir == filepath.Join(s.Out, RecordsDir) && strings.HasSuffix(name, RecordExtension) && !keep[path]
		if stale || atomicfile.IsTemp(name) {
			_ = os.Remove(path)
		}
		return nil
	})
}

// Detail adds the checks and the code from a student's record.
func (s Store) Detail(student Student) (Detail, error) {
	if len(student.Lessons) == 0 {
		return Detail{}, nil
	}
	r, err := s.Load(student.Submission)
	if err != nil {
		return Detail{}, err
	}
	detail := Detail{Lessons: slices.Clone(student.Lessons), Sources: map[string][]source.File{}, TestMillis: map[string]float64{}}
	for i, lesson := range detail.Lessons {
		detail.Lessons[i].Checks = append([]checker.CheckResult{}, r[lesson.ID].Result.Checks...)
		detail.TestMillis[lesson.ID] = r[lesson.ID].TestMillis
		if sources := r[lesson.ID].Sources; len(sources) > 0 {
			detail.Sources[lesson.ID] = sources
		}
	}
	return detail, nil
}
