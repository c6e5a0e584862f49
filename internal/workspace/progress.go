package workspace

import (
	"errors"
	"io/fs"
	"slices"

	"hanpan/internal/lang"
)

const progressFile = "progress.json"

// Progress is what a workspace remembers. Verdicts can be found again from the code.
type Progress struct {
	Version int               `json:"version"`
	Lessons map[string]Record `json:"lessons"`
}

// Record is what is remembered of one lesson.
type Record struct {
	// Code is the digest of the files that Passed is about.
	Code string `json:"code,omitempty"`
	// Earlier holds the digests of the lessons under this one, if Passed rests on them too.
	Earlier map[string]string `json:"earlier,omitempty"`
	// Tests identifies the hanpan, and the lesson if it is not built in, that Passed is from.
	Tests string `json:"tests,omitempty"`
	// Passed says, task by task, how the last check went.
	Passed []bool `json:"passed,omitempty"`
	// Hints counts the hints shown, by task.
	Hints map[int]int `json:"hints,omitempty"`
	// Skipped keeps the lesson from being the current one.
	Skipped bool `json:"skipped,omitempty"`
}

// Progress returns what is remembered, which is nothing if it cannot be read.
func (w *Workspace) Progress() Progress {
	p, _ := w.readProgress()
	return p
}

func (w *Workspace) readProgress() (Progress, error) {
	p, err := decode[Progress](w.path(stateDir, progressFile))
	if err == nil && p.Lessons == nil {
		err = errDamaged
	}
	if err != nil {
		p = Progress{Version: formatVersion, Lessons: map[string]Record{}}
	}
	return p, err
}

// Change applies change to the progress and saves it, even while other
// commands do the same. In a checkout it does nothing.
func (w *Workspace) Change(change func(*Progress)) error {
	if w.Checkout {
		return nil
	}
	unlock, err := w.lock()
	if err != nil {
		return lang.Error("your progress was not saved: {err:w}", err)
	}
	defer unlock()
	if err := w.change(change); err != nil {
		return lang.Error("your progress was not saved: {err:w}", err)
	}
	return nil
}

// change is Change for a caller that holds the lock.
func (w *Workspace) change(change func(*Progress)) error {
	p, err := w.readProgress()
	if err = w.startAfresh(progressFile, err); err != nil {
		return err
	}
	change(&p)
	return w.write(w.path(stateDir, progressFile), encode(p))
}

// Lost reports whether the progress is damaged, or has gone with all of .hanpan.
func (w *Workspace) Lost() bool {
	_, err := w.readProgress()
	gone := errors.Is(err, fs.ErrNotExist) && !exists(w.path(stateDir, manifestFile))
	return !w.Checkout && (gone || errors.Is(err, errDamaged))
}

// CountHint records that one more hint was asked for, and returns how many
// have been for this task. The count holds even if it cannot be saved.
func (w *Workspace) CountHint(id string, task int) (asked int, err error) {
	asked = max(0, w.Progress().Lessons[id].Hints[task]) + 1
	err = w.Change(func(p *Progress) {
		record := p.Lessons[id]
		if record.Hints == nil {
			record.Hints = map[int]int{}
		}
		asked = max(0, record.Hints[task]) + 1
		record.Hints[task] = asked
		p.Lessons[id] = record
	})
	return asked, err
}

// Skip keeps a lesson from being the current one.
func (w *Workspace) Skip(id string) error {
	if w.Checkout {
		return errCheckout
	}
	return w.Change(func(p *Progress) { p.setSkipped(id, true) })
}

// SkipTo skips the unfinished lessons before id, and takes up id itself again.
func (w *Workspace) SkipTo(id string) error {
	if w.Checkout {
		return errCheckout
	}
	return w.Change(func(p *Progress) {
		ids := w.Course.IDs()
		for _, earlier := range ids[:slices.Index(ids, id)] {
			if !w.passed(*p, earlier) {
				p.setSkipped(earlier, true)
			}
		}
		p.setSkipped(id, false)
	})
}

func (p *Progress) setSkipped(id string, skipped bool) {
	record := p.Lessons[id]
	record.Skipped = skipped
	p.Lessons[id] = record
}
