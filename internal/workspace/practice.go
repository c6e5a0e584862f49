package workspace

import (
	"errors"
	"io/fs"
	"time"

	"hanpan/internal/drill"
	"hanpan/internal/lang"
	"hanpan/internal/result"
)

const practiceFile = "practice.json"

func (w *Workspace) readPractice() (drill.Record, error) {
	r, err := decode[drill.Record](w.path(stateDir, practiceFile))
	if err != nil {
		r = drill.Record{Version: formatVersion, Drills: map[string]drill.History{}}
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return r, err
}

// Practice returns the record of practice. With an error it is empty, and practice can go on all the same.
func (w *Workspace) Practice() (drill.Record, error) {
	r, err := w.readPractice()
	if errors.Is(err, errDamaged) {
		return r, lang.Error("{stateDir}/{practiceFile} is damaged, so review starts afresh. Your lessons and passes are not touched. With your next practice answer, the file is put aside as {practiceFile}.damaged", stateDir, practiceFile)
	}
	if err != nil {
		return r, lang.Error("your earlier practice cannot be read: {err:w}", err)
	}
	return r, nil
}

// RecordAnswer remembers how a drill went. In a checkout it does nothing.
func (w *Workspace) RecordAnswer(d drill.Drill, right bool, now time.Time) error {
	err := w.changePractice(func(r *drill.Record, readErr error) error {
		r.Answer(d, right, now)
		return w.startAfresh(practiceFile, readErr)
	})
	if err != nil {
		return lang.Error("your practice was not saved: {err:w}", err)
	}
	return nil
}

// NoteFaults remembers, for review, the mistakes and causes that results name.
// A check does not depend on that, so it is for practice to say what is wrong with the record.
func (w *Workspace) NoteFaults(results []result.LessonResult) {
	if now := time.Now(); new(drill.Record).Note(results, now) {
		_ = w.changePractice(func(r *drill.Record, readErr error) error {
			r.Note(results, now)
			return readErr
		})
	}
}

// changePractice saves the record as change leaves it, unless that fails.
func (w *Workspace) changePractice(change func(r *drill.Record, readErr error) error) error {
	if w.Checkout {
		return nil
	}
	unlock, err := w.lock()
	if err != nil {
		return err
	}
	defer unlock()
	r, err := w.readPractice()
	if err := change(&r, err); err != nil {
		return err
	}
	return w.write(w.path(stateDir, practiceFile), encode(r))
}
