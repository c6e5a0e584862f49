// Package workspace is a student's folder: making it, finding it, and what
// is remembered in it.
package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/source"
)

// stateDir holds all that hanpan keeps in a workspace.
const stateDir = ".hanpan"

// ErrNotFound means that there is no workspace at or above a folder.
var ErrNotFound = lang.Error("there is no course here. Go to its folder with cd, or make one: hanpan init course")

// Workspace is a folder with lessons in it.
type Workspace struct {
	Root   string
	Course *course.Course
	// Checkout is set in Hanpan's own repository, where nothing is written.
	Checkout bool
	// PackErr says why Course lacks what has been installed from packs.
	PackErr error

	// beforeChange lets a test stop a command between any two changes to the disk.
	beforeChange func() error
}

// Find returns the workspace that dir is in. It knows one by its lessons, so
// that losing go.mod or the progress loses nothing else. Its course is c, with what packs have added.
func Find(c *course.Course, dir string) (*Workspace, error) {
	start, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if !isDir(start) {
		return nil, lang.Error("there is no folder {dir}. Check its spelling", dir)
	}
	for dir := start; ; dir = filepath.Dir(dir) {
		hasLesson := func(id string) bool { return isDir(filepath.Join(dir, "lessons", id)) }
		if exists(filepath.Join(dir, stateDir, manifestFile)) || isDir(filepath.Join(dir, "lessons")) && slices.ContainsFunc(c.IDs(), hasLesson) {
			w := &Workspace{Root: dir, Course: c, Checkout: exists(filepath.Join(dir, "solutions", "solutions.go"))}
			w.addInstalled()
			return w, nil
		}
		if dir == filepath.Dir(dir) {
			return nil, fmt.Errorf("%s: %w", start, ErrNotFound)
		}
	}
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Dir returns a lesson's folder.
func (w *Workspace) Dir(id string) string { return filepath.Join(w.Root, "lessons", id) }

// Files returns a lesson's files as they were saved. A missing folder has none.
func (w *Workspace) Files(id string) ([]source.File, error) {
	files, links, err := source.ReadDir(w.Dir(id))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if len(links) > 0 {
		// Unnamed, a link would look like missing code. It is not followed, as
		// in grading, so that no message can quote a file outside the lesson.
		err = lang.Error("{dir} is a link, which hanpan never follows. Put the file itself there", filepath.Join(w.Dir(id), links[0]))
	}
	return files, err
}

// Work returns the files that a check of these lessons may need.
func (w *Workspace) Work(ids ...string) (course.Work, error) {
	work, err := w.withImports(ids)
	if err != nil {
		return nil, err
	}
	// A hidden test may import an earlier lesson that the student's code does not.
	all, last := w.Course.IDs(), 0
	for _, id := range ids {
		last = max(last, slices.Index(all, id))
	}
	for _, id := range all[:last] {
		if _, read := work[id]; !read && !w.hasSolution(id) {
			work[id], _ = w.Files(id) // its own check says what is wrong with it
		}
	}
	return work, nil
}

// withImports returns the files of these lessons, and of the lessons that they import.
func (w *Workspace) withImports(ids []string) (course.Work, error) {
	work := course.Work{}
	for queue := slices.Clone(ids); len(queue) > 0; queue = queue[1:] {
		if _, read := work[queue[0]]; read {
			continue
		}
		files, err := w.Files(queue[0])
		if err != nil {
			return nil, err
		}
		work[queue[0]] = files
		for _, f := range files {
			queue = append(queue, w.Course.ImportedBy(f)...)
		}
	}
	return work, nil
}

// FromHere returns a path that is given from the workspace's root as one that works from the current folder.
func (w *Workspace) FromHere(path string) string {
	path = filepath.Join(w.Root, filepath.FromSlash(path))
	here, _ := os.Getwd() // without it, Rel fails
	if short, err := filepath.Rel(here, path); err == nil && len(short) < len(path) {
		return short
	}
	return path
}
