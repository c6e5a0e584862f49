// Package coursefile reads an instructor's settings for one assignment.
package coursefile

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"hanpan/checker"
	"hanpan/checker/grade/internal/intake"
	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/course"
	"hanpan/internal/lessondir"
	"hanpan/internal/userfile"
)

// Version is the version of the format.
const Version = 1

// Settings is a course file, checked and with its defaults filled in.
type Settings struct {
	// Course has the lessons of Dirs in it, which are the folders among the lessons that count.
	Course *course.Course   `json:"-"`
	Dirs   []*lessondir.Dir `json:"-"`

	Title string
	// Seed is nil if the file sets none.
	Seed     *uint64
	Lessons  []marks.Assigned
	Feedback marks.Feedback
	// Strict lets a fault cost every task that it reaches.
	Strict bool `json:",omitempty"`
	// Limits and SubmissionLimits are zero where the defaults hold.
	Limits           checker.Limits
	SubmissionLimits intake.Limits
	Deadline         Deadline
	Marks            []Mark
	Cases            []checker.PrivateCase
	Rubric           []marks.RubricItem `json:",omitempty"`
	// Language is the tag of the feedback's language, or empty if the file sets none.
	Language string `json:",omitempty"`
	// Notes are for the instructor.
	Notes []string `json:"-"`
	// Digest changes with any setting, but not with comments or layout.
	Digest [sha256.Size]byte
}

// Mark is a mark set by hand, for one lesson or, if Lesson is empty, for the total.
type Mark struct {
	Student, Lesson string
	marks.ByHand
}

// Default returns the settings that hold without a course file.
func Default(c *course.Course) *Settings {
	return &Settings{Course: c, Lessons: assign(c, slices.DeleteFunc(c.IDs(), course.IsLettered), nil), Feedback: marks.FeedbackChecks}
}

const mostBytes = 8 << 20

// Load reads a course file. Its errors name the file, and the line or the entry.
func Load(c *course.Course, path string) (*Settings, error) {
	data, err := Read(path)
	if err != nil {
		return nil, err
	}
	return Parse(c, path, data)
}

// Read returns a course file as it was saved.
func Read(path string) ([]byte, error) {
	data, err := userfile.ReadBytes(path, mostBytes)
	if errors.Is(err, os.ErrNotExist) {
		return nil, fmt.Errorf("there is no course file %s. To write one: hanpan course-file %[1]s", path)
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read as a course file: %w", path, err)
	}
	return data, nil
}

// Text returns a course file as TOML must be, however an editor saved it.
func Text(data []byte) []byte {
	text := userfile.Detect(data, nil).Decode(data)
	if !bytes.ContainsRune(text, '\n') {
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	return text
}

// Parse reads the content of the course file called name.
func Parse(c *course.Course, name string, data []byte) (*Settings, error) {
	text := Text(data)
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, fmt.Errorf("%s is empty. To see what it may hold: hanpan course-file -", name)
	}
	var f file
	if err := Decode(name, text, &f, "hanpan course-file -"); err != nil {
		return nil, err
	}
	names := make([]string, len(f.Lessons))
	for i, lessons := range f.Lessons {
		names[i] = string(lessons)
	}
	s, err := ForLessons(c, filepath.Dir(name), names)
	if entry, ok := errors.AsType[entryError](err); ok {
		return nil, fmt.Errorf("%s:%d: %w", name, lineOfLesson(text, entry.index), err)
	}
	if err == nil {
		err = f.resolve(s)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	settings, err := json.Marshal(s)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if e := userfile.Detect(data, nil); !e.IsUnicode() {
		s.Notes = []string{fmt.Sprintf("the course file was read as %s; if its text looks wrong, save it as UTF-8", e.Name)}
	}
	s.Digest = sha256.Sum256(settings)
	return s, nil
}

// Translate puts the course, and the titles of the lessons and their tasks, into a language.
func (s *Settings) Translate(tag string) {
	s.Course = s.Course.In(tag)
	for i, lesson := range assign(s.Course, s.LessonIDs(), nil) {
		s.Lessons[i].Title, s.Lessons[i].Tasks = lesson.Title, lesson.Tasks
	}
}

// MaxPoints returns what the assignment is worth.
func (s *Settings) MaxPoints() float64 {
	total := 0.0
	for _, lesson := range s.Lessons {
		total += lesson.Weight
	}
	return marks.Round(total)
}

// Marking returns how far one fault may reach.
func (s *Settings) Marking() checker.Marking {
	if s.Strict {
		return checker.MarkStrictly
	}
	return checker.MarkEachTask
}

// LessonIDs returns the ids of the lessons that count.
func (s *Settings) LessonIDs() []string {
	var ids []string
	for _, lesson := range s.Lessons {
		ids = append(ids, lesson.ID)
	}
	return ids
}

// ForLessons returns the default settings for a list of lessons, as [Choose] reads it. An empty one means all the plain numbers.
func ForLessons(c *course.Course, base string, names []string) (*Settings, error) {
	if len(names) == 0 {
		return Default(c), nil
	}
	choice, err := Choose(c, base, names)
	if err != nil {
		return nil, err
	}
	return &Settings{Course: choice.Course, Dirs: choice.Dirs, Lessons: assign(choice.Course, choice.IDs, nil), Feedback: marks.FeedbackChecks}, nil
}

func assign(c *course.Course, ids []string, weights map[string]float64) []marks.Assigned {
	var lessons []marks.Assigned
	for _, id := range ids {
		lesson := c.ByID(id)
		a := marks.Assigned{ID: id, Title: lesson.Title, Weight: float64(len(lesson.Tasks))}
		if weight, ok := weights[id]; ok {
			a.Weight = weight
		}
		for _, task := range lesson.Tasks {
			a.Tasks = append(a.Tasks, task.Title)
		}
		lessons = append(lessons, a)
	}
	return lessons
}

func (f *file) resolve(s *Settings) error {
	if f.Version != nil && *f.Version != Version {
		return fmt.Errorf("its version is %d, and this hanpan reads version %d; install a newer hanpan", *f.Version, Version)
	}
	s.Title, s.Seed, s.Strict, s.Language = f.Title, f.Seed, f.Strict, f.Language.tag
	s.Feedback = cmp.Or(f.Feedback.level, s.Feedback)
	for _, step := range []func(*Settings) error{f.resolveLessons, f.resolveLimits, f.resolveDeadline, f.resolveMarks, f.resolveRubric, f.resolveCases} {
		if err := step(s); err != nil {
			return err
		}
	}
	return nil
}

func (f *file) resolveLessons(s *Settings) error {
	if f.Lessons != nil && len(f.Lessons) == 0 {
		return errors.New("lessons is empty; name some, or leave it out for all")
	}
	weights := map[string]float64{}
	for _, name := range slices.Sorted(maps.Keys(f.Weights)) {
		lesson, err := s.assigned(name)
		if err != nil {
			return fmt.Errorf("weights: %w", err)
		}
		if _, twice := weights[lesson.ID]; twice {
			return fmt.Errorf("weights: %s is given twice", lesson.ID)
		}
		weights[lesson.ID] = f.Weights[name].value
	}
	s.Lessons = assign(s.Course, s.LessonIDs(), weights)
	if s.MaxPoints() == 0 {
		return errors.New("weights: every lesson is worth 0")
	}
	return nil
}

func (s *Settings) assigned(name string) (marks.Assigned, error) {
	lesson, err := s.Course.Find(name)
	if err != nil {
		return marks.Assigned{}, err
	}
	i := slices.Index(s.LessonIDs(), lesson.ID)
	if i < 0 {
		return marks.Assigned{}, fmt.Errorf("%s is not among the lessons; add it there, or remove it here", lesson.ID)
	}
	return s.Lessons[i], nil
}

func (f *file) resolveLimits(s *Settings) (err error) {
	limit := func(key string, given *amount, low, high, unit float64) int64 {
		if given == nil {
			return 0
		}
		if v := given.value; v < low || v > high {
			err = fmt.Errorf("limits: %s is %g, and must be from %g to %g", key, v, low, high)
		}
		return int64(math.Round(given.value * unit))
	}
	l := f.Limits
	s.Limits.CPU = time.Duration(limit("cpu_seconds", l.CPUSeconds, 0.1, 600, float64(time.Second)))
	s.Limits.Memory = limit("memory_mib", l.MemoryMiB, 64, 65536, 1<<20)
	s.Limits.Output = limit("output_kib", l.OutputKiB, 1, 16384, 1<<10)
	s.SubmissionLimits = intake.Limits{
		Bytes: limit("submission_mib", l.SubmissionMiB, 1, 4096, 1<<20),
		Files: int(limit("submission_files", l.SubmissionFiles, 1, 500_000, 1)),
		Depth: int(limit("archive_depth", l.ArchiveDepth, 1, 10, 1)),
	}
	return err
}

func (f *file) resolveMarks(s *Settings) error {
	for i, m := range f.Marks {
		fail := func(format string, args ...any) error {
			return fmt.Errorf("mark %d (student %q): %w", i+1, m.Student, fmt.Errorf(format, args...))
		}
		if m.Student == "" || m.Points == nil || strings.TrimSpace(m.Reason) == "" {
			return fail("it needs a student, points and a reason")
		}
		mark := Mark{Student: string(m.Student), ByHand: marks.ByHand{Points: m.Points.value, Reason: m.Reason}}
		most := s.MaxPoints()
		if m.Lesson != "" {
			lesson, err := s.assigned(string(m.Lesson))
			if err != nil {
				return fail("%w", err)
			}
			mark.Lesson, most = lesson.ID, lesson.Weight
		}
		if mark.Points > most {
			return fail("%g points is above the maximum of %g", mark.Points, most)
		}
		s.Marks = append(s.Marks, mark)
	}
	return nil
}

func (f *file) resolveCases(s *Settings) error {
	for i, entry := range f.Cases {
		fail := func(err error) error { return fmt.Errorf("case %d: %w", i+1, err) }
		inputs := entry.Inputs
		if entry.Input != nil {
			inputs = append(inputs, entry.Input)
		}
		if entry.Lesson == "" || entry.Probe == "" || len(inputs) == 0 {
			return fail(errors.New("it needs a lesson, a probe, and an input or inputs"))
		}
		lesson, err := s.assigned(string(entry.Lesson))
		if err != nil {
			return fail(err)
		}
		for _, input := range inputs {
			encoded, err := json.Marshal(input)
			if err != nil {
				return fail(err)
			}
			s.Cases = append(s.Cases, checker.PrivateCase{Lesson: lesson.ID, Probe: entry.Probe, Task: entry.Task, Input: encoded})
		}
	}
	return nil
}
