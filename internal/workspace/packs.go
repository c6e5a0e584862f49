package workspace

import (
	"cmp"
	"errors"
	"io/fs"
	"os"

	"hanpan/internal/atomicfile"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/pack"
)

// installedFile is one pack with all that has been installed, so that an installation is whole or not at all.
const installedFile = "installed.hanpan"

func (w *Workspace) readInstalled() (*pack.Pack, error) {
	p, err := pack.Read(w.path(stateDir, installedFile))
	if errors.Is(err, fs.ErrNotExist) {
		return &pack.Pack{}, nil
	}
	return p, err
}

// addInstalled adds the installed lessons to the course. If they cannot be read, the rest still works.
func (w *Workspace) addInstalled() {
	switch p, err := w.readInstalled(); {
	case errors.Is(err, pack.ErrNewer):
		w.PackErr = lang.Error("the packs that were installed here cannot be used, as {errNewer:w}", pack.ErrNewer)
	case err != nil:
		w.PackErr = lang.Error("the packs that were installed here cannot be read. Your code is as it was. Install each of them again: hanpan update FILE")
	case p.Lessons != nil:
		w.Course = w.Course.With(p.Lessons...)
	}
}

// Installed is what a pack brought.
type Installed struct {
	Update
	// Lessons and Solutions are ids.
	Lessons, Solutions []string
	// Student is whose papers were taken, or empty if the pack has none.
	Student string
}

// Install adds a pack to the course, and updates the workspace. Its papers are
// chosen by student, or else by the id that was given last.
func (w *Workspace) Install(p *pack.Pack, student string) (done Installed, err error) {
	// It is tried first, so that a refusal leaves not even a lock behind.
	if _, _, err := w.merged(p, student); err != nil {
		return done, err
	}
	unlock, err := w.lock()
	if err != nil {
		return done, err
	}
	defer unlock()
	all, lessons, err := w.merged(p, student)
	if err != nil {
		return done, err
	}
	w.Course = w.Course.With(all.Lessons...)
	if done.Update, err = w.planUpdate(w.Course.Language); err != nil {
		return done, err
	}
	if err := w.writeInstalled(all); err != nil {
		return done, withRemedy(err)
	}
	for _, l := range lessons {
		if l.Files != nil {
			done.Lessons = append(done.Lessons, l.ID)
		}
		if w.hasSolution(l.ID) {
			done.Solutions = append(done.Solutions, l.ID)
		}
	}
	if p.Papers != nil {
		done.Student = all.Student
	}
	return done, w.apply(done.Update)
}

// merged returns what will be installed in all, and the part of it that is from p.
func (w *Workspace) merged(p *pack.Pack, student string) (all *pack.Pack, lessons []course.Added, err error) {
	if all, err = w.readInstalled(); errors.Is(err, pack.ErrNewer) {
		return nil, nil, w.PackErr
	} else if err != nil {
		all = &pack.Pack{}
	}
	if p.Papers != nil {
		all.Student = cmp.Or(student, all.Student)
	}
	if lessons, err = p.For(all.Student); err != nil {
		return nil, nil, err
	}
	all.Add(lessons...)
	return all, lessons, pack.Check(w.Course, lessons)
}

func (w *Workspace) writeInstalled(all *pack.Pack) error {
	path := w.path(stateDir, installedFile)
	data, err := all.Bytes()
	if err == nil && w.PackErr != nil {
		err = os.Rename(path, atomicfile.FreeName(path+".damaged-", ""))
	}
	if err != nil {
		return err
	}
	w.PackErr = nil
	return w.write(path, data)
}
