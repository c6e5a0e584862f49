// Package report writes everything that is made from a graded class.
package report

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"hanpan/checker/grade/internal/feedback"
	"hanpan/checker/grade/internal/gradebook"
	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/page"
	"hanpan/checker/grade/internal/similar"
	"hanpan/internal/atomicfile"
)

// The outputs, within their folder.
const (
	GradesFile     = "grades.csv"
	GradebookFile  = "gradebook.csv"
	SimilarityFile = "similarity.csv"
	JUnitFile      = "junit.xml"
	PageFile       = "report.html"
	FeedbackDir    = "feedback"
)

// Options name the instructor's own sheet, if there is one, and its column.
type Options struct {
	Gradebook, Column string
}

// CheckGradebook reports what would keep a sheet from being filled.
func CheckGradebook(path, column string) error {
	_, err := gradebook.Open(path, column)
	return err
}

// Write makes every output in dir, each whole or not at all. One that fails
// does not stop the others. The notes are for the instructor.
func Write(dir string, results *marks.Results, opts Options) (notes []string, err error) {
	if err := protect(opts.Gradebook, dir); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Join(dir, FeedbackDir), 0o755); err != nil {
		return nil, err
	}
	var errs []error
	write := func(name string, fill func(io.Writer) error) {
		errs = append(errs, atomicfile.Stream(filepath.Join(dir, name), fill))
	}
	write(GradesFile, func(w io.Writer) error { return writeGrades(w, results) })
	notes, err = writeGradebook(dir, results, opts)
	errs = append(errs, err)
	stale, err := writeFeedback(filepath.Join(dir, FeedbackDir), results)
	notes, errs = append(notes, stale...), append(errs, err)
	write(JUnitFile, func(w io.Writer) error { return writeJUnit(w, results) })

	findings, err := similar.Class(results)
	if err != nil {
		return notes, errors.Join(append(errs, err)...)
	}
	write(SimilarityFile, func(w io.Writer) error { return writeSimilarity(w, results, findings) })
	write(PageFile, func(w io.Writer) error { return page.Write(w, results, findings, notes) })
	return notes, errors.Join(errs...)
}

// protect refuses to write an output over the instructor's own sheet.
func protect(sheet, dir string) error {
	input, err := os.Stat(sheet)
	if err != nil {
		return nil // there is nothing to protect
	}
	for _, name := range []string{GradesFile, GradebookFile, SimilarityFile} {
		if output, err := os.Stat(filepath.Join(dir, name)); err == nil && os.SameFile(input, output) {
			return fmt.Errorf("%s would be overwritten by the results. Move it out of %s and run again", sheet, dir)
		}
	}
	return nil
}

func writeGradebook(dir string, results *marks.Results, opts Options) ([]string, error) {
	path := filepath.Join(dir, GradebookFile)
	if opts.Gradebook == "" {
		if _, err := os.Stat(path); err == nil {
			return []string{GradebookFile + " is from an earlier run, and may hold old marks. Give --gradebook to fill it again"}, nil
		}
		return nil, nil
	}
	book, err := gradebook.Open(opts.Gradebook, opts.Column)
	if err != nil {
		return nil, err
	}
	data, notes, err := book.Fill(results)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for i := range notes {
		notes[i] = GradebookFile + ": " + notes[i]
	}
	return notes, atomicfile.Write(path, data)
}

func writeFeedback(dir string, results *marks.Results) (notes []string, err error) {
	current := map[string]bool{}
	for _, s := range results.Students {
		detail, err := results.Detail(s)
		if err != nil {
			return nil, err
		}
		name := s.Slug + ".txt"
		current[strings.ToLower(name)] = true
		text := []byte(feedback.File(results, s, detail.Lessons))
		if old, err := os.ReadFile(filepath.Join(dir, name)); err == nil && bytes.Equal(old, text) {
			continue
		}
		if err := atomicfile.Write(filepath.Join(dir, name), text); err != nil {
			return nil, err
		}
	}
	entries, err := os.ReadDir(dir)
	var stale []string
	for _, entry := range entries {
		if name := strings.ToLower(entry.Name()); strings.HasSuffix(name, ".txt") && !current[name] {
			stale = append(stale, entry.Name())
		}
	}
	if len(stale) > 0 {
		notes = []string{FeedbackDir + " also holds files for nobody in this run: " + strings.Join(stale, ", ")}
	}
	return notes, err
}
