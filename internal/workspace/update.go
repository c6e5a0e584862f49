package workspace

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/source"
)

// Update is what brings a workspace up to this program's course. Its paths
// are from the root, with slashes.
type Update struct {
	// Added are new in the course, and Restored had been deleted.
	Added, Restored []string
	// Refreshed and Removed were as they had been handed out.
	Refreshed, Removed []string
	// Kept have changed in the course, but are edited, and so are left alone.
	Kept []string
	// Behind are the new lessons that lie before the student's place. They are marked as skipped.
	Behind []string
	// NoRecord is set if the record of what was handed out is missing or damaged.
	NoRecord bool
	// NewLanguage is set if the texts change their language.
	NewLanguage bool

	files  map[string][]byte
	record manifest
}

// Changes returns how many files the update writes or removes.
func (u Update) Changes() int {
	return len(u.Added) + len(u.Restored) + len(u.Refreshed) + len(u.Removed)
}

// PlanUpdate returns what Update would do, if it kept the texts' language.
func (w *Workspace) PlanUpdate() (Update, error) { return w.planUpdate("") }

func (w *Workspace) planUpdate(language string) (u Update, err error) {
	if u.record, u.NoRecord, err = w.readManifest(); err != nil {
		return u, err
	}
	if u.record.Edition > edition {
		return u, lang.Error("this folder holds edition {edition} of the course, and this hanpan only edition {edition2}. Install the newer hanpan", u.record.Edition, edition)
	}
	was := cmp.Or(u.record.Language, lang.English)
	u.record.Language, u.record.Edition = cmp.Or(language, was), edition
	u.files, u.NewLanguage = contents(w.Course.In(u.record.Language), u.record.Solved), u.record.Language != was && !u.NoRecord
	// A file that the course has dropped could clash with the one that replaces it.
	for _, name := range slices.Sorted(maps.Keys(u.record.Files)) {
		if _, stays := u.files[name]; stays || w.lessonOf(name) == nil {
			continue
		}
		if data, err := readFile(w.path(name)); err == nil && textDigest(data) == u.record.Files[name] {
			u.Removed = append(u.Removed, name)
		}
		delete(u.record.Files, name)
	}
	for _, name := range slices.Sorted(maps.Keys(u.files)) {
		latest := digest(u.files[name])
		handedOut, known := u.record.Files[name]
		data, err := readFile(w.path(name))
		missing := errors.Is(err, fs.ErrNotExist) && !exists(w.path(name))
		switch {
		case missing && w.hasMoved(name, u):
			continue
		case missing && (known || u.NoRecord):
			u.Restored = append(u.Restored, name)
		case missing:
			u.Added = append(u.Added, name)
		case err != nil:
			return u, lang.Error("{err:w}. Make that a file that you can read, or move it away", err)
		case textDigest(data) == latest:
		case textDigest(data) == handedOut || course.IsPage(path.Base(name)) && w.isUneditedPage(name, data):
			u.Refreshed = append(u.Refreshed, name)
		default:
			if known && handedOut != latest {
				u.Kept = append(u.Kept, name)
			}
			continue
		}
		u.record.Files[name] = latest
	}
	u.Behind = w.newBehind(u)
	return u, nil
}

// isUneditedPage knows a text in any of its languages, as the record may be lost, or a change of language stopped halfway.
func (w *Workspace) isUneditedPage(name string, data []byte) bool {
	l := w.lessonOf(name)
	page, tags := readme, readmeTranslations()
	if l != nil {
		page, tags = func(tag string) []byte { return l.PageIn(tag, path.Base(name)) }, l.Translations()
	}
	return slices.ContainsFunc(append(tags, lang.English), func(tag string) bool { return digest(page(tag)) == textDigest(data) })
}

// lessonOf returns the lesson whose folder holds a file, or nil.
func (w *Workspace) lessonOf(name string) *course.Lesson {
	if l := w.Course.ByID(path.Base(path.Dir(name))); l != nil && l.Dir() == path.Dir(name) {
		return l
	}
	return nil
}

// hasMoved reports whether the student's own files now declare what a missing
// one did. Restoring it would then break their build.
func (w *Workspace) hasMoved(name string, u Update) bool {
	l := w.lessonOf(name)
	if l == nil || path.Ext(name) != ".go" {
		return false
	}
	missing := source.Declares(source.File{Name: path.Base(name), Data: u.files[name]})
	files, _ := w.readCode(l.ID) // a folder that cannot be read cannot be written either
	for other, data := range files {
		full := l.Dir() + "/" + other
		if sum := textDigest(data); sum == u.record.Files[full] || sum == digest(u.files[full]) || slices.Contains(u.Removed, full) {
			continue
		}
		if slices.ContainsFunc(source.Declares(source.File{Name: other, Data: data}), func(n string) bool { return slices.Contains(missing, n) }) {
			return true
		}
	}
	return false
}

// Update brings the workspace up to this program's course, in its language, and touches no
// edited file. If it is stopped, running it again finishes the job.
func (w *Workspace) Update() (Update, error) {
	unlock, err := w.lock()
	if err != nil {
		return Update{}, err
	}
	defer unlock()
	u, err := w.planUpdate(w.Course.Language)
	if err != nil {
		return u, lang.Error("nothing was changed: {err:w}", err)
	}
	return u, w.apply(u)
}

// ErrStopped is what the error of an update wraps if some of it may have been done.
var ErrStopped = lang.Error("the update stopped, with your own files as they were")

func (w *Workspace) apply(u Update) (err error) {
	defer func() {
		if err != nil {
			err = lang.Error("{errStopped:w}: {withRemedy:w}. Then run it again", ErrStopped, withRemedy(err))
		}
	}()
	// This comes first, as a second try would no longer find the lessons new.
	if len(u.Behind) > 0 {
		if err := w.change(func(p *Progress) {
			for _, id := range u.Behind {
				p.setSkipped(id, true)
			}
		}); err != nil {
			return err
		}
	}
	passes := w.passesChangedBy(u)
	for _, name := range u.Removed {
		if err := w.remove(w.path(name)); err != nil {
			return err
		}
	}
	for _, name := range slices.Concat(u.Refreshed, u.Restored, u.Added) {
		if err := w.write(w.path(name), u.files[name]); err != nil {
			return err
		}
	}
	if len(passes) > 0 {
		if err := w.change(func(p *Progress) { w.carryOver(p, passes) }); err != nil {
			return err
		}
	}
	return w.writeManifest(u.record)
}
