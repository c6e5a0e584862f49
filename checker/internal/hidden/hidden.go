// Package hidden holds the lessons' hidden tests, one folder for each lesson.
package hidden

import (
	"path"

	"hanpan/checker/internal/judge"
	"hanpan/internal/calls"
	"hanpan/internal/course"
	"hanpan/internal/source"
)

// GameFile is the part of a probe that only hanpan run needs.
const GameFile = "run.go"

// Checks returns a lesson's hidden tests, or nil if it is not in the list.
func Checks(id string) []judge.Check {
	suite := suites[id]
	if suite == nil {
		return nil
	}
	checks := suite()
	for i, c := range checks {
		checks[i].Stream = fixedStreams[id+"/"+c.ID]
	}
	return checks
}

// CallkitPath is the package that the probe of an added lesson imports.
const CallkitPath = "hanpan/checker/internal/callkit"

// ChecksOf returns the checks of any lesson: its hidden tests, or one for each function of its calls.
func ChecksOf(l *course.Lesson) (checks []judge.Check) {
	if !l.IsAdded() {
		return Checks(l.ID)
	}
	for _, f := range calls.Functions(l.CheckFile(course.CallsFile)) {
		checks = append(checks, judge.Calls(f.Task, f.Name, f.CheckName(l), f.Probe()))
	}
	return checks
}

// Probe returns the source of a lesson's probe, with or without its game.
func Probe(l *course.Lesson, game bool) []source.File {
	if l.IsAdded() {
		return []source.File{calls.Probe(l, CallkitPath)}
	}
	return filesOf(l, "probe", func(name string) bool { return course.IsCode(name) && (game || name != GameFile) })
}

// filesOf returns the files in one folder of a lesson's hidden tests, as they would stand in a workspace.
func filesOf(l *course.Lesson, dir string, keep func(name string) bool) []source.File {
	if !l.IsAdded() {
		return course.ForWorkspace(course.FilesIn(Files, path.Join(l.ID, dir), keep))
	}
	files := course.ForWorkspace(l.CheckFiles(func(name string) bool { return path.Dir(name) == dir && keep(path.Base(name)) }))
	for i, f := range files {
		files[i].Name = path.Base(f.Name)
	}
	return files
}

// File returns one file of a lesson's hidden tests, such as testdata/mutants.toml, or nil.
func File(l *course.Lesson, name string) []byte {
	if files := filesOf(l, path.Dir(name), func(other string) bool { return other == path.Base(name) }); len(files) > 0 {
		return files[0].Data
	}
	return nil
}

// HasGame reports whether hanpan run has something to run.
func HasGame(l *course.Lesson) bool { return l.Package == "main" || File(l, "probe/"+GameFile) != nil }

// APIFile declares what a design lesson asks for, as its starter does not.
const APIFile = "api.txt"

// API returns files that declare all that an answer to the lesson must export.
func API(l *course.Lesson) []source.File {
	if data := File(l, APIFile); data != nil {
		return []source.File{{Name: APIFile, Data: data}}
	}
	return l.Starter()
}
