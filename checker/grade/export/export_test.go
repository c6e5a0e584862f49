package export

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"go.yaml.in/yaml/v3"

	"hanpan/checker/grade/internal/coursefile"
	"hanpan/internal/builtin"
)

var testCourse = builtin.Course()

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o755); err != nil {
		t.Fatal(err)
	}
	return path
}

func courseFile(t *testing.T) string {
	return write(t, filepath.Join(t.TempDir(), "course.toml"), "\uFEFF"+`seed = 24680
lessons = ["1", "3"]
[weights]
sum = 2.5
[limits]
memory_mib = 256
[[marks]]
student = "mina"
points = 1
reason = "unwell"
[[cases]]
lesson = "03-pairs"
probe = "IsPair"
inputs = [[13579, 13579]]
`)
}

func TestThePlatformsCourseFileLacksOnlyWhatConcernsSingleStudents(t *testing.T) {
	a, err := loadAssignment(Options{Course: courseFile(t)})
	if err != nil {
		t.Fatal(err)
	}
	text, err := a.private()
	if err != nil {
		t.Fatal(err)
	}
	got, err := coursefile.Parse(builtin.Course(), "bundled", text)
	if err != nil {
		t.Fatal(err)
	}
	if *got.Seed != 24680 || got.Lessons[0].Weight != 2.5 || len(got.Marks) > 0 || !a.hasClassSettings() || !cmp.Equal(got.Cases, a.settings.Cases) {
		t.Errorf("got\n%s", text)
	}
}

func TestAStudentsWorkflowHoldsNoSecret(t *testing.T) {
	bundle, err := GitHub(Options{Course: courseFile(t), Repository: "school/hanpan@v1"})
	if err != nil {
		t.Fatal(err)
	}
	text := bundle.Files[0].Data
	for _, secret := range []string{"24680", "13579", "mina"} {
		if bytes.Contains(text, []byte(secret)) {
			t.Errorf("the workflow holds %s", secret)
		}
	}
	var workflow struct {
		Env  map[string]string
		Jobs map[string]struct {
			Steps []struct{ Env map[string]string }
		}
	}
	if err := yaml.Unmarshal(text, &workflow); err != nil {
		t.Fatal(err)
	}
	var settings string
	for _, step := range workflow.Jobs["check"].Steps {
		settings += step.Env["COURSE"]
	}
	got, err := coursefile.Parse(builtin.Course(), "inline", []byte(settings))
	if err != nil {
		t.Fatal(err)
	}
	if !cmp.Equal(got.LessonIDs(), []string{"01-sum", "03-pairs"}) || got.Lessons[0].Weight != 2.5 || workflow.Env["HANPAN_REF"] != "v1" {
		t.Errorf("got\n%s", text)
	}
}

func TestWorkflowsPassActionlint(t *testing.T) {
	actionlint, err := exec.LookPath("actionlint")
	if err != nil {
		t.Skip("actionlint is not on PATH")
	}
	for _, o := range []Options{{}, {Course: courseFile(t), Repository: "a/b"}, {Shards: 3}} {
		bundle, err := GitHub(o)
		if err != nil {
			t.Fatal(err)
		}
		lint := exec.Command(actionlint, "-")
		lint.Stdin = bytes.NewReader(bundle.Files[0].Data)
		if out, err := lint.CombinedOutput(); err != nil {
			t.Errorf("%+v: %v\n%s", o, err, out)
		}
	}
}

func TestRefusals(t *testing.T) {
	for want, o := range map[string]Options{
		"OWNER/NAME":          {Repository: "a/b\"\nrun: x"},
		"from 1 to 256":       {Shards: 257},
		"leave out --course":  {Shards: 2, Lessons: []string{"1"}},
		"leave out --lessons": {Course: "c.toml", Lessons: []string{"1"}},
		"no lesson":           {Lessons: []string{"pears"}},
	} {
		if _, err := GitHub(o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", o, err, want)
		}
	}
	badCase := write(t, filepath.Join(t.TempDir(), "c.toml"), "[[cases]]\nlesson = 3\nprobe = 'IsPear'\ninput = 1\n")
	if _, err := Autolab(t.Context(), Options{Course: badCase}); err == nil || !strings.Contains(err.Error(), "IsPear") {
		t.Errorf("a private case for no probe: got %v", err)
	}
	if _, err := Gradescope(t.Context(), Options{Binary: badCase}); err == nil || !strings.Contains(err.Error(), "is not hanpan") {
		t.Errorf("a text file as the program: got %v", err)
	}
}

func TestRunningOutOfTimeKeepsWhatIsRight(t *testing.T) {
	submission := t.TempDir()
	for _, f := range testCourse.ByID("01-sum").Solution() {
		write(t, filepath.Join(submission, "lessons", "01-sum", f.Name), string(f.Data))
	}
	var out bytes.Buffer
	job := Job{Platform: "gradescope", Submission: submission, Course: courseFile(t), HurryAfter: time.Nanosecond}
	if err := Run(t.Context(), &out, job); err != nil {
		t.Fatal(err)
	}
	var got struct {
		Score  float64
		Output string
	}
	if err := json.Unmarshal(out.Bytes(), &got); err != nil || got.Score != 2.5 || !strings.Contains(got.Output, "given only 200ms") {
		t.Errorf("got %v and %s; want 2.5 and a note on the time", err, &out)
	}
}

func TestAnExportedGraderKeepsTheLanguage(t *testing.T) {
	korean := testCourse.In("ko")
	workflow, err := GitHub(Options{Lessons: []string{"1"}, Curriculum: korean})
	if err != nil || !bytes.Contains(workflow.Files[0].Data, []byte("language = 'ko'")) {
		t.Errorf("the workflow does not set the language: %v", err)
	}
	submission := t.TempDir()
	write(t, filepath.Join(submission, "notes.pdf"), "no code")
	var out bytes.Buffer
	job := Job{Platform: "autolab", Submission: submission, Course: write(t, filepath.Join(t.TempDir(), "course.toml"), "lessons = [1]\nlanguage = 'ko'\n")}
	if err := Run(t.Context(), &out, job); err != nil || !strings.Contains(out.String(), "Go 코드는 없고") || !strings.Contains(out.String(), "다시 제출하세요") {
		t.Errorf("got %v and %s; want the cause and the next step in Korean", err, &out)
	}
}
