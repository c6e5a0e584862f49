package report

import (
	"encoding/csv"
	"encoding/xml"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hanpan/checker/grade/internal/marks/markstest"
	"hanpan/internal/builtin"
)

func written(t *testing.T, name string) string {
	t.Helper()
	dir := t.TempDir()
	if _, err := Write(dir, builtin.Course(), markstest.Class(), Options{}); err != nil {
		t.Fatal(err)
	}
	return read(t, filepath.Join(dir, name))
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func wantTable(t *testing.T, name string, want [][]string, columns int) {
	t.Helper()
	text, hasMark := strings.CutPrefix(written(t, name), "\uFEFF")
	got, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !hasMark {
		t.Fatalf("error %v, byte order mark %v", err, hasMark)
	}
	for i := range got {
		got[i] = got[i][:columns]
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestGrades(t *testing.T) {
	wantTable(t, GradesFile, [][]string{
		{"id", "name", "status", "points", "max_points", "percent", "late_penalty", "90-aces", "notes"},
		{"007", "서미나", "graded", "10", "10", "100", "", "10", ""},
		{"102", "Lee, Jo", "graded", "4.5", "10", "45", "0.5", "5", ""},
		{"103", "'=" + markstest.Markup, "graded", "0", "10", "0", "", "0", "'@renamed " + markstest.Markup},
		{"104", "", "graded", "0", "10", "0", "", "0", ""},
		{"105", "Ana Ruiz", "missing", "", "10", "", "", "", ""},
		{"106", "Kim Hana", "fault", "", "10", "", "", "", "the disk is full"},
	}, 9)
}

func TestSimilarity(t *testing.T) {
	wantTable(t, SimilarityFile, [][]string{
		{"lesson", "like", "id", "name", "other_id", "other_name", "percent"},
		{"90-aces", "student", "007", "서미나", "102", "Lee, Jo", "100"},
	}, 7)
}

func TestFormulasStayText(t *testing.T) {
	for text, want := range map[string]string{"+1": "'+1", "-1": "'-1", "\t=1": "'=1", "＝1": "'＝1", "a;=1": "a;'=1", "Min-a": "Min-a"} {
		if got := textCell(text); got != want {
			t.Errorf("textCell(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestJUnit(t *testing.T) {
	var got struct {
		Suites []junitSuite `xml:"testsuite"`
	}
	if err := xml.Unmarshal([]byte(written(t, JUnitFile)), &got); err != nil {
		t.Fatal(err)
	}
	var counts [][4]int
	seen := map[string]bool{}
	for _, suite := range got.Suites {
		counts = append(counts, [4]int{suite.Tests, suite.Failures, suite.Errors, suite.Skipped})
		for _, c := range suite.Cases {
			seen[c.Class+c.Name] = true
		}
	}
	want := [][4]int{{2, 0, 0, 0}, {2, 1, 0, 0}, {2, 2, 0, 0}, {2, 2, 0, 0}, {1, 0, 0, 1}, {1, 0, 1, 0}}
	if diff := cmp.Diff(want, counts); diff != "" || len(seen) != 10 {
		t.Fatalf("%d distinct cases; tests, failures, errors, skipped (-want +got):\n%s", len(seen), diff)
	}
	if text := got.Suites[2].Cases[0].Failure.Text; !strings.Contains(text, markstest.Markup) {
		t.Errorf("the message came back as %q", text)
	}
}

func TestGradebookAndWhatEarlierRunsLeft(t *testing.T) {
	dir, own := t.TempDir(), filepath.Join(t.TempDir(), "own.csv")
	const before = "Student,ID,SIS User ID,Aces (1)\nA,1,007,\n"
	if err := os.WriteFile(own, []byte(before), 0o644); err != nil {
		t.Fatal(err)
	}
	book, err := OpenGradebook(own, "", nil)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Write(dir, builtin.Course(), markstest.Class(), Options{Gradebook: book}); err != nil {
		t.Fatal(err)
	}
	filled := filepath.Join(dir, GradebookFile)
	if got := read(t, filled); !strings.HasSuffix(got, "A,1,007,10\n") || read(t, own) != before {
		t.Errorf("filled %q from %q", got, read(t, own))
	}

	fewer := markstest.Class()
	fewer.Students = fewer.Students[1:]
	remarks, err := Write(dir, builtin.Course(), fewer, Options{})
	if notes := remarks.Notes; err != nil || len(notes) != 2 || !strings.Contains(notes[0], "earlier run") || !strings.Contains(notes[1], "007.txt") {
		t.Errorf("got %q, %v; want notes on the old gradebook and the old feedback", notes, err)
	}
}

func TestOneFailureSparesTheOtherOutputs(t *testing.T) {
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, GradesFile), 0o755); err != nil {
		t.Fatal(err)
	}
	if _, err := Write(dir, builtin.Course(), markstest.Class(), Options{}); err == nil {
		t.Error("a file that could not be written was not reported")
	}
	if !strings.HasSuffix(read(t, filepath.Join(dir, PageFile)), "</html>\n") {
		t.Error("the page is not whole")
	}
}
