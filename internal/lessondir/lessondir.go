// Package lessondir reads a lesson that an instructor has written in a folder,
// and derives what a course needs of it. See docs/authoring.md.
package lessondir

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/pack"
	"hanpan/internal/source"
	"hanpan/internal/userfile"
)

// Dir is a lesson's folder, read and found sound.
type Dir struct {
	Path, ID string
	// Files are the lesson's as they were written, with slashes in their names.
	Files []source.File
	// Stale names the translations that follow an earlier text. They are left out of Files, so that no student reads other rules.
	Stale []string
	// Paper is nil unless the lesson is an exam paper.
	Paper *Paper
	// Written is the lesson with its rules, if it has any, as the folder has them.
	Written course.Added
}

// Names reports whether a user means a folder of their own by a lesson's name, which as a path leads to dir.
func Names(c *course.Course, name, dir string) bool {
	if _, err := os.Stat(filepath.Join(dir, course.CallsFile)); err == nil {
		return true
	}
	if _, err := c.Find(name); err == nil {
		return false
	}
	info, err := os.Stat(dir)
	return strings.ContainsAny(name, `/\`) || err == nil && info.IsDir() && c.CheckID(name) == nil
}

// Load reads folders, and returns the course with their lessons in it.
func Load(c *course.Course, paths ...string) (*course.Course, []*Dir, error) {
	var dirs []*Dir
	for _, path := range paths {
		d, err := open(c, path)
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", path, err)
		}
		if i := slices.IndexFunc(dirs, func(other *Dir) bool { return other.ID == d.ID }); i < 0 {
			c, dirs = c.With(d.Written), append(dirs, d)
		} else if !source.Same(dirs[i].Files, d.Files) {
			return nil, nil, fmt.Errorf("%s and %s are both called %s; rename one", dirs[i].Path, path, d.ID)
		}
	}
	for _, d := range dirs {
		if err := d.check(c, dirs); err != nil {
			return nil, nil, fmt.Errorf("%s: %w", d.Path, err)
		}
	}
	return c, dirs, nil
}

func (d *Dir) check(c *course.Course, all []*Dir) error {
	for _, f := range course.ForWorkspace(d.Files) {
		for _, other := range all {
			if other != d && other.Paper != nil && path.Ext(f.Name) == ".go" && slices.Contains(c.ImportedBy(f), other.ID) {
				return fmt.Errorf("%s imports %s, which is an exam paper and differs for each student", f.Name, other.ID)
			}
		}
	}
	return pack.CheckLesson(c.ByID(d.ID))
}

func open(c *course.Course, dir string) (d *Dir, err error) {
	if filepath.Base(dir) == course.CallsFile || filepath.Base(dir) == course.TextFile {
		dir = filepath.Dir(dir)
	}
	whole, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	d = &Dir{Path: dir, ID: filepath.Base(whole)}
	if d.Files, err = readFiles(dir); err != nil {
		return nil, err
	}
	for _, name := range []string{course.TextFile, course.CallsFile} {
		if len(bytes.TrimSpace(d.file(name))) == 0 {
			return nil, fmt.Errorf("%s is missing or empty. A lesson is %s, the solution and %s. For an example: hanpan new 50-example", name, course.TextFile, course.CallsFile)
		}
	}
	d.dropStale()
	if err := c.CheckID(d.ID); err != nil {
		return nil, fmt.Errorf("%w. Rename the folder", err)
	}
	if d.Paper, err = d.readPaper(); err != nil {
		return nil, err
	}
	d.Written, err = d.Lesson(nil)
	return d, err
}

func (d *Dir) file(name string) []byte {
	if i := slices.IndexFunc(d.Files, func(f source.File) bool { return f.Name == name }); i >= 0 {
		return d.Files[i].Data
	}
	return nil
}

func (d *Dir) dropStale() {
	for _, f := range d.Files {
		if original, tag := lang.OriginalOf(f.Name); tag != "" && course.IsPage(f.Name) && lang.IsStale(f.Data, d.file(original)) {
			d.Stale = append(d.Stale, f.Name)
		}
	}
	d.Files = slices.DeleteFunc(d.Files, func(f source.File) bool { return slices.Contains(d.Stale, f.Name) })
}

// StaleNotes tells the author what to do about each of Stale.
func (d *Dir) StaleNotes() (notes []string) {
	for _, name := range d.Stale {
		original, _ := lang.OriginalOf(name)
		notes = append(notes, fmt.Sprintf("%s is left out, as %s has changed since it was translated. Delete it, or bring it up to date and make this its last line: %s",
			name, original, lang.Stamp(d.file(original))))
	}
	return notes
}

// namedFiles are a folder's files other than Go and translations. Any others are their author's, and never leave it.
var namedFiles = []string{course.TextFile, course.HintsFile, course.SettingsFile, paperFile, "testdata/mutants.toml"}

func readFiles(dir string) (files []source.File, err error) {
	for _, sub := range []string{"", "testdata", "testdata/mistakes"} {
		entries, err := os.ReadDir(filepath.Join(dir, sub))
		switch {
		case errors.Is(err, fs.ErrNotExist) && sub == "":
			return nil, errors.New("there is no such folder. Check its spelling, or start one with: hanpan new 50-example")
		case err != nil && sub == "":
			return nil, fmt.Errorf("it cannot be read as a lesson's folder: %w", userfile.Cause(err))
		}
		for _, entry := range entries {
			name := path.Join(sub, entry.Name())
			known := slices.IndexFunc(namedFiles, func(known string) bool { return strings.EqualFold(known, name) })
			if entry.IsDir() || source.IsLitter(entry.Name()) || known < 0 && path.Ext(name) != ".go" && !course.IsPage(name) {
				continue
			}
			data, err := userfile.Read(filepath.Join(dir, name), source.MaxFileSize)
			if err != nil {
				return nil, fmt.Errorf("%s cannot be read: %w", name, err)
			}
			if known >= 0 {
				name = namedFiles[known]
			}
			files = append(files, source.File{Name: name, Data: []byte(lineEnds.Replace(string(data)))})
		}
	}
	return files, nil
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// isSolution reports whether a folder's file is a part of the solution.
func isSolution(name string) bool {
	return course.IsCode(name) && name != course.CallsFile && !strings.Contains(name, "/")
}

// Lesson returns the lesson under a variant's rules. Nil means the rules as they are written.
func (d *Dir) Lesson(v Variant) (a course.Added, err error) {
	files := d.Files
	if d.Paper != nil {
		if files, err = d.Paper.fill(files, v); err != nil {
			return a, err
		}
	}
	a.ID = d.ID
	var solution []source.File
	for _, f := range files {
		asSolution := source.File{Name: f.Name, Data: bytes.ReplaceAll(f.Data, []byte(`"`+course.LessonsPath), []byte(`"`+course.SolutionsPath))}
		switch {
		case f.Name == paperFile:
		case f.Name == course.CallsFile || strings.Contains(f.Name, "/"):
			a.Checks = append(a.Checks, course.ForWorkspace([]source.File{f})...)
		case path.Ext(f.Name) != ".go":
			a.Files = append(a.Files, f)
		default:
			if a.Solution = append(a.Solution, asSolution); isSolution(f.Name) {
				solution = append(solution, f)
			}
		}
	}
	starter, err := starterOf(course.ForWorkspace(solution))
	a.Files = append(a.Files, d.signed(starter, v)...)
	return a, err
}

// Answer returns a lesson's solution as a student would hand it in, without the marks for its author.
func (d *Dir) Answer(solution []source.File, v Variant) []source.File {
	answer := slices.Clone(solution)
	for i, f := range answer {
		answer[i] = withoutMarks(f)
	}
	return d.signed(answer, v)
}
