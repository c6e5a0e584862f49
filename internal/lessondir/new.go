package lessondir

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"hanpan/internal/course"
	"hanpan/internal/source"
)

// The student edition has no command that needs these, so its linker leaves them out.
//
//go:embed example papers
var templates embed.FS

// Exams returns the games that have a paper to start from.
func Exams() []string { return []string{"twocard", "blackjack", "matgo"} }

// Create writes a lesson that works into a new or empty folder: an example, or the exam paper
// of a game. It returns the files' names. If it fails, it leaves none.
func Create(c *course.Course, dir, exam string) (names []string, err error) {
	template := "example"
	if exam != "" {
		if template = "papers/" + exam; !slices.Contains(Exams(), exam) {
			return nil, fmt.Errorf("there is no exam paper for %q. There are: %s. For a game of your own, start from --exam twocard and rewrite it", exam, strings.Join(Exams(), ", "))
		}
	}
	whole, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if err := c.CheckID(filepath.Base(whole)); err != nil {
		return nil, err
	}
	if entries, err := os.ReadDir(dir); len(entries) > 0 || err != nil && !os.IsNotExist(err) {
		return nil, fmt.Errorf("%s already exists, and was left as it is. Choose another name", dir)
	}
	files := renamed(course.FilesIn(templates, template, func(string) bool { return true }), path.Base(template), packageFor(filepath.Base(whole)))
	if exam != "" {
		files = append(files, source.File{Name: paperFile, Data: newPaperFile()})
	}
	err = os.MkdirAll(dir, 0o777)
	for _, f := range files {
		names, err = append(names, f.Name), errors.Join(err, os.WriteFile(filepath.Join(dir, f.Name), f.Data, 0o666))
	}
	if err != nil {
		for _, name := range append(names, "") {
			_ = os.Remove(filepath.Join(dir, name)) // what was not written is not there
		}
		first, _, _ := strings.Cut(err.Error(), "\n")
		return nil, fmt.Errorf("cannot make the lesson: %s. Choose a folder that you can write to", first)
	}
	return names, nil
}

// packageFor returns a name for a lesson's package that is also good for its file.
func packageFor(id string) string {
	name := strings.ReplaceAll(course.PackageOf(id), "-", "")
	if token.IsKeyword(name) || source.IsDeviceName(name) || slices.Contains([]string{"main", "init", "calls"}, name) {
		name += "lesson"
	}
	return name
}

func renamed(files []source.File, from, to string) []source.File {
	for i, f := range files {
		if f.Name == from+".go" {
			files[i].Name = to + ".go"
		}
		files[i].Data = bytes.ReplaceAll(f.Data, []byte("ackage "+from), []byte("ackage "+to))
	}
	return files
}
