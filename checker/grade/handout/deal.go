package handout

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"hanpan/checker/grade/internal/roster"
	"hanpan/internal/atomicfile"
	"hanpan/internal/course"
	"hanpan/internal/lessondir"
	"hanpan/internal/pack"
	"hanpan/internal/source"
	"hanpan/internal/userfile"
)

// deal is a paper's record, with the students who are new in it.
type deal struct {
	dir *lessondir.Dir
	*lessondir.Deal
}

// deal returns the copies of the roster's students, or without a roster all that
// have been dealt. Whoever has a paper keeps it.
func (h *handout) deal(dir *lessondir.Dir) ([]lessondir.Copy, error) {
	record, err := dir.ReadDeal()
	if err != nil {
		return nil, err
	}
	before := len(record.Copies)
	var places []int
	switch {
	case h.options.Roster != "":
		if places, err = h.enrol(dir.ID, record); err != nil {
			return nil, err
		}
	case before == 0:
		return nil, fmt.Errorf("%s is an exam paper, which is dealt to each student. Add the class list: --roster FILE", dir.Path)
	}
	if err := dir.Paper.Draw(record.Copies); err != nil {
		return nil, fmt.Errorf("%s: %w", dir.Path, err)
	}
	copies := record.Copies
	if places != nil {
		copies = nil
		for _, i := range places {
			copies = append(copies, record.Copies[i])
		}
	}
	h.deals = append(h.deals, deal{dir, record})
	h.Papers = append(h.Papers, Paper{ID: dir.ID, Students: len(copies), New: len(record.Copies) - before, Deal: filepath.Join(dir.Path, lessondir.DealFile)})
	return copies, nil
}

// enrol adds the roster's new students to a deal, and returns where each student is in it.
func (h *handout) enrol(paper string, record *lessondir.Deal) (places []int, err error) {
	encoding, err := userfile.ParseEncoding(h.options.Encoding)
	if err != nil {
		return nil, err
	}
	entries, notes, err := roster.Read(h.options.Roster, encoding)
	if err != nil {
		return nil, err
	}
	if h.deals == nil {
		h.Notes = append(h.Notes, notes...)
	}
	dealt, listed := ownersOf(paper, record.Copies), map[string]string{}
	for _, e := range entries {
		key := pack.StudentKey(paper, e.IDs[0])
		if other, taken := listed[key]; taken {
			return nil, fmt.Errorf("%s: the ids %s and %s are too alike for a student to type; give each student an id of their own", h.options.Roster, other, e.IDs[0])
		}
		listed[key] = e.IDs[0]
		place := len(record.Copies)
		for _, id := range slices.Backward(e.IDs) {
			if i, ok := dealt[pack.StudentKey(paper, id)]; ok && !slices.Contains(places, i) && (id == e.IDs[0] || record.Copies[i].Name == e.Name) {
				place = i
			}
		}
		if place == len(record.Copies) {
			record.Copies = append(record.Copies, lessondir.Copy{Name: e.Name})
		}
		for _, id := range e.IDs {
			if !slices.Contains(record.Copies[place].IDs, id) {
				record.Copies[place].IDs = append(record.Copies[place].IDs, id)
			}
		}
		places = append(places, place)
	}
	return places, nil
}

// ownersOf returns whose each id is, by its key. One that several have is nobody's, unless it is someone's main id.
func ownersOf(paper string, copies []lessondir.Copy) map[string]int {
	const shared = -1
	owners := map[string]int{}
	for i, c := range copies {
		for _, id := range c.IDs[1:] {
			key := pack.StudentKey(paper, id)
			if owner, taken := owners[key]; taken && owner != i {
				owners[key] = shared
			} else {
				owners[key] = i
			}
		}
	}
	for i, c := range copies {
		owners[pack.StudentKey(paper, c.IDs[0])] = i
	}
	maps.DeleteFunc(owners, func(_ string, owner int) bool { return owner == shared })
	return owners
}

// codesOf returns the code of each student's variant of a paper, as a pack holds them.
func (h *handout) codesOf(dir *lessondir.Dir) map[string]string {
	var copies []lessondir.Copy
	for _, c := range h.copies {
		if c.dir == dir {
			copies = append(copies, c.Copy)
		}
	}
	codes := map[string]string{}
	for key, i := range ownersOf(dir.ID, copies) {
		codes[key] = dir.Paper.Code(copies[i].Rules)
	}
	return codes
}

// keys returns each student's model answer by its path. It refuses to replace another file, which may be a student's work.
func (h *handout) keys() (map[string][]byte, error) {
	keys := map[string][]byte{}
	for _, c := range h.copies {
		if h.options.Keys == "" || c.Rules == nil {
			continue
		}
		for _, f := range course.ForWorkspace(c.answer()) {
			path := filepath.Join(h.options.Keys, roster.FolderName(c.IDs[0]), c.lesson.Dir(), f.Name)
			if old, err := userfile.ReadBytes(path, source.MaxFileSize); !errors.Is(err, fs.ErrNotExist) && !bytes.Equal(old, f.Data) {
				return nil, fmt.Errorf("%s is there already and is not this key, so nothing was written. Give --keys a new folder", path)
			}
			keys[path] = f.Data
		}
	}
	return keys, nil
}

func writeKeys(keys map[string][]byte) error {
	for _, path := range slices.Sorted(maps.Keys(keys)) {
		err := os.MkdirAll(filepath.Dir(path), 0o777)
		if err == nil {
			err = atomicfile.Write(path, keys[path])
		}
		if err != nil {
			return fmt.Errorf("the pack is written, but not the keys: %w", err)
		}
	}
	return nil
}
