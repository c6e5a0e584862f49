package workspace

import (
	"errors"
	"slices"

	"hanpan/internal/lang"
)

// Reset puts the starter and its visible tests in place of these lessons' Go
// files, after keeping a copy. The copy has no lessons if none had changed.
func (w *Workspace) Reset(ids ...string) (Copy, error) {
	unlock, err := w.lock()
	if err != nil {
		return Copy{}, err
	}
	defer unlock()
	record, _, err := w.readManifest()
	if err != nil {
		return Copy{}, err
	}
	changed := map[string]code{}
	for _, id := range ids {
		files, err := w.readCode(id)
		if err != nil {
			return Copy{}, lang.Error("nothing was changed, as no copy could be kept: {err:w}", err)
		}
		if !files.equal(starterOf(w.Course.ByID(id))) {
			changed[id] = files
		}
	}
	if len(changed) == 0 {
		return Copy{}, nil
	}
	kept, err := w.keep("reset", changed)
	if err != nil {
		return Copy{}, err
	}
	for _, id := range kept.IDs() {
		l := w.Course.ByID(id)
		starter := starterOf(l)
		if err := w.replaceCode(id, changed[id], starter); err != nil {
			return kept, lang.Error("the reset stopped part of the way: {withRemedy:w}. Your code is safe in {dir}. To bring it back: hanpan undo", withRemedy(err), kept.Dir())
		}
		for name, data := range starter {
			record.Files[l.Dir()+"/"+name] = digest(data)
		}
	}
	// Were the starters recorded in a solved workspace, update would solve them again.
	if !record.Solved {
		_ = w.writeManifest(record) // without it, update only leaves more files alone
	}
	return kept, nil
}

// Undone is what Undo did.
type Undone struct {
	From    Copy
	Lessons []string
	// Kept holds the code that was replaced, if any of it was the student's own.
	Kept Copy
}

// Undo brings code back from the copy with this number, or with 0 from the
// latest reset that is not yet undone. If id is set, only that lesson comes back.
func (w *Workspace) Undo(number int, id string) (done Undone, err error) {
	unlock, err := w.lock()
	if err != nil {
		return done, err
	}
	defer unlock()
	if done, err = w.chooseCopy(number, id); err != nil {
		return done, err
	}
	now, then, displaced := map[string]code{}, map[string]code{}, map[string]code{}
	for _, id := range done.Lessons {
		if then[id], err = w.readCopy(done.From, id); err != nil {
			return done, lang.Error("nothing was changed, as {dir} cannot be read: {err:w}. Copy what you need from there by hand", done.From.Dir(), err)
		}
		if now[id], err = w.readCode(id); err != nil {
			return done, lang.Error("nothing was changed, as no copy could be kept: {err:w}", err)
		}
		if len(now[id]) > 0 && !now[id].equal(then[id]) && !now[id].equal(starterOf(w.Course.ByID(id))) {
			displaced[id] = now[id]
		}
	}
	if len(displaced) > 0 {
		if done.Kept, err = w.keep("undo", displaced); err != nil {
			return done, err
		}
	}
	for _, id := range done.Lessons {
		if err := w.replaceCode(id, now[id], then[id]); err != nil {
			return done, lang.Error("the undo stopped part of the way: {withRemedy:w}. Your code is safe in {dir}, so then try again", withRemedy(err), done.From.Dir())
		}
	}
	done.From.Undone = slices.Compact(slices.Sorted(slices.Values(append(done.From.Undone, done.Lessons...))))
	if err := w.write(w.path(done.From.Dir(), copyFile), encode(done.From)); err != nil {
		return done, lang.Error("your code is back, but that could not be noted: {withRemedy:w}", withRemedy(err))
	}
	return done, nil
}

func (w *Workspace) chooseCopy(number int, only string) (Undone, error) {
	copies, err := w.Copies()
	if err != nil && number == 0 {
		// The copy that cannot be read may be the one that is meant.
		return Undone{}, lang.Error("{err:w}\nTo choose another copy: hanpan undo --list", err)
	}
	for _, c := range copies {
		lessons := slices.DeleteFunc(c.IDs(), func(id string) bool {
			return only != "" && id != only || number == 0 && slices.Contains(c.Undone, id)
		})
		if len(lessons) > 0 && (c.Number == number || number == 0 && c.Before == "reset") {
			return Undone{From: c, Lessons: lessons}, nil
		}
	}
	switch {
	case number != 0 && only != "":
		return Undone{}, errors.Join(err, lang.Error("there is no copy {number} of {lesson}. To see the copies: hanpan undo --list", number, only))
	case number != 0:
		return Undone{}, errors.Join(err, lang.Error("there is no copy {number} of any lesson. To see the copies: hanpan undo --list", number))
	case only != "":
		return Undone{}, lang.Error("there is no reset of {lesson} to undo. To see the copies: hanpan undo --list", only)
	}
	return Undone{}, lang.Error("there is no reset of any lesson to undo. To see the copies: hanpan undo --list")
}
