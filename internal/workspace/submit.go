package workspace

import (
	"archive/zip"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"hanpan/internal/atomicfile"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/source"
)

// submissionMark starts the zip's comment. The format's version follows.
const submissionMark = "hanpan submission, version "

// Submission returns what is handed in for these lessons: the code of those
// that were worked on, and of the worked-on lessons that they import. An id may be an Unknown lesson's.
func (w *Workspace) Submission(ids ...string) (course.Work, error) {
	work, err := w.withImports(ids)
	record, _, _ := w.readManifest() // one that cannot be read tells of no solutions
	for id, files := range work {
		files = slices.DeleteFunc(files, func(f source.File) bool { return source.IsLitter(f.Name) })
		l := w.Course.ByID(id)
		if work[id] = files; l == nil {
			continue
		}
		if untouched(l, files) {
			delete(work, id)
		}
		// The first release wrote solutions without their mark.
		for i, f := range files {
			isStarter := slices.ContainsFunc(l.Starter(), func(given source.File) bool { return source.SameText(f, given) })
			if record.Solved && !isStarter && course.IsCode(f.Name) && textDigest(f.Data) == record.Files[l.Dir()+"/"+f.Name] {
				files[i] = course.MarkSolved(f)
			}
		}
	}
	return work, err
}

// Unknown returns the Go code that is in no lesson of the course: the names of
// the folders in lessons that hold some, and the paths of any other files.
func (w *Workspace) Unknown() (lessons, others []string) {
	const mostDepth = 3
	_ = fs.WalkDir(os.DirFS(w.Root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch dir := path.Dir(name); {
		case err != nil || name == ".": // what cannot be listed shows no code
		case entry.IsDir() && (source.IsLitter(entry.Name()) || strings.HasPrefix(entry.Name(), ".") || strings.Count(name, "/") >= mostDepth):
			return fs.SkipDir
		case entry.IsDir() || !course.IsCode(name) || source.IsLitter(entry.Name()) || w.lessonOf(name) != nil:
		case path.Dir(dir) == "lessons":
			lessons = append(lessons, path.Base(dir))
		case !w.Checkout:
			others = append(others, name)
		}
		return nil
	})
	return slices.Compact(lessons), others
}

// WriteZip writes work as lessons/NN-name/FILE. It replaces an earlier
// submission at path, but no other file.
func (w *Workspace) WriteZip(path string, work course.Work) error {
	if exists(path) && !isSubmission(path) {
		return lang.Error("{path} is not a zip that hanpan wrote, and was left as it is. Choose another name with --out", path)
	}
	err := atomicfile.Stream(path, func(out io.Writer) error {
		archive := zip.NewWriter(out)
		add := func(name string, data []byte) error {
			entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
			if err == nil {
				_, err = entry.Write(data)
			}
			return err
		}
		for _, id := range slices.Sorted(maps.Keys(work)) {
			for _, f := range work[id] {
				if err := add(course.DirOf(id)+"/"+f.Name, f.Data); err != nil {
					return err
				}
			}
		}
		if signature := w.Signature(); signature != (Signature{}) {
			if err := add(SignatureFile, signature.encode()); err != nil {
				return err
			}
		}
		if err := archive.SetComment(fmt.Sprint(submissionMark, formatVersion)); err != nil {
			return err
		}
		return archive.Close()
	})
	if err != nil {
		return lang.Error("{err:w}. Choose a place that you can write to with --out", err)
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
