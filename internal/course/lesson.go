package course

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// The files of a lesson that are not Go.
const (
	TextFile     = "README.md"
	HintsFile    = "hints.md"
	settingsFile = "lesson.toml"
)

// Kind is what a lesson asks of the student.
type Kind string

// A design lesson starts from an empty file, so its starter has no API.
const (
	Write  Kind = "write"
	Fix    Kind = "fix"
	Test   Kind = "test"
	Design Kind = "design"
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
	// Text is the lesson in Markdown.
	Text  string
	Tasks []Task
	Settings
	// Digest identifies the files of a lesson that is not built in. It is empty for one that is.
	Digest string
	// Err is what is wrong with the lesson's files. Verify reports it, so
	// that an author's slip in one lesson does not stop the others.
	Err error

	files, solution fs.FS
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
}

// Task is one numbered task, with its hints in Markdown.
type Task struct {
	Number int
	Title  string
	Hints  []string
}

func (c *Course) load(id string, files, solution fs.FS) *Lesson {
	l := &Lesson{Course: c, ID: id, Number: NumberOf(id), Package: PackageOf(id), files: files, solution: solution}
	read := func(name string) []byte {
		data, err := fs.ReadFile(files, name)
		l.Err = errors.Join(l.Err, err)
		return data
	}
	l.Text = string(read(TextFile))
	hints := string(read(HintsFile))
	settings := toml.NewDecoder(bytes.NewReader(read(settingsFile))).DisallowUnknownFields()
	if err := settings.Decode(&l.Settings); err != nil {
		l.Err = errors.Join(l.Err, DescribeTOML(settingsFile, err))
	}
	if title, ok := strings.CutPrefix(l.Text, "# "); ok {
		l.Title, _, _ = strings.Cut(title, "\n")
		l.Title = strings.TrimSpace(l.Title)
	}
	for _, s := range sections(l.Text, "### Task ") {
		digits, title, _ := strings.Cut(s.heading, ":")
		number, _ := strconv.Atoi(digits) // verify checks the numbering
		title = strings.ReplaceAll(strings.TrimSpace(title), "`", "")
		l.Tasks = append(l.Tasks, Task{Number: number, Title: title, Hints: hintsFor(number, hints)})
	}
	for _, f := range l.Starter() {
		if bytes.Contains(f.Data, []byte("\npackage main\n")) {
			l.Package = "main"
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

func hintsFor(task int, text string) []string {
	var hints []string
	for _, s := range sections(text, "## Task ") {
		if digits, _, _ := strings.Cut(s.heading, ":"); digits == strconv.Itoa(task) {
			for _, hint := range sections(s.body, "### Hint ") {
				hints = append(hints, strings.TrimSpace(hint.body))
			}
		}
	}
	return hints
}

type section struct{ heading, body string }

// sections cuts text at each line that starts with prefix.
func sections(text, prefix string) []section {
	var all []section
	for _, part := range strings.Split("\n"+text, "\n"+prefix)[1:] {
		heading, body, _ := strings.Cut(part, "\n")
		all = append(all, section{strings.TrimSpace(heading), body})
	}
	return all
}

// TaskText returns the Markdown under a task's heading, up to the next heading.
func (l *Lesson) TaskText(task int) string {
	for i, s := range sections(l.Text, "### Task ") {
		if i+1 == task {
			body, _, _ := strings.Cut(s.body, "\n## ")
			return strings.TrimSpace(body)
		}
	}
	return ""
}
