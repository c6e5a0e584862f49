// Package handout writes the pack that an instructor sends to a class: lessons
// without their answers, a paper for each student, and released solutions.
package handout

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"hanpan/checker/grade/internal/coursefile"
	"hanpan/checker/internal/child"
	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/runner"
	"hanpan/internal/atomicfile"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/lessondir"
	"hanpan/internal/pack"
	"hanpan/internal/source"
	"hanpan/internal/userfile"
)

// Options say what goes into a pack.
type Options struct {
	// Dirs are the paths of lesson folders.
	Dirs []string
	// Solutions are the lessons whose answers are released: names, ranges or folders.
	Solutions []string
	// Roster is the path of the class list that papers are dealt to, and Encoding overrules the guess for it.
	Roster, Encoding string
	// Keys, if set, is the folder for each student's model answer.
	Keys string
	// Out is the pack's path.
	Out string
	// Curriculum is set by hanpan's own commands. Nil means the built-in course.
	Curriculum *course.Course
	// GoBuild builds with the go command.
	GoBuild bool
	// Status, if set, is told of slow work.
	Status func(string)
}

// Summary is what a pack holds.
type Summary struct {
	// Lessons and Solutions are ids.
	Lessons, Solutions []string
	Papers             []Paper
	Notes              []string
}

// Paper is an exam paper in a pack.
type Paper struct {
	ID string
	// Students counts those whom the pack has a paper for, and New those who had not been dealt one before.
	Students, New int
	// Deal is the path of the deal's record.
	Deal string
}

// Write makes a pack, and records its deals. If it refuses its input, it has changed nothing.
func Write(ctx context.Context, o Options) (*Summary, error) {
	if o.Out == "" {
		return nil, errors.New("say where the pack goes, as in --out week3.hanpan")
	}
	if _, err := os.Lstat(o.Out); err == nil {
		if _, err := pack.Read(o.Out); err != nil {
			return nil, fmt.Errorf("%s is not a pack that hanpan wrote, and was left as it is. Choose another name with --out", o.Out)
		}
	}
	h, err := plan(o)
	if err != nil {
		return nil, err
	}
	keys, err := h.keys()
	if err != nil {
		return nil, err
	}
	data, err := h.build(ctx)
	if err != nil {
		return nil, err
	}
	// No pack may exist whose deal is not on record.
	for _, d := range h.deals {
		if err := d.dir.WriteDeal(d.Deal); err != nil {
			return nil, fmt.Errorf("no pack was written, as the deal cannot be recorded: %w", err)
		}
	}
	if err := atomicfile.Write(o.Out, data); err != nil {
		return nil, fmt.Errorf("%w. Choose a place that you can write to with --out", err)
	}
	return &h.Summary, writeKeys(keys)
}

// Bytes returns the pack of some lesson folders that are no papers.
func Bytes(ctx context.Context, o Options) ([]byte, error) {
	h, err := plan(o)
	if err != nil {
		return nil, err
	}
	return h.build(ctx)
}

// handout is a pack whose inputs have all been read and found sound.
type handout struct {
	Summary
	options Options
	course  *course.Course
	// copies are the lessons of the folders: one for a lesson, and one for each student of a paper.
	copies []lessonCopy
	deals  []deal
}

type lessonCopy struct {
	dir *lessondir.Dir
	// Copy is zero unless the lesson is a paper.
	lessondir.Copy
	lesson *course.Lesson
	added  course.Added
}

func plan(o Options) (h *handout, err error) {
	if len(o.Dirs)+len(o.Solutions) == 0 {
		return nil, errors.New("say what goes into the pack: a lesson's folder, or --solutions 1-7")
	}
	h = &handout{options: o}
	var dirs []*lessondir.Dir
	if h.course, dirs, err = lessondir.Load(builtin.Or(o.Curriculum), o.Dirs...); err != nil {
		return nil, err
	}
	released, err := coursefile.Choose(h.course, "", o.Solutions)
	if err != nil {
		return nil, fmt.Errorf("--solutions: %w", err)
	}
	h.course, h.Solutions = released.Course, released.IDs
	for _, dir := range released.Dirs {
		dirs = append(slices.DeleteFunc(dirs, func(other *lessondir.Dir) bool { return other.ID == dir.ID }), dir)
	}
	for _, dir := range dirs {
		for _, note := range dir.StaleNotes() {
			h.Notes = append(h.Notes, dir.ID+": "+note)
		}
		copies := []lessondir.Copy{{}}
		if dir.Paper == nil {
			h.Lessons = append(h.Lessons, dir.ID)
		} else if copies, err = h.deal(dir); err != nil {
			return nil, err
		}
		for _, c := range copies {
			added, err := dir.Lesson(c.Rules)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", dir.Path, err)
			}
			h.copies = append(h.copies, lessonCopy{dir, c, h.course.With(added).ByID(dir.ID), added})
		}
	}
	if h.deals == nil && (o.Roster != "" || o.Keys != "") {
		return nil, errors.New("--roster and --keys are for an exam paper, and this pack has none. Leave them out")
	}
	return h, nil
}

func (h *handout) build(ctx context.Context) ([]byte, error) {
	p := &pack.Pack{}
	for _, id := range h.Solutions {
		if l := h.course.ByID(id); !l.IsAdded() {
			released := course.Added{ID: id, Solution: l.SolutionSource()}
			for _, m := range hidden.Mistakes(l) {
				released.Checks = append(released.Checks, source.File{Name: course.MistakePrefix + m.Overlay.Name, Data: m.Overlay.Data})
			}
			p.Add(released)
		}
	}
	if h.copies != nil {
		r, err := runner.New(ctx, child.Limits{}, h.options.GoBuild, h.options.Status)
		if err != nil {
			return nil, err
		}
		defer r.Builder.Go.Sweep()
		lessons, err := h.withoutAnswers(ctx, r)
		if err != nil {
			return nil, err
		}
		h.addLessons(p, lessons)
	}
	data, err := p.Bytes()
	if err != nil {
		return nil, err
	}
	if _, err := pack.Parse(data); err != nil || len(data) > pack.MostBytes {
		return nil, fmt.Errorf("students could not install this pack of %d MiB: %w. Pack fewer students or examples at a time", len(data)>>20, cmp.Or(err, userfile.ErrTooLarge))
	}
	return data, nil
}

// addLessons takes a lesson for each of the copies.
func (h *handout) addLessons(p *pack.Pack, lessons []course.Added) {
	for i, c := range h.copies {
		if c.Rules == nil {
			p.Add(lessons[i])
			continue
		}
		if len(p.Papers) == 0 || p.Papers[len(p.Papers)-1].ID != c.dir.ID {
			p.Papers = append(p.Papers, pack.Paper{ID: c.dir.ID, Codes: h.codesOf(c.dir), Variants: map[string]course.Added{}})
		}
		p.Papers[len(p.Papers)-1].Variants[c.dir.Paper.Code(c.Rules)] = lessons[i]
	}
}

// answer returns the solution as it is released.
func (c lessonCopy) answer() []source.File { return c.dir.Answer(c.lesson.SolutionSource(), c.Rules) }
