package grade

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/report"
	"hanpan/internal/atomicfile"
	"hanpan/internal/course"
	"hanpan/internal/sheet"
	"hanpan/internal/userfile"
)

// outFolder is the folder for a run's results, locked, and with a copy made of all that the run could cost it.
type outFolder struct {
	marks.Store
	unlock func()
	// held is the run that the folder held, and earlier the same if that was on the same lessons.
	held, earlier *marks.Results
	written       writtenFiles
}

// writtenFiles tells a run's own outputs from files that a person has made or changed.
type writtenFiles struct {
	Version int `json:"version"`
	// Digests are by the path within the folder.
	Digests map[string]string `json:"digests"`
	// Kept tells of the copies that a run has made, until it ends.
	Kept string `json:"kept,omitempty"`
}

const (
	writtenFile    = marks.RecordsDir + "/written.json"
	writtenVersion = 1
)

var outputFiles = append([]string{marks.File}, report.Files...)

// checkOut refuses a folder in which an output would replace one of the inputs, or could not be written.
func checkOut(dir string, inputs ...string) error {
	for _, name := range outputFiles {
		output, err := os.Stat(filepath.Join(dir, name))
		if err != nil {
			continue
		}
		if !output.Mode().IsRegular() {
			return fmt.Errorf("%s is not an ordinary file, and the results need its name; move it, or give another --out", filepath.Join(dir, name))
		}
		for _, input := range inputs {
			input, _ = sheet.SplitPath(input)
			if info, err := os.Stat(input); err == nil && os.SameFile(info, output) {
				return fmt.Errorf("%s would be overwritten by the results; move it out of %s", input, dir)
			}
		}
	}
	for _, name := range []string{".", report.FeedbackDir, marks.RecordsDir} {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && !info.IsDir() {
			return fmt.Errorf("%s is a file, and the results need a folder of that name; move it, or give another --out", filepath.Join(dir, name))
		}
	}
	return nil
}

// openOut makes dir ready for the marks of these students in these lessons. It must be unlocked.
func openOut(dir string, lessons []marks.Assigned, students []string) (_ *outFolder, err error) {
	f := &outFolder{Store: marks.Store{Out: dir}}
	if f.unlock, err = f.Lock(); err != nil {
		return nil, err
	}
	if err := f.prepare(lessons, students); err != nil {
		f.unlock()
		return nil, fmt.Errorf("nothing was graded, as %w", err)
	}
	return f, nil
}

// prepare is openOut for a folder that has been locked.
func (f *outFolder) prepare(lessons []marks.Assigned, students []string) error {
	data, _ := userfile.ReadBytes(filepath.Join(f.Out, writtenFile), 64<<20) // without it, everything is kept
	if json.Unmarshal(data, &f.written) != nil || f.written.Version != writtenVersion {
		f.written = writtenFiles{Version: writtenVersion}
	}
	earlier, _ := marks.Read(f.Out) // what cannot be read is no run's own
	f.held = earlier
	if earlier != nil && slices.EqualFunc(earlier.Lessons, lessons, func(a, b marks.Assigned) bool { return a.ID == b.ID }) {
		f.earlier = earlier
	}
	sameWork := f.earlier != nil && !slices.ContainsFunc(earlier.Students, func(s marks.Student) bool {
		return s.Points != nil && !slices.Contains(students, s.ID)
	})
	if err := f.keep(earlier != nil && !sameWork && f.written.Kept == ""); err != nil {
		return fmt.Errorf("%s could not be made ready: %w", f.Out, err)
	}
	return nil
}

// keep copies aside the outputs that are not as a run left them, or else a whole run.
func (f *outFolder) keep(wholeRun bool) error {
	digests, err := f.digests()
	if err != nil {
		return err
	}
	var names []string
	for name, digest := range digests {
		if wholeRun || digest != f.written.Digests[name] {
			names = append(names, name)
		}
	}
	if names == nil {
		return f.tryWriting()
	}
	slices.Sort(names)
	what := "the earlier " + strings.Join(names, ", ")
	if wholeRun || len(names) > 3 {
		what = "what " + f.Out + " held"
		records, _ := fs.Glob(os.DirFS(f.Out), marks.RecordsDir+"/*"+marks.RecordExtension) // the pattern is sound
		names = append(names, records...)
	}
	copies := atomicfile.FreeName(filepath.Join(f.Out, "earlier-"), "")
	for _, name := range names {
		if err := atomicfile.Copy(filepath.Join(copies, name), filepath.Join(f.Out, name)); err != nil {
			return err
		}
	}
	return f.remember(digests, fmt.Sprintf("a copy of %s is in %s", what, copies))
}

// tryWriting finds out now that the folder is read-only, and not when the class has been graded.
func (f *outFolder) tryWriting() error {
	for _, dir := range []string{f.Out, filepath.Join(f.Out, report.FeedbackDir)} {
		if err := atomicfile.TryWriting(dir); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return userfile.Cause(err)
		}
	}
	return nil
}

// digests identifies each file that a run may replace.
func (f *outFolder) digests() (map[string]string, error) {
	var feedback []string
	for _, extension := range report.FeedbackExtensions {
		names, _ := fs.Glob(os.DirFS(f.Out), path.Join(report.FeedbackDir, "*"+extension)) // the pattern is sound
		feedback = append(feedback, names...)
	}
	digests := map[string]string{}
	for _, name := range slices.Concat(outputFiles, feedback) {
		if info, err := os.Stat(filepath.Join(f.Out, name)); err != nil || !info.Mode().IsRegular() {
			continue
		}
		file, err := os.Open(filepath.Join(f.Out, name))
		if err != nil {
			return nil, err
		}
		hash := sha256.New()
		_, err = io.Copy(hash, file)
		if err = errors.Join(err, file.Close()); err != nil {
			return nil, err
		}
		digests[name] = fmt.Sprintf("%x", hash.Sum(nil)[:16])
	}
	return digests, nil
}

func (f *outFolder) remember(digests map[string]string, kept string) error {
	f.written.Digests, f.written.Kept = digests, kept
	data, _ := json.Marshal(f.written) // it holds only plain values
	return atomicfile.Write(filepath.Join(f.Out, writtenFile), data)
}

// publish writes results.json, and for a whole class applies its review and writes the other outputs too.
func (f *outFolder) publish(c *course.Course, results *marks.Results, book *report.Gradebook) (*Summary, error) {
	c, restore, err := marks.UseLanguage(c, results.Language)
	if err != nil {
		return nil, err
	}
	defer restore()
	if results.Shard == nil {
		if err := f.applyReview(results); err != nil {
			return nil, err
		}
	}
	if book != nil {
		results.Excused = book.Excused(results)
	} else if f.earlier != nil && f.earlier.Title == results.Title {
		results.Excused = f.earlier.Excused
	}
	summary := summarise(results)
	summary.Changes = changes(f.earlier, results)
	if book != nil {
		summary.Gradebook = book.File()
	}
	if f.written.Kept != "" {
		summary.Notes = append(summary.Notes, f.written.Kept)
	}
	for _, old := range renamed(f.earlier, results) {
		// It says that they handed nothing in. If it was edited, a copy has been kept.
		for _, extension := range report.FeedbackExtensions {
			if name := path.Join(report.FeedbackDir, old.Slug+extension); f.written.Digests[name] != "" {
				_ = os.Remove(filepath.Join(f.Out, name)) // one that stays is named in the notes
			}
		}
	}
	err = marks.Write(f.Out, results)
	var remarks report.Remarks
	if results.Shard != nil {
		remarks.Concerns = report.Concerns(results)
	} else if err == nil {
		remarks, err = report.Write(f.Out, c, results, report.Options{Gradebook: book, MarksChanged: len(summary.Changes) > 0})
		for _, upload := range report.Uploads(results, book) {
			summary.Uploads = append(summary.Uploads, fmt.Sprintf(upload.How, filepath.Join(f.Out, upload.File)))
		}
	}
	if err != nil {
		return nil, err
	}
	summary.Notes = append(summary.Notes, remarks.Notes...)
	summary.Problems = problems(results, remarks.Concerns)
	digests, err := f.digests()
	if err != nil {
		return nil, err
	}
	return summary, f.remember(digests, "")
}
