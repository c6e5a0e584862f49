package hidden

import (
	"encoding/json"
	"strconv"
	"strings"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

//go:generate go run hanpan/checker/internal/mistakegen

// KnownFile is the generated file in a lesson's folder that lists its mistakes.
const KnownFile = "mistakes.json"

// KnownMistake is all that is needed to name a mistake.
type KnownMistake struct {
	ID   string `json:"id"`
	Task int    `json:"task"`
	Text string `json:"text"`
	// Digest identifies its answers.
	Digest string `json:"digest"`
}

// mistakeOpening starts a mistake's Text, which is stored in English.
const mistakeOpening = "Your results match a version in which "

// Worded returns the mistake's Text in the reader's language. An instructor's own keeps their words.
func (m KnownMistake) Worded() string {
	if lang.Translate(m.Text, 0) != "" {
		return lang.Message(m.Text).String()
	}
	return lang.Text("Your results match a version in which {fault}", strings.TrimPrefix(m.Text, mistakeOpening))
}

// KnownMistakes returns the mistakes that a check of the lesson can name.
func KnownMistakes(l *course.Lesson) []KnownMistake {
	var known []KnownMistake
	_ = json.Unmarshal(File(l, KnownFile), &known) // verify says when the file is missing or stale
	return known
}

// Mistake is a known wrong version of a lesson.
type Mistake struct {
	ID string
	// Task is 0 if the first comment does not name one.
	Task int
	Text string
	// Fault is what the first comment says after the task, which Text tells a student.
	Fault string
	// Overlay replaces declarations of the solution.
	Overlay source.File
}

// Mistakes returns a lesson's known wrong versions.
func Mistakes(l *course.Lesson) []Mistake {
	var mistakes []Mistake
	for _, f := range append(filesOf(l, "testdata/mistakes", course.IsCode), l.ReleasedMistakes()...) {
		var words []string
		for line := range strings.Lines(string(f.Data)) {
			comment, ok := strings.CutPrefix(line, "//")
			if !ok {
				break
			}
			words = append(words, strings.Fields(comment)...)
		}
		head, text, _ := strings.Cut(strings.Join(words, " "), ": ")
		task, _ := strconv.Atoi(strings.TrimPrefix(head, "Task "))
		mistakes = append(mistakes, Mistake{
			ID: strings.TrimSuffix(f.Name, ".go"), Task: task,
			Text: mistakeOpening + text, Fault: text, Overlay: f,
		})
	}
	return mistakes
}

// OtherAnswers returns the overlays that make other right answers:
// testdata/other.go, and any other*.go beside it.
func OtherAnswers(l *course.Lesson) []source.File {
	return filesOf(l, "testdata", func(name string) bool { return course.IsCode(name) && strings.HasPrefix(name, "other") })
}

// Answer returns the files of one of a lesson's OtherAnswers. That of a project is a whole program.
func Answer(l *course.Lesson, other source.File) []source.File {
	if l.Kind == course.Project {
		return []source.File{other}
	}
	return syntax.Overlay(l.Solution(), other)
}

// Stages returns the overlays that make a project's program as it stands after a task: 2.go for the second.
func Stages(l *course.Lesson) []source.File { return filesOf(l, "testdata/stages", course.IsCode) }
