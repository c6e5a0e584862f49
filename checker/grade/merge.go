package grade

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/intake"
	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/userfile"
)

// Merge joins the folders of every shard of a class into out, which is then as
// one run would have left it.
func Merge(shards []string, out string, book Gradebook) (*Summary, error) {
	return MergeWith(MergeOptions{Shards: shards, Out: out, Gradebook: book})
}

// MergeOptions describe a merge. Only Shards and Out are needed.
type MergeOptions struct {
	// Shards are the folders that the shards were graded into.
	Shards    []string
	Out       string
	Gradebook Gradebook
	// Encoding overrules the guess for a gradebook that is not Unicode.
	Encoding string
	// Curriculum is set by hanpan's own commands. Nil means the built-in course.
	Curriculum *course.Course
}

// MergeWith is [Merge] with every option.
func MergeWith(o MergeOptions) (*Summary, error) {
	if o.Out == "" {
		return nil, errors.New("say where the results go, as in --out marks")
	}
	encoding, err := userfile.ParseEncoding(o.Encoding)
	if err != nil {
		return nil, err
	}
	book, err := o.Gradebook.open(encoding)
	if err = cmp.Or(err, checkOut(o.Out, o.Gradebook.Path)); err != nil {
		return nil, err
	}
	parts, err := readShards(o.Shards, o.Out)
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, part := range parts {
		for _, student := range part.Students {
			ids = append(ids, student.ID)
		}
	}
	out, err := openOut(o.Out, parts[0].Lessons, ids)
	if err != nil {
		return nil, err
	}
	defer out.unlock()

	merged := *parts[0].Results
	merged.Shard, merged.Students, merged.Detail = nil, nil, out.Detail
	var protections, submissions []string
	withoutCode := false
	for _, part := range parts {
		if !slices.Contains(protections, part.Protection) {
			protections = append(protections, part.Protection)
		}
		for _, note := range part.Notes {
			if !slices.Contains(merged.Notes, note) {
				merged.Notes = append(merged.Notes, note)
			}
		}
		for _, student := range part.Students {
			merged.Students, submissions = append(merged.Students, student), append(submissions, student.Submission)
			if len(student.Lessons) == 0 {
				continue
			}
			r, whole, err := part.record(student)
			if err == nil {
				err = out.Save(student.Submission, r)
			}
			if err != nil {
				return nil, err
			}
			withoutCode = withoutCode || !whole
		}
	}
	out.Prune(submissions)
	slices.SortFunc(merged.Students, func(a, b marks.Student) int { return strings.Compare(a.ID, b.ID) })
	merged.Protection = strings.Join(protections, "; in other shards, ")
	if withoutCode {
		merged.Notes = append(merged.Notes, "a shard came without its "+marks.RecordsDir+" folder, so its students' code is not shown or compared")
	}
	c := builtin.Or(o.Curriculum)
	for _, part := range parts {
		c = c.With(marks.Store{Out: part.dir}.Lessons()...)
	}
	if err := cmp.Or(out.SaveLessons(c.Added()), out.keepGradebook(o.Gradebook, o.Encoding, merged.Title)); err != nil {
		return nil, err
	}
	return out.publish(c, &merged, book)
}

type part struct {
	dir string
	*marks.Results
}

// record returns a student's record, or as much of it as results.json holds.
func (p part) record(student marks.Student) (r marks.Record, whole bool, err error) {
	detail, err := p.Detail(student)
	if err != nil {
		return nil, false, err
	}
	kept, _ := marks.Store{Out: p.dir}.Load(student.Submission)
	r, whole = marks.Record{}, true
	for _, lesson := range detail.Lessons {
		// A later run that was killed may have left a newer record.
		if have, ok := kept[lesson.ID]; ok && slices.Equal(have.Result.Checks, lesson.Checks) {
			r[lesson.ID] = have
		} else {
			r[lesson.ID], whole = marks.RecordedLesson{Result: lesson.LessonResult}, false
		}
	}
	return r, whole, nil
}

// readShards returns the shards in order, if they are all of one run and none is absent.
func readShards(dirs []string, out string) ([]part, error) {
	if len(dirs) == 0 {
		return nil, errors.New("give the --out folder of each shard")
	}
	var parts []part
	for _, dir := range dirs {
		if info, err := os.Stat(dir); err == nil && !info.IsDir() && filepath.Base(dir) == marks.File {
			dir = filepath.Dir(dir)
		}
		if intake.IsInside(out, dir) {
			return nil, fmt.Errorf("%s is both a shard and the place for the results; give an --out of its own", dir)
		}
		results, err := marks.Read(dir)
		if err != nil {
			return nil, err
		}
		if results.Shard == nil {
			return nil, fmt.Errorf("%s holds a whole class, not a shard; shards come from hanpan grade --shard I/N", dir)
		}
		next := part{dir, results}
		for _, other := range parts {
			if problem := conflict(other, next); problem != "" {
				return nil, fmt.Errorf("%s and %s %s", other.dir, dir, problem)
			}
		}
		parts = append(parts, next)
	}
	slices.SortFunc(parts, func(a, b part) int { return a.Shard.Index - b.Shard.Index })
	count := parts[0].Shard.Count
	for i := range count {
		if i == len(parts) || parts[i].Shard.Index != i+1 {
			return nil, fmt.Errorf("shard %d/%d is missing, and its students with it; grade it and give its folder too", i+1, count)
		}
	}
	return parts, nil
}

func conflict(a, b part) string {
	switch {
	case a.Shard.Count != b.Shard.Count:
		return fmt.Sprintf("split the class into %d and %d; grade every shard with one N", a.Shard.Count, b.Shard.Count)
	case a.Shard.Index == b.Shard.Index:
		return fmt.Sprintf("are both shard %d/%d; give each shard once", a.Shard.Index, a.Shard.Count)
	case a.Seed != b.Seed:
		return "have different seeds; grade every shard with the same"
	case a.Language != b.Language:
		return "are in different languages; grade every shard with the same --lang and course file"
	case a.Fingerprint != b.Fingerprint:
		return "come from different versions of hanpan, of Go or of a lesson's folder; grade every shard with the same"
	case a.Shard.Class != b.Shard.Class:
		return "differ in their submissions, roster, deal or course file; grade every shard with the same"
	}
	return ""
}
