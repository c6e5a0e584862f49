package coursefile

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/course"
	"hanpan/internal/lang/catalog"
)

// file is the TOML as it is written. Values check themselves while they are
// decoded, so that an error has its line.
type file struct {
	Version  *int              `toml:"version"`
	Title    string            `toml:"title"`
	Seed     *uint64           `toml:"seed"`
	Lessons  []word            `toml:"lessons"`
	Feedback feedback          `toml:"feedback"`
	Language language          `toml:"language"`
	Strict   bool              `toml:"strict"`
	Weights  map[string]amount `toml:"weights"`
	Limits   struct {
		CPUSeconds      *amount `toml:"cpu_seconds"`
		MemoryMiB       *amount `toml:"memory_mib"`
		OutputKiB       *amount `toml:"output_kib"`
		SubmissionMiB   *amount `toml:"submission_mib"`
		SubmissionFiles *amount `toml:"submission_files"`
		ArchiveDepth    *amount `toml:"archive_depth"`
	} `toml:"limits"`
	Deadline struct {
		At                moment  `toml:"at"`
		GraceMinutes      amount  `toml:"grace_minutes"`
		PercentPerDay     amount  `toml:"percent_per_day"`
		MaxPercent        *amount `toml:"max_percent"`
		MarkedLatePercent amount  `toml:"marked_late_percent"`
	} `toml:"deadline"`
	Extensions map[string]moment `toml:"extensions"`
	Marks      []struct {
		Student word    `toml:"student"`
		Lesson  word    `toml:"lesson"`
		Points  *amount `toml:"points"`
		Reason  string  `toml:"reason"`
	} `toml:"marks"`
	Rubric []rubricEntry `toml:"rubric"`
	Cases  []struct {
		Lesson word   `toml:"lesson"`
		Probe  string `toml:"probe"`
		Task   int    `toml:"task"`
		// Only the probe knows an input's type.
		Input  any   `toml:"input"`
		Inputs []any `toml:"inputs"`
	} `toml:"cases"`
}

// word is a name that may be written as a number.
type word string

func (w *word) UnmarshalText(text []byte) error {
	*w = word(strings.TrimSpace(string(text)))
	return nil
}

// lineOfLesson returns the line of an entry of the lessons list, which has been decoded.
func lineOfLesson(text []byte, index int) int {
	var p unstable.Parser
	for p.Reset(text); p.NextExpression() && p.Expression().Kind == unstable.KeyValue; {
		if key := p.Expression().Key(); !key.Next() || !strings.EqualFold(string(key.Node().Data), "lessons") {
			continue
		}
		for entries := p.Expression().Value().Children(); entries.Next(); index-- {
			if index == 0 {
				return p.Shape(entries.Node().Raw).Start.Line
			}
		}
	}
	return 1
}

// The decoder fills a plain string or float itself, so those that check themselves are structs.
type feedback struct{ level marks.Feedback }

func (f *feedback) UnmarshalText(text []byte) error {
	switch level := marks.Feedback(strings.ToLower(string(text))); level {
	case marks.FeedbackScore, marks.FeedbackTasks, marks.FeedbackChecks, marks.FeedbackFull:
		f.level = level
		return nil
	}
	return unstable.NewParserError(text, "feedback is %q, and must be score, tasks, checks or full", text)
}

type language struct{ tag string }

func (l *language) UnmarshalText(text []byte) error {
	if l.tag = catalog.Builtin().Find(string(text)); l.tag == "" {
		return unstable.NewParserError(text, "%v", UnknownLanguage(string(text)))
	}
	return nil
}

// UnknownLanguage is the error for a language that is not on offer.
func UnknownLanguage(name string) error {
	return fmt.Errorf("language is %q, and must be one of these: %s", name, strings.Join(catalog.Builtin().Tags(), ", "))
}

type amount struct{ value float64 }

func (a *amount) UnmarshalText(text []byte) error {
	value, err := strconv.ParseFloat(strings.ReplaceAll(string(text), "_", ""), 64)
	if err != nil || math.IsNaN(value) || value < 0 || value > 1e6 {
		return unstable.NewParserError(text, "%s is not a number from 0 to a million", text)
	}
	a.value = value
	return nil
}

// moment is any of TOML's kinds of time, or a string. As a time.Time, one
// without an offset would silently be read in the machine's own zone.
type moment any

func timeOf(m moment) (time.Time, error) {
	if text, ok := m.(string); ok {
		if at, err := time.Parse(time.RFC3339, strings.Replace(text, " ", "T", 1)); err == nil {
			m = at
		}
	}
	at, ok := m.(time.Time)
	if !ok {
		return at, fmt.Errorf("%v needs a date, a time and an offset from UTC, as in 2026-10-03T23:59:59+09:00", m)
	}
	_, offset := at.Zone()
	return at.In(time.FixedZone("", offset)), nil
}

// Decode reads an instructor's TOML into a struct. An error has the line, and names the command that gives an example.
func Decode[T any](name string, text []byte, into *T, example string) error {
	err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(into)
	if err == nil {
		return nil
	}
	described := course.DescribeTOML(name, err)
	if _, unknown := errors.AsType[*toml.StrictMissingError](err); unknown {
		return fmt.Errorf("%w. A key belongs to the [section] above it; to see them all: %s", described, example)
	}
	if decode, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := decode.Position()
		message := strings.TrimPrefix(decode.Error(), "toml: ")
		if kind, _, found := strings.Cut(strings.TrimPrefix(message, "cannot decode TOML "), " into "); found {
			message = fmt.Sprintf("this key takes no %s; for an example: %s", kind, example)
		} else if strings.Contains(message, "leading zero") {
			message = "a number cannot start with 0. Put a student's number in quotes"
		} else if r := runeAt(text, line, column); r >= utf8.RuneSelf && strings.Contains(message, "U+00") {
			// The decoder names the character's first byte, which is another character.
			message = fmt.Sprintf("%#U cannot stand here. Type plain spaces and straight quotes, and put a key in another script in quotes", r)
		}
		return fmt.Errorf("%s:%d: %s", name, line, message)
	}
	return described
}

// runeAt counts lines and bytes from 1, and returns 0 outside the text.
func runeAt(text []byte, line, column int) rune {
	lines := strings.Split(string(text), "\n")
	if line < 1 || line > len(lines) || column < 1 || column > len(lines[line-1]) {
		return 0
	}
	r, _ := utf8.DecodeRuneInString(lines[line-1][column-1:])
	return r
}
