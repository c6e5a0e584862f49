// Package drill reads a lesson's small exercises, and chooses those to review.
// See docs/course-lessons.md.
package drill

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"hanpan/internal/course"
)

// Kind is what a drill asks for.
type Kind string

// A student predicts the output, mends a line, puts lines in order, or writes a function.
const (
	Predict Kind = "predict"
	Mend    Kind = "mend"
	Order   Kind = "order"
	Write   Kind = "write"
)

// Gap is the line of a drill's code that an answer fills.
const Gap = "???"

// Drill is one exercise. Its texts do not end in a line break.
type Drill struct {
	// Name is unique in the lesson.
	Name   string `toml:"id"`
	Lesson string `toml:"-"`
	Idea   string `toml:"idea"`
	Kind   Kind   `toml:"kind"`
	// Ask says what the code is meant to do, and Why explains the answer. Both are Markdown.
	Ask string `toml:"ask"`
	Why string `toml:"why"`
	// Code prints Output when Answer is in its Gap. That of a prediction has neither.
	Code   string `toml:"code"`
	Answer string `toml:"answer"`
	Output string `toml:"output"`
	// Wrong is the line to mend.
	Wrong string `toml:"wrong"`
	// Causes and Mistakes are the ids of faults that call for practice of the Idea.
	Causes   []string `toml:"causes"`
	Mistakes []string `toml:"mistakes"`
}

// ID is unique in the course.
func (d Drill) ID() string { return d.Lesson + "/" + d.Name }

// Of returns the drills of some lessons, in order.
func Of(lessons ...*course.Lesson) (all []Drill, err error) {
	for _, l := range lessons {
		if data := l.Drills(); data != nil {
			drills, err := parse(l.ID, data)
			if err != nil {
				return nil, fmt.Errorf("%s/%w", l.Dir(), err)
			}
			all = append(all, drills...)
		}
	}
	return all, nil
}

func parse(lesson string, data []byte) ([]Drill, error) {
	var file struct {
		Version int     `toml:"version"`
		Drills  []Drill `toml:"drill"`
	}
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	if err := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(&file); err != nil {
		return nil, course.DescribeTOML(course.DrillsFile, err)
	}
	if file.Version != 1 {
		return nil, errors.New(course.DrillsFile + ": it must start with version = 1")
	}
	for i := range file.Drills {
		d := &file.Drills[i]
		d.Lesson = lesson
		for _, text := range []*string{&d.Ask, &d.Why, &d.Code, &d.Answer, &d.Output, &d.Wrong} {
			*text = strings.TrimRight(*text, "\n")
		}
		if d.gaps() == 0 && (d.Kind == Write || d.Kind == Order && d.Code == "") {
			d.Code = strings.TrimSpace(Gap + "\n\n" + d.Code)
		}
		fault := d.fault()
		if slices.ContainsFunc(file.Drills[:i], func(earlier Drill) bool { return earlier.Name == d.Name }) {
			fault = "has the id of an earlier one"
		}
		if fault != "" {
			return nil, fmt.Errorf("%s: drill %d (%s) %s", course.DrillsFile, i+1, d.Name, fault)
		}
	}
	return file.Drills, nil
}

func (d Drill) gaps() (count int) {
	for line := range strings.Lines(d.Code) {
		if strings.TrimSpace(line) == Gap {
			count++
		}
	}
	return count
}

var namePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`) })

// fault says what keeps a drill from being one of its kind, or is "".
func (d Drill) fault() string {
	lines := strings.Count(d.Answer, "\n") + 1
	switch {
	case !namePattern().MatchString(d.Name):
		return "needs an id such as first-card"
	case !slices.Contains([]Kind{Predict, Mend, Order, Write}, d.Kind):
		return "needs a kind of predict, mend, order or write"
	case d.Idea == "" || d.Why == "" || d.Code == "" || strings.TrimSpace(d.Output) == "":
		return "needs an idea, code, its output and a why"
	case (d.Wrong != "") != (d.Kind == Mend):
		return "must have a wrong line if its kind is mend, and not otherwise"
	case d.Kind == Predict && (d.gaps() > 0 || d.Answer != ""):
		return "is a prediction, which has no gap and no answer"
	case d.Kind != Predict && (d.gaps() != 1 || d.Answer == ""):
		return "needs an answer, and one line " + Gap + " for it in the code"
	case d.Ask == "" && (d.Kind == Mend || d.Kind == Write):
		return "needs an ask, which says what the code is meant to do"
	case d.Kind == Mend && strings.Contains(d.Wrong+d.Answer, "\n"):
		return "may have only one line as wrong, and one as its answer"
	case d.Kind == Order && (lines < 3 || lines > 7 || slices.Contains(d.Shuffled(), "")):
		return "needs an answer of three to seven lines, none of them empty"
	case d.Kind == Write && (!strings.HasPrefix(d.Signature(), "func ") || !strings.HasSuffix(d.Signature(), "{")):
		return "needs a function as its answer, with the signature and { on the first line"
	}
	return ""
}
