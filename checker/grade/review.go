package grade

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/report"
	"hanpan/checker/grade/internal/review"
	"hanpan/checker/grade/internal/reviewserver"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/userfile"
)

// ReviewOptions describe a review. [Review] needs Out and Reviewer, and [UpdateReview] only Out.
type ReviewOptions struct {
	// Out is the folder that a run or a merge wrote.
	Out string
	// Reviewer is the name that each change bears.
	Reviewer string
	// Gradebook replaces the sheet that the class was graded with, and Encoding overrules the guess for it.
	Gradebook Gradebook
	Encoding  string
	// Curriculum is set by hanpan's own commands. Nil means the built-in course.
	Curriculum *course.Course
	// Ready is called once the server listens. It may be nil.
	Ready func(ReviewServer)
	// Status is told when the outputs cannot be written. It may be nil.
	Status func(text string)
}

// ReviewServer says where a review is served and saved.
type ReviewServer struct {
	// Address holds the token. OneUse leads to it once, and so may be shown to other programs.
	Address, OneUse string
	// File is the reviewer's own.
	File string
}

// Review serves a graded class for marking, on loopback, until ctx ends. All the
// while, the outputs follow the reviewers' files. The summary is nil if none was written.
func Review(ctx context.Context, o ReviewOptions) (*Summary, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	graded, err := readForReview(o.Out)
	if err != nil {
		return nil, err
	}
	// The page is served while outputs are written, so the language is set once for both.
	var restore func()
	if o.Curriculum, restore, err = marks.UseLanguage(builtin.Or(o.Curriculum), graded.Language); err != nil {
		return nil, err
	}
	defer restore()
	var last *Summary
	if o.Gradebook.Path != "" {
		if last, err = UpdateReview(o); err != nil {
			return nil, err
		}
	}
	server, err := reviewserver.Listen(ctx, reviewserver.Options{
		Out: o.Out, Reviewer: o.Reviewer, Status: o.Status, Read: func() (*marks.Results, error) { return readForReview(o.Out) },
		Course:    o.course,
		Gradebook: func() *report.Gradebook { return openKeptGradebook(o.Out) },
		Publish: func() error {
			summary, err := UpdateReview(ReviewOptions{Out: o.Out, Curriculum: o.Curriculum})
			last = cmp.Or(summary, last)
			return err
		},
	})
	if err != nil {
		return nil, err
	}
	if o.Ready != nil {
		o.Ready(ReviewServer{Address: server.Address(), OneUse: server.OneUseAddress(), File: server.File()})
	}
	if err := server.Serve(ctx); err != nil {
		return nil, err
	}
	return last, nil
}

// UpdateReview makes the marks and every output follow from the reviewers' files as they now are.
func UpdateReview(o ReviewOptions) (*Summary, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	encoding, err := userfile.ParseEncoding(o.Encoding)
	if err != nil {
		return nil, err
	}
	book, err := o.Gradebook.open(encoding)
	if err != nil {
		return nil, err
	}
	out := &outFolder{Store: marks.Store{Out: o.Out}}
	if out.unlock, err = out.LockBriefly(); err != nil {
		return nil, err
	}
	defer out.unlock()
	results, err := readForReview(o.Out)
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, student := range results.Students {
		ids = append(ids, student.ID)
	}
	if err := out.prepare(results.Lessons, ids); err != nil {
		return nil, err
	}
	if book == nil {
		book = openKeptGradebook(o.Out)
	} else if err := out.keepGradebook(o.Gradebook, o.Encoding, results.Title); err != nil {
		return nil, err
	}
	return out.publish(o.course(), results, book)
}

func (o ReviewOptions) check() error {
	if info, err := os.Stat(o.Out); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file; give the --out folder of hanpan grade, as in: hanpan review marks", o.Out)
	}
	if _, err := os.Stat(filepath.Join(o.Out, marks.File)); err != nil {
		_, err = marks.Read(o.Out) // for its words
		return err
	}
	if o.Gradebook.Path == "" {
		if _, err := o.Gradebook.open(nil); err != nil {
			return err
		}
	}
	return checkOut(o.Out, o.Gradebook.Path)
}

// course has the lessons of the instructor's own that the folder was graded on.
func (o ReviewOptions) course() *course.Course {
	return builtin.Or(o.Curriculum).With(marks.Store{Out: o.Out}.Lessons()...)
}

// readForReview returns a whole class, with its code.
func readForReview(out string) (*marks.Results, error) {
	results, err := marks.Read(out)
	if err != nil {
		return nil, err
	}
	if results.Shard != nil {
		return nil, fmt.Errorf("%s is only shard %d/%d of a class; join the shards with hanpan merge, and review that folder", out, results.Shard.Index, results.Shard.Count)
	}
	store := marks.Store{Out: out}
	for _, s := range results.Students {
		if len(s.Lessons) > 0 && !store.Has(s.Submission) {
			return nil, fmt.Errorf("the code of %s is not in %s; copy the whole folder, or grade again", marks.Line(s.Label()), filepath.Join(out, marks.RecordsDir))
		}
	}
	results.Detail = store.Detail
	return results, nil
}

// applyReview makes the marks follow from the reviewers' files in the folder.
func (f *outFolder) applyReview(results *marks.Results) error {
	_ = os.Mkdir(filepath.Join(f.Out, review.Dir), 0o777) // only so that files can be copied into it
	unlock := review.Lock(f.Out)
	files := review.Load(f.Out, results, f.held)
	err := files.Remember()
	unlock()
	review.NewClass(results).Apply(files)
	return err
}
