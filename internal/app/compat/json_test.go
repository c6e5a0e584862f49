package compat

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

// fieldsFile lists the release's JSON fields, a line for each: the output, the path and the type.
const fieldsFile = "testdata/released-fields.list"

// foundFile holds the same lines for the outputs of a story so far.
const foundFile = "found-fields.list"

var index = regexp.MustCompile(`\[\d+\]`)

// values maps a path such as .students[0].id to the value there, for all values of a JSON file.
func values(ts *testscript.TestScript, file string) map[string]any {
	var root any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(file)), &root))
	found := map[string]any{}
	var walk func(path string, value any)
	walk = func(path string, value any) {
		switch value := value.(type) {
		case map[string]any:
			for key, inner := range value {
				walk(path+"."+key, inner)
			}
		case []any:
			// Marking the list tells an empty one from null, and from none.
			found[path] = [0]any{}
			for i, inner := range value {
				walk(fmt.Sprintf("%s[%d]", path, i), inner)
			}
		default:
			found[path] = value
		}
	}
	walk("", root)
	return found
}

// holds GOT WANT [EXCEPT] expects every value of the JSON file WANT at its place in GOT,
// but for the paths that match the pattern EXCEPT. GOT may have more.
func holds(ts *testscript.TestScript, _ bool, args []string) {
	got, want := values(ts, args[0]), values(ts, args[1])
	if len(args) > 2 {
		except := regexp.MustCompile(args[2])
		maps.DeleteFunc(want, func(path string, _ any) bool { return except.MatchString(path) })
	}
	var problems []string
	for _, path := range slices.Sorted(maps.Keys(want)) {
		if value, ok := got[path]; !ok || value != want[path] {
			problems = append(problems, fmt.Sprintf("%s is %#v, want %#v", path, value, want[path]))
		}
	}
	if len(problems) > 0 {
		ts.Fatalf("%s does not hold all of %s:\n%s", args[0], args[1], strings.Join(problems, "\n"))
	}
}

// fields NAME FILE notes the fields of a JSON file as those of the output NAME.
func fields(ts *testscript.TestScript, _ bool, args []string) {
	lines := strings.Split(ts.ReadFile(foundFile), "\n")
	for path, value := range values(ts, args[1]) {
		lines = append(lines, fmt.Sprintf("%s %s %s", args[0], index.ReplaceAllString(path, "[]"), typeOf(value)))
	}
	slices.Sort(lines)
	text := strings.TrimSpace(strings.Join(slices.Compact(lines), "\n")) + "\n"
	ts.Check(os.WriteFile(ts.MkAbs(foundFile), []byte(text), 0o644))
}

func typeOf(value any) string {
	switch value.(type) {
	case nil:
		return "null"
	case bool:
		return "boolean"
	case float64:
		return "number"
	case string:
		return "string"
	}
	return "list"
}

// releasedFields expects that the story has found every field of the release.
func releasedFields(ts *testscript.TestScript, _ bool, _ []string) {
	found := ts.ReadFile(foundFile)
	if *release != "" {
		ts.Check(os.WriteFile(fieldsFile, []byte(found), 0o644))
	}
	released, err := os.ReadFile(fieldsFile)
	ts.Check(err)
	have := slices.Collect(strings.Lines(found))
	gone := slices.DeleteFunc(slices.Collect(strings.Lines(string(released))), func(line string) bool {
		return slices.Contains(have, line)
	})
	if len(gone) > 0 {
		ts.Fatalf("these fields of the release are gone, or have another type:\n%s", strings.Join(gone, ""))
	}
}
