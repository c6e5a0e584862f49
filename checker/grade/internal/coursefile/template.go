package coursefile

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"go/token"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/lang"
	"hanpan/internal/lang/catalog"
	"hanpan/internal/lessondir"
)

//go:embed template.toml
var template string

// Template returns a course file, to be saved in dir, for the settings' lessons.
// Every other setting is explained in a comment.
func Template(s *Settings, dir string, seed uint64) []byte {
	var list strings.Builder
	lessons := s.Lessons
	for i, entry := range s.Entries(func(lesson *lessondir.Dir) string { return pathFrom(dir, lesson.Path) }) {
		fmt.Fprintf(&list, "  %-18s # %s (%d tasks)\n", strconv.Quote(entry)+",", marks.Line(lessons[i].Title), len(lessons[i].Tasks))
	}
	setting := fmt.Sprintf("language = %q", s.Course.Language)
	if s.Course.Language == lang.English {
		setting = "# " + setting
	}
	return fmt.Appendf(nil, template, Version, seed, list.String(), lessons[len(lessons)-1].ID, sampleCases(lessons),
		strings.Join(catalog.Builtin().Tags(), ", "), setting)
}

// pathFrom returns the way from one folder to another, or else the other's whole path.
func pathFrom(from, to string) string {
	from, _ = filepath.Abs(from) // it fails only without a working folder, and the lesson has been read from that
	to, _ = filepath.Abs(to)
	way, err := filepath.Rel(from, to)
	if err != nil {
		return to
	}
	if filepath.IsLocal(way) {
		return "./" + way
	}
	return way
}

func sampleCases(lessons []marks.Assigned) string {
	const longest = 600 // a longer example teaches nothing
	var text strings.Builder
	for _, lesson := range lessons {
		for _, c := range checker.SampleCases(lesson.ID) {
			if input := inline(c.Input); input != "" && len(input) <= longest {
				fmt.Fprintf(&text, "\n# [[cases]]\n# lesson = %q\n# task = %d\n# probe = %q\n# inputs = [%s]\n", c.Lesson, c.Task, c.Probe, input)
			}
		}
	}
	return text.String()
}

// inline rewrites JSON as one line of TOML. TOML has no null, and a field that
// is left out means the same.
func inline(value json.RawMessage) string {
	var list []json.RawMessage
	var fields map[string]json.RawMessage
	var parts []string
	switch {
	case bytes.Equal(value, []byte("null")):
		return ""
	case json.Unmarshal(value, &list) == nil:
		for _, item := range list {
			if parts = append(parts, inline(item)); parts[len(parts)-1] == "" {
				parts[len(parts)-1] = "[]"
			}
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case json.Unmarshal(value, &fields) == nil:
		for _, key := range slices.Sorted(maps.Keys(fields)) {
			text := inline(fields[key])
			if !token.IsIdentifier(key) || len(key) != utf8.RuneCountInString(key) {
				key = fmt.Sprintf("%q", key)
			}
			if text != "" {
				parts = append(parts, key+" = "+text)
			}
		}
		return "{ " + strings.Join(parts, ", ") + " }"
	case len(value) >= 19 && len(bytes.Trim(value, "0123456789")) == 0:
		return string(value[:9]) // a seed, which may be beyond TOML's integers
	}
	return string(value)
}
