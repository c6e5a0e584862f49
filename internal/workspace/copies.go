package workspace

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/source"
)

const (
	copiesDir = "copies"
	copyFile  = "copy.json"
)

// Copy is the code of some lessons, as it was before a command replaced it.
// Copies are never deleted.
type Copy struct {
	Version int       `json:"version"`
	Number  int       `json:"-"`
	Time    time.Time `json:"time"`
	// Before is the command that made the copy: reset or undo.
	Before string `json:"before"`
	// Lessons holds the names of each lesson's files.
	Lessons map[string][]string `json:"lessons"`
	// Undone are the lessons that have been brought back from it.
	Undone []string `json:"undone,omitempty"`
}

// IDs returns the copy's lessons in order.
func (c Copy) IDs() []string { return slices.Sorted(maps.Keys(c.Lessons)) }

// Dir returns the copy's folder from the workspace's root.
func (c Copy) Dir() string { return filepath.Join(stateDir, copiesDir, strconv.Itoa(c.Number)) }

// code is a lesson's Go files, tests included, by name.
type code map[string][]byte

func (c code) equal(other code) bool { return maps.EqualFunc(c, other, bytes.Equal) }

func starterOf(l *course.Lesson) code {
	files := code{}
	for _, f := range slices.Concat(l.Starter(), l.VisibleTests()) {
		files[f.Name] = f.Data
	}
	return files
}

// readCode reads whole files, unlike Files, since a copy must lose nothing.
func (w *Workspace) readCode(id string) (code, error) {
	entries, err := os.ReadDir(w.Dir(id))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	files := code{}
	for _, entry := range entries {
		name := entry.Name()
		if source.IsLitter(name) || !source.IsCandidate(name) && !strings.EqualFold(filepath.Ext(name), ".go") {
			continue
		}
		path := filepath.Join(w.Dir(id), name)
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
			continue
		}
		if files[name], err = readFile(path); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// replaceCode turns a lesson's files from one state into another.
func (w *Workspace) replaceCode(id string, from, to code) error {
	// Removing comes first, as Sum.go and sum.go are one file on some systems.
	for _, name := range slices.Sorted(maps.Keys(from)) {
		if _, stays := to[name]; !stays {
			if err := w.remove(filepath.Join(w.Dir(id), name)); err != nil {
				return err
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(to)) {
		if old, found := from[name]; !found || !bytes.Equal(old, to[name]) {
			if err := w.write(filepath.Join(w.Dir(id), name), to[name]); err != nil {
				return err
			}
		}
	}
	return nil
}

// copyNumbers includes the copies that were never finished, in rising order.
func (w *Workspace) copyNumbers() (numbers []int, err error) {
	entries, err := os.ReadDir(w.path(stateDir, copiesDir))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		if n, err := strconv.Atoi(entry.Name()); err == nil && n > 0 {
			numbers = append(numbers, n)
		}
	}
	slices.Sort(numbers)
	return numbers, nil
}

// Copies returns the copies, newest first. The error names any that cannot be read.
func (w *Workspace) Copies() ([]Copy, error) {
	numbers, problems := w.copyNumbers()
	var copies []Copy
	for _, n := range slices.Backward(numbers) {
		dir := w.path(Copy{Number: n}.Dir())
		c, err := decode[Copy](filepath.Join(dir, copyFile))
		if c.Number = n; err == nil {
			copies = append(copies, c)
		} else if !errors.Is(err, fs.ErrNotExist) {
			problems = errors.Join(problems, lang.Error("{err:w}. Its files can be copied by hand from {dir}", err, dir))
		}
	}
	return copies, problems
}

// keep makes a copy. It counts only once copy.json is written, which comes last.
func (w *Workspace) keep(before string, lessons map[string]code) (c Copy, err error) {
	numbers, err := w.copyNumbers()
	if err != nil {
		return c, err
	}
	c = Copy{Version: formatVersion, Number: slices.Max(append(numbers, 0)) + 1, Time: time.Now().Truncate(time.Second), Before: before, Lessons: map[string][]string{}}
	defer func() {
		if err != nil {
			_ = os.RemoveAll(w.path(c.Dir()))
			err = lang.Error("nothing was changed, as no copy could be kept: {withRemedy:w}", withRemedy(err))
		}
	}()
	for id, files := range lessons {
		c.Lessons[id] = append([]string{}, slices.Sorted(maps.Keys(files))...)
		for name, data := range files {
			if err := w.write(w.path(c.Dir(), id, name), data); err != nil {
				return c, err
			}
		}
	}
	return c, w.write(w.path(c.Dir(), copyFile), encode(c))
}

// readCopy returns one lesson's files from a copy.
func (w *Workspace) readCopy(c Copy, id string) (files code, err error) {
	if w.Course.ByID(id) == nil {
		return nil, lang.Error("this course has no lesson {id}", id)
	}
	files = code{}
	for _, name := range c.Lessons[id] {
		if name != filepath.Base(name) {
			return nil, errDamaged
		}
		if files[name], err = readFile(w.path(c.Dir(), id, name)); err != nil {
			return nil, err
		}
	}
	return files, nil
}
