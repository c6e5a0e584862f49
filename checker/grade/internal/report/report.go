// Package report writes everything that is made from a graded class.
package report

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/similar"
	"hanpan/internal/atomicfile"
	"hanpan/internal/course"
	"hanpan/internal/sheet"
)

// The outputs, within their folder.
const (
	GradesFile        = "grades.csv"
	GradesWorkbook    = "grades.xlsx"
	GradebookFile     = "gradebook.csv"
	GradebookWorkbook = "gradebook.xlsx"
	SimilarityFile    = "similarity.csv"
	JUnitFile         = "junit.xml"
	PageFile          = "report.html"
	FeedbackZipFile   = "feedback.zip"
	FeedbackDir       = "feedback"
)

// Files are the outputs that stand in the folder itself.
var Files = []string{GradesFile, GradesWorkbook, GradebookFile, GradebookWorkbook, SimilarityFile, JUnitFile, PageFile, FeedbackZipFile}

// Options say what else goes into the outputs.
type Options struct {
	// Gradebook, unless nil, is the instructor's own sheet.
	Gradebook *Gradebook
	// MarksChanged is set if some differ from those of the folder's earlier run.
	MarksChanged bool
}

// Remarks are what the instructor is told of a run.
type Remarks struct {
	Concerns []Concern
	Notes    []string
}

// Write makes every output in dir, each whole or not at all. One that fails does not stop the others.
func Write(dir string, c *course.Course, results *marks.Results, o Options) (Remarks, error) {
	if err := os.MkdirAll(filepath.Join(dir, FeedbackDir), 0o777); err != nil {
		return Remarks{}, err
	}
	var errs []error
	write := func(name string, fill func(io.Writer) error) {
		errs = append(errs, atomicfile.Stream(filepath.Join(dir, name), fill))
	}
	grades := gradesTable(results)
	write(GradesFile, func(w io.Writer) error { return WriteCSV(w, grades) })
	write(GradesWorkbook, func(w io.Writer) error { return sheet.WriteWorkbook(w, grades) })
	remarks, err := WriteGradebook(dir, results, o)
	errs = append(errs, err)
	remarks.Concerns = inOrder(append(Concerns(results), remarks.Concerns...))
	starters := startersOf(c, results)
	stale, err := writeFeedback(filepath.Join(dir, FeedbackDir), results, starters)
	remarks.Notes, errs = append(remarks.Notes, stale...), append(errs, err)
	undelivered, err := writeFeedbackZip(dir, results, starters)
	remarks.Notes, errs = append(remarks.Notes, undelivered...), append(errs, err)
	write(JUnitFile, func(w io.Writer) error { return writeJUnit(w, results) })

	findings, err := similar.Class(c, results)
	if err != nil {
		return remarks, errors.Join(append(errs, err)...)
	}
	remarks.Notes = append(remarks.Notes, solvedNotes(results, findings)...)
	write(SimilarityFile, func(w io.Writer) error { return writeSimilarity(w, results, findings) })
	write(PageFile, page{course: c, results: results, findings: findings, remarks: remarks}.write)
	return remarks, errors.Join(errs...)
}

// solvedNotes names each student who handed in what hanpan init --solved wrote.
func solvedNotes(results *marks.Results, findings []similar.Findings) (notes []string) {
	for owner, which := range solvedLessons(results, findings) {
		if which != "" {
			notes = append(notes, fmt.Sprintf("%s handed in what hanpan init --solved writes: %s", label(results.Students[owner]), which))
		}
	}
	return notes
}

// solvedLessons names, for each student, the lessons that hanpan init --solved wrote.
func solvedLessons(results *marks.Results, findings []similar.Findings) []string {
	lessons := make([][]string, len(results.Students))
	for i, found := range findings {
		for _, owner := range found.Solved {
			lessons[owner] = append(lessons[owner], results.Lessons[i].ID)
		}
	}
	which := make([]string, len(lessons))
	for owner, ids := range lessons {
		which[owner] = strings.Join(ids, ", ")
		if len(ids) > 4 {
			which[owner] = fmt.Sprintf("%d lessons, from %s on", len(ids), ids[0])
		}
	}
	return which
}
