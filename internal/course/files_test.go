package course

import (
	"slices"
	"strings"
	"testing"

	"hanpan/internal/source"
)

func TestCleanTakesTheVersionWithTheWork(t *testing.T) {
	lesson := testCourse.ByID("03-pairs")
	starter := string(lesson.Starter()[0].Data)
	work, older := starter+"// my work\n", starter+"// my first try\n"
	const leftOut = "pairs.go: left out, as it is the untouched starter"
	for _, c := range []struct {
		why        string
		files      map[string]string
		want, note string
	}{
		{"in a copy", map[string]string{"pairs.go": starter, "pairs (1).go": work}, work, leftOut},
		{"beside a starter with CRLF", map[string]string{"pairs.go": strings.ReplaceAll(starter, "\n", "\r\n"), "pairs.go.txt": work}, work, leftOut},
		{"beside two starters", map[string]string{"pairs.go": starter, "pairs (1).go": starter, "pairs (2).go": work}, work, leftOut},
		{"in both", map[string]string{"pairs.go": work, "pairs (1).go": older}, work, "pairs.go counts"},
		{"in neither", map[string]string{"pairs.go": starter, "pairs (1).go": starter}, starter, "the same as pairs.go"},
		{"a copy that is not code", map[string]string{"pairs.go": starter, "pairs (1).go": "oops"}, starter, "pairs.go counts"},
	} {
		var files []source.File
		for name, text := range c.files {
			files = append(files, source.File{Name: name, Data: []byte(text)})
		}
		clean, notes, err := lesson.Clean(files)
		if err != nil || len(clean) != 1 || string(clean[0].Data) != c.want || !strings.Contains(strings.Join(source.Texts(notes), "\n"), c.note) {
			t.Errorf("%s: got %q, %q, %v", c.why, clean, source.Texts(notes), err)
		}
	}
}

func TestImportedBy(t *testing.T) {
	const text = "import (\n\"fmt\"\nsum \"hanpan/lessons/01-sum\"\n`hanpan/lessons/12-cards`\n\"hanpan/lessons/99-none\"\n)"
	var utf16 []byte
	for _, b := range []byte(text) {
		utf16 = append(utf16, b, 0)
	}
	for _, data := range [][]byte{[]byte(text), utf16} {
		if got, want := testCourse.ImportedBy(source.File{Data: data}), []string{"01-sum", "12-cards"}; !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", data, got, want)
		}
	}
}
