package course

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strings"

	"hanpan/internal/lang"
	"hanpan/internal/source"

	"github.com/pelletier/go-toml/v2"
)

// The files of a lesson that are not Go.
const (
	TextFile     = "README.md"
	HintsFile    = "hints.md"
	SettingsFile = "lesson.toml"
	DrillsFile   = "drills.toml"
)

// Kind is what a lesson asks of the student.
type Kind string

// A design lesson starts from an empty file, so its starter has no API. A
// project is a whole program, which is judged by what it reads and prints.
const (
	Write   Kind = "write"
	Fix     Kind = "fix"
	Test    Kind = "test"
	Design  Kind = "design"
	Project Kind = "project"
)

// Lesson is one lesson of the course.
type Lesson struct {
	// Course is the one that the lesson is a part of.
	Course *Course
	ID     string
	Number int
	// Package is the name in the package clause: main for a program.
	Package string
	Title   string
	// Text is the lesson in Markdown, in the course's language.
	Text  string
	Tasks []Task
	Settings
	// Digest identifies the files of a lesson that is not built in. It is empty for one that is.
	Digest string
	// Err is what is wrong with the lesson's files. Verify reports it, so
	// that an author's slip in one lesson does not stop the others.
	Err error

	letter string
	folders
}

// Settings is the content of lesson.toml.
type Settings struct {
	Version    int      `toml:"version"`
	Game       string   `toml:"game"`
	Kind       Kind     `toml:"kind"`
	Introduces []string `toml:"introduces"`
	Bans       []string `toml:"bans"`
	// Rules are the rule sets that the lesson's own game can play.
	Rules []string `toml:"rules"`
	// Pieces are the earlier lessons that a project may import.
	Pieces []string `toml:"pieces"`
}

func (c *Course) load(id string) *Lesson {
	l := &Lesson{Course: c, ID: id, Package: PackageOf(id), folders: c.folders[id]}
	l.Number, l.letter = placeOf(id)
	l.Text = string(l.Page(TextFile))
	settings := toml.NewDecoder(bytes.NewReader(l.files.read(SettingsFile))).DisallowUnknownFields()
	if err := settings.Decode(&l.Settings); err != nil {
		l.Err = DescribeTOML(SettingsFile, err)
	}
	if title, ok := strings.CutPrefix(strings.TrimSpace(l.Text), "# "); ok {
		l.Title, _, _ = strings.Cut(title, "\n")
		l.Title = strings.TrimSpace(l.Title)
	}
	starter := l.Starter()
	count := countMarks(starter)
	if c.Language != lang.English {
		// A project's starter marks only its first task, and a translated heading does not say Task.
		count = max(count, len(taskSections(string(l.files.read(TextFile)), count)))
	}
	l.Tasks = tasksOf(l.Text, string(l.Page(HintsFile)), count)
	for _, f := range starter {
		if l.IsAdded() || bytes.Contains(f.Data, []byte("\npackage main\n")) {
			l.Package = source.PackageName(f)
		}
	}
	if l.IsAdded() {
		l.Digest, l.Title, l.Kind = l.added.digest(), cmp.Or(l.Title, PackageOf(id)), cmp.Or(l.Kind, Write)
		l.Game = cmp.Or(l.Game, ExtraGame)
		for i, task := range l.Tasks {
			l.Tasks[i].Title = cmp.Or(task.Title, lang.Text("Task {number}", task.Number))
		}
	}
	return l
}

// DescribeTOML adds the file and the line to an error from decoding TOML.
func DescribeTOML(file string, err error) error {
	if strict, ok := errors.AsType[*toml.StrictMissingError](err); ok && len(strict.Errors) > 0 {
		line, _ := strict.Errors[0].Position()
		return fmt.Errorf("%s:%d: unknown key %s", file, line, strings.Join(strict.Errors[0].Key(), "."))
	}
	if decode, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := decode.Position()
		return fmt.Errorf("%s:%d: %w", file, line, err)
	}
	return fmt.Errorf("%s: %w", file, err)
}
