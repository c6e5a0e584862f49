package workspace

import (
	"archive/zip"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"hanpan/internal/atomicfile"
	"hanpan/internal/course"
	"hanpan/internal/source"
)

// submissionMark starts the zip's comment. The format's version follows.
const submissionMark = "hanpan submission, version "

// Submission returns what is handed in for these lessons: the code of those
// that were worked on, and of the worked-on lessons that they import.
func (w *Workspace) Submission(ids ...string) (course.Work, error) {
	work, err := w.withImports(ids)
	for id, files := range work {
		if work[id] = slices.DeleteFunc(files, func(f source.File) bool { return source.IsLitter(f.Name) }); untouched(w.Course.ByID(id), work[id]) {
			delete(work, id)
		}
	}
	return work, err
}

// WriteZip writes work as lessons/NN-name/FILE. It replaces an earlier
// submission at path, but no other file.
func (w *Workspace) WriteZip(path string, work course.Work) error {
	if exists(path) && !isSubmission(path) {
		return fmt.Errorf("%s is not a zip that hanpan wrote, and was left as it is. Choose another name with --out", path)
	}
	err := atomicfile.Stream(path, func(out io.Writer) error {
		archive := zip.NewWriter(out)
		for _, id := range slices.Sorted(maps.Keys(work)) {
			for _, f := range work[id] {
				entry, err := archive.CreateHeader(&zip.FileHeader{Name: w.Course.ByID(id).Dir() + "/" + f.Name, Method: zip.Deflate, Modified: time.Now()})
				if err == nil {
					_, err = entry.Write(f.Data)
				}
				if err != nil {
					return err
				}
			}
		}
		if err := archive.SetComment(fmt.Sprint(submissionMark, formatVersion)); err != nil {
			return err
		}
		return archive.Close()
	})
	if err != nil {
		return fmt.Errorf("%w. Choose a place that you can write to with --out", err)
	}
	return nil
}

func isSubmission(path string) bool {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return false
	}
	defer archive.Close()
	return strings.HasPrefix(archive.Comment, submissionMark)
}
