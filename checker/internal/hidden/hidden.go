// Package hidden holds the lessons' hidden tests, one folder for each lesson.
package hidden

import (
	"hanpan/checker/internal/judge"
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

// Probe returns the source of a lesson's probe, with or without its game.
func Probe(id string, game bool) []source.File {
	return course.ForWorkspace(course.FilesIn(Files, id+"/probe", func(name string) bool {
		return course.IsCode(name) && (game || name != GameFile)
	}))
}

// HasGame reports whether hanpan run has something to run.
func HasGame(l *course.Lesson) bool {
	return l.Package == "main" || len(Probe(l.ID, true)) > len(Probe(l.ID, false))
}

// APIFile declares what a design lesson asks for, as its starter does not.
const APIFile = "api.txt"

// API returns files that declare all that an answer to the lesson must export.
func API(l *course.Lesson) []source.File {
	if data, err := Files.ReadFile(l.ID + "/" + APIFile); err == nil {
		return []source.File{{Name: APIFile, Data: data}}
	}
	return l.Starter()
}
