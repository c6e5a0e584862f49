// Package export sets an assignment up on a platform that grades each
// submission as it comes in: Gradescope, Autolab or GitHub Actions.
package export

import (
	"context"
	"fmt"

	"hanpan/checker/grade/handout"
	"hanpan/checker/grade/internal/platform"
	"hanpan/internal/course"
	"hanpan/internal/lessondir"
)

// Options describe the assignment.
type Options struct {
	// Course is the path of a course file. Without one, Lessons picks the
	// lessons (empty means all), and a fresh private seed is made.
	Course  string
	Lessons []string
	// Binary is the path of a hanpan built for Linux, for Gradescope and Autolab.
	// It may be empty on Linux, or in a checkout of Hanpan.
	Binary string
	// Repository is where a workflow finds Hanpan, as OWNER/NAME or OWNER/NAME@REF.
	Repository string
	// Shards, if set, makes the workflow grade a whole class on that many machines.
	Shards int
	// Curriculum is set by hanpan's own commands. Nil means the built-in course.
	Curriculum *course.Course
}

// A Bundle is what to give to a platform.
type Bundle struct {
	Files []File
	// Notes tell the instructor what to do next, and what was left out.
	Notes []string
}

// File is one file of a bundle.
type File struct {
	Name string
	Data []byte
}

// Gradescope returns the autograder zip.
func Gradescope(ctx context.Context, o Options) (*Bundle, error) {
	return autograder(ctx, platform.Gradescope, o)
}

// Autolab returns autograde.tar and autograde-Makefile.
func Autolab(ctx context.Context, o Options) (*Bundle, error) {
	return autograder(ctx, platform.Autolab, o)
}

// GitHub returns a workflow: one that checks a student's repository at every
// push or, with Shards, one that grades a class.
func GitHub(o Options) (*Bundle, error) {
	a, err := loadAssignment(o)
	if err != nil {
		return nil, err
	}
	settings, err := a.withFolders(func(*lessondir.Dir) string { return platform.WorkflowPack }).public()
	if err != nil {
		return nil, err
	}
	// Students can read the workflow, so it gets the lessons as they do.
	lessons := handout.Options{Curriculum: o.Curriculum}
	for _, dir := range a.settings.Dirs {
		lessons.Dirs = append(lessons.Dirs, dir.Path)
	}
	var pack []byte
	if lessons.Dirs != nil {
		if pack, err = handout.Bytes(context.Background(), lessons); err != nil {
			return nil, err
		}
	}
	file, notes, err := platform.GitHub.Workflow(platform.WorkflowOptions{
		Repository: o.Repository, Shards: o.Shards, Settings: settings, Pack: pack, SettingsGiven: o.Course != "" || len(o.Lessons) > 0,
	})
	if err != nil {
		return nil, err
	}
	return &Bundle{Files: []File{{file.Name, file.Data}}, Notes: notes}, nil
}

func autograder(ctx context.Context, to *platform.Platform, o Options) (*Bundle, error) {
	a, err := loadAssignment(o)
	if err != nil {
		return nil, err
	}
	if err := a.checkCases(ctx); err != nil {
		return nil, fmt.Errorf("%s: %w", o.Course, err)
	}
	p, err := findProgram(ctx, o.Binary)
	if err != nil {
		return nil, err
	}
	settings, err := a.withFolders(func(dir *lessondir.Dir) string { return course.DirOf(dir.ID) }).private()
	if err != nil {
		return nil, err
	}
	files, next, err := to.Autograder(platform.Kit{
		Files:     append([]platform.File{{Name: "hanpan", Mode: 0o755, Data: p.data}, {Name: "course.toml", Mode: 0o600, Data: settings}}, a.folderFiles()...),
		GoVersion: p.goVersion, Arch: p.arch, Lessons: a.settings.Lessons, MaxPoints: a.settings.MaxPoints(),
	})
	bundle := &Bundle{Notes: append(warnings(a, p), next)}
	for _, file := range files {
		bundle.Files = append(bundle.Files, File{file.Name, file.Data})
	}
	return bundle, err
}

func warnings(a assignment, p program) []string {
	notes := []string{"Keep this from students: it holds the seed, any private cases, and any lessons of your own with their answers."}
	if a.hasClassSettings() {
		notes = append(notes, "The deadline, extensions and marks by hand are left out: set them on the platform.")
	}
	if a.settings.Seed == nil {
		notes = append(notes, "The course file sets no seed, so students can work out the generated inputs. Add a line such as seed = 918273.")
	}
	if p.dynamic {
		notes = append(notes, "This hanpan uses the system's C library. For an image older than this machine, build one with CGO_ENABLED=0 and give --binary.")
	}
	if p.arch != "amd64" {
		notes = append(notes, "This hanpan is built for "+p.arch+", and most platforms run amd64.")
	}
	return notes
}
