package course

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strings"

	"hanpan/internal/source"
)

// The import paths of a lesson and of its solution start with these.
const (
	LessonsPath   = "hanpan/lessons/"
	SolutionsPath = "hanpan/solutions/"
)

// Work is a student's files, by the id of their lesson.
type Work map[string][]source.File

// Dir returns the lesson's folder from a workspace's root, with slashes.
func (l *Lesson) Dir() string { return DirOf(l.ID) }

// DirOf is [Lesson.Dir] for an id.
func DirOf(id string) string { return "lessons/" + id }

// Starter returns the Go files that a student starts from.
func (l *Lesson) Starter() []source.File { return l.files(IsCode) }

// Drills returns the content of the file of drills, or nil. No workspace gets it.
func (l *Lesson) Drills() []byte { return l.files.read(DrillsFile) }

// Solution returns the solution's Go files as they would stand in a workspace.
func (l *Lesson) Solution() []source.File { return ForWorkspace(l.SolutionSource()) }

// SolutionSource returns the solution's Go files as they are written, importing other solutions.
func (l *Lesson) SolutionSource() []source.File { return l.solution(IsCode) }

// HasSolution reports whether the solution's source is at hand.
func (l *Lesson) HasSolution() bool { return l.solution.has(IsCode) }

// VisibleTests returns the tests that stand next to the starter in a workspace.
func (l *Lesson) VisibleTests() []source.File {
	return ForWorkspace(l.solution(func(name string) bool { return strings.HasSuffix(name, "_test.go") }))
}

// ForWorkspace returns the files with their imports of solutions turned into
// imports of the student's own lessons.
func ForWorkspace(files []source.File) []source.File {
	out := make([]source.File, len(files))
	for i, f := range files {
		out[i] = source.File{Name: f.Name, Data: bytes.ReplaceAll(f.Data, []byte(`"`+SolutionsPath), []byte(`"`+LessonsPath))}
	}
	return out
}

// IsCode reports whether name is a Go file that is not a test.
func IsCode(name string) bool {
	return strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go")
}

// FilesIn returns the files of a folder that keep accepts, by name.
// A missing folder has none.
func FilesIn(fsys fs.FS, dir string, keep func(name string) bool) []source.File {
	entries, _ := fs.ReadDir(fsys, dir)
	var files []source.File
	for _, entry := range entries {
		if !keep(entry.Name()) {
			continue
		}
		if data, err := fs.ReadFile(fsys, path.Join(dir, entry.Name())); err == nil {
			files = append(files, source.File{Name: entry.Name(), Data: data})
		}
	}
	return files
}

// Clean turns a student's files of this lesson into ones that the compiler
// takes, with a note for each repair.
func (l *Lesson) Clean(files []source.File) (clean []source.File, notes []source.Note, err error) {
	starter := l.Starter()
	names := make([]string, len(starter))
	for i, f := range starter {
		names[i] = f.Name
	}
	files, notes = source.PreferEdited(files, starter)
	clean, repairs, err := source.Clean(files, l.Package, names)
	if notes = append(notes, repairs...); err != nil {
		return nil, notes, err
	}
	clean, restored := source.Restore(clean, starter)
	return clean, append(notes, restored...), nil
}

// TodoMark starts the comment at each place that a student edits. The task's number follows.
const TodoMark = "TODO(task "

// WorkFile returns the name of the file in which the student starts.
func (l *Lesson) WorkFile() string {
	for _, f := range l.Starter() {
		if bytes.Contains(f.Data, []byte(TodoMark+"1)")) {
			return f.Name
		}
	}
	return PackageOf(l.ID) + ".go"
}

// ImportedBy returns the lessons that a file may import, however it was saved.
// It does not parse, so a path in a comment counts too.
func (c *Course) ImportedBy(f source.File) (ids []string) {
	text := f.Data
	if bytes.IndexByte(text, 0) >= 0 {
		text = bytes.ReplaceAll(text, []byte{0}, nil) // which leaves the ASCII of UTF-16
	}
	for _, rest := range bytes.Split(text, []byte(LessonsPath))[1:] {
		for _, id := range c.ids {
			if bytes.HasPrefix(rest, []byte(id)) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

// solvedMark closes the files of a solved workspace. An honest answer to a short
// lesson may be the solution byte for byte, so nothing else could tell them apart.
const solvedMark = "// Written by hanpan init --solved."

// MarkSolved returns a solution's file as a solved workspace has it.
func MarkSolved(f source.File) source.File {
	if !IsMarkedSolved(f) {
		f.Data = slices.Concat(f.Data, []byte("\n"+solvedMark+"\n"))
	}
	return f
}

// IsMarkedSolved reports whether a file is from a solved workspace.
func IsMarkedSolved(f source.File) bool { return bytes.Contains(f.Data, []byte(solvedMark)) }

// GivenMark starts a file that holds only given code.
const GivenMark = "// Given:"

// IsStarter reports whether cleaned files are still the starter. What is in a file of
// given code does not count, as an earlier release may have handed out another version of it.
func (l *Lesson) IsStarter(files []source.File) bool {
	starter := l.Starter()
	isGiven := func(f source.File) bool {
		return !l.IsAdded() && slices.ContainsFunc(starter, func(handedOut source.File) bool {
			return handedOut.Name == f.Name && bytes.HasPrefix(handedOut.Data, []byte(GivenMark))
		})
	}
	return len(files) == len(starter) &&
		source.Same(slices.DeleteFunc(slices.Clone(files), isGiven), slices.DeleteFunc(slices.Clone(starter), isGiven))
}
