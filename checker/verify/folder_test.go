package verify

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hanpan/internal/builtin"
	"hanpan/internal/lessondir"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// proveNew proves what hanpan new writes, after replacing old by new in one of its files.
func proveNew(t *testing.T, exam string, sample int, file, old, new string) (report Report) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "60-own")
	if _, err := lessondir.Create(builtin.Course(), dir, exam); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(filepath.Join(dir, file))
	if err != nil || !strings.Contains(string(data), old) {
		t.Fatalf("%s lacks %q: %v", file, old, err)
	}
	if err := os.WriteFile(filepath.Join(dir, file), []byte(strings.ReplaceAll(string(data), old, new)), 0o666); err != nil {
		t.Fatal(err)
	}
	if err := Lessons(t.Context(), nil, Options{Folders: []string{dir}, Seeds: 2, Seed: 1, Sample: sample}, func(r Report) { report = r }); err != nil {
		t.Fatal(err)
	}
	return report
}

func TestTheShippedPapersAreProven(t *testing.T) {
	for _, exam := range lessondir.Exams() {
		t.Run(exam, func(t *testing.T) {
			t.Parallel()
			if r := proveNew(t, exam, 2, "own.go", "", ""); r.Problems != nil || r.Variants < 1000 || r.Sampled != 2 {
				t.Errorf("%d of %d variants tried: %s", r.Sampled, r.Variants, strings.Join(r.Problems, "\n"))
			}
		})
	}
}

func TestFaultsOfAFolderAreFound(t *testing.T) {
	tests := []struct {
		exam           string
		sample         int
		file, old, new string
		says           string
	}{
		{"", 1, "README.md", "=> 16", "=> 17", "but the text says"},
		{"", 1, "calls.go", "try(Score(3, 5))\n\ttry(Score(4, 4))", "", "passes the examples of task 1"},
		{"", 0, "own.go", "a == 1 || b == 1", "a == 1 || b == 1 || a > 9", "no test catches the mutant at own.go:17"},
		{"twocard", 1, "README.md", "${1 + lucky + bonus}", "23", "bonus = 3, highest = 16, lucky = 10, margin = 2:\nREADME.md"},
		{"twocard", 1, "own.go", "// rule: 2..7", "// rule: 2..7\n\tunused = 0 // rule: 1..2", "the key of a paper with unused = 2 earns 4 of 4 points"},
	}
	for _, test := range tests {
		t.Run(test.says, func(t *testing.T) {
			t.Parallel()
			if got := strings.Join(proveNew(t, test.exam, test.sample, test.file, test.old, test.new).Problems, "\n"); !strings.Contains(got, test.says) {
				t.Errorf("got %q", got)
			}
		})
	}
}

func TestAValueBesideAnErrorIsNoMutantToCatch(t *testing.T) {
	const code = "package p\nfunc F(n int) (int, error) {\n\tif n < 5 {\n\t\treturn 0, errLow\n\t}\n\treturn 7, nil\n}"
	var beside []string
	for _, m := range mutantsOf(syntax.Decls(syntax.Parse(source.File{Name: "p.go", Data: []byte(code)})...)) {
		if m.besideError {
			beside = append(beside, m.name)
		}
	}
	if want := []string{"F: return 0, errLow => return 1, errLow"}; !slices.Equal(beside, want) {
		t.Errorf("got %q, want %q", beside, want)
	}
}
