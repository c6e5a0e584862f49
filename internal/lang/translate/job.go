package main

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// job is one pass over the repository for one language.
type job struct {
	root, tag string
	// paths are the folders to look at. With none, it is all of them.
	paths []string
	// write lets it change files. Without it, a file that should change is a problem.
	write, stamp, acceptAsIs bool
	// partial lets translations be missing.
	partial bool

	problems []string
}

func update(j job) ([]string, error) {
	found, err := j.extract()
	if err != nil {
		return nil, err
	}
	if err := j.checkAsIs(found); err != nil {
		return nil, err
	}
	return j.translations(found)
}

func (j job) translations(found areas) ([]string, error) {
	if err := j.updateCatalog(found); err != nil {
		return nil, err
	}
	err := j.checkPages()
	return j.problems, err
}

func (j *job) problem(format string, args ...any) {
	j.problems = append(j.problems, fmt.Sprintf(format, args...))
}

func (j *job) path(name string) string { return filepath.Join(j.root, filepath.FromSlash(name)) }

// areaOf names the catalogue file of a folder: one for each package, and one for all the folders of a lesson.
func areaOf(dir string) string {
	for _, lessons := range []string{"lessons/", "checker/internal/hidden/"} {
		if rest, ok := strings.CutPrefix(dir, lessons); ok && rest != "" && rest[0] <= '9' {
			id, _, _ := strings.Cut(rest, "/")
			return "lesson-" + id
		}
	}
	return strings.ReplaceAll(strings.ReplaceAll("/"+dir, "/internal/", "/")[1:], "/", "-")
}

// covers reports whether a folder or a file is one of the job's.
func (j *job) covers(name string) bool {
	return len(j.paths) == 0 || slices.ContainsFunc(j.paths, func(wanted string) bool {
		wanted = path.Clean(filepath.ToSlash(wanted))
		if under, all := strings.CutSuffix(wanted, "/..."); all {
			return strings.HasPrefix(name+"/", under+"/")
		}
		return name == wanted || areaOf(name) == areaOf(wanted) || path.Ext(name) == ".md" && path.Dir(name) == wanted
	})
}
