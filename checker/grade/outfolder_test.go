package grade

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/report"
)

func TestOutKeepsWhatIsNotItsOwn(t *testing.T) {
	o, s := newClass(t), new(scripted)
	copies := 0
	// run expects a new copy in which that file has that text, or none.
	run := func(why, file, text string) {
		t.Helper()
		notes := strings.Join(s.run(t, o).Notes, "\n")
		next := filepath.Join(o.Out, fmt.Sprint("earlier-", copies+1))
		if _, err := os.Stat(next); (err == nil) != (file != "") || strings.Contains(notes, next) != (file != "") {
			t.Fatalf("%s: a copy is there: %t; the notes are %q", why, err == nil, notes)
		}
		if file != "" {
			if copies++; !strings.Contains(contents(t, next, file), text) {
				t.Errorf("%s: the copy of %s lacks %q", why, file, text)
			}
		}
	}
	write(t, filepath.Join(o.Out, "grades.csv"), "midterm")
	run("the instructor's own file", "grades.csv", "midterm")
	write(t, filepath.Join(o.Submissions, "s0", "sum.go"), "package sum // good")
	run("a regrade", "", "")
	write(t, filepath.Join(o.Out, "feedback", "s1.txt"), "Well done.")
	run("feedback that was edited", "feedback/s1.txt", "Well done.")
	write(t, o.Course, "lessons = [3]")
	run("other lessons", "grades.csv", "01-sum")
	run("the same again", "", "")
	o.Submissions, o.Roster = filepath.Join(t.TempDir(), "section"), ""
	write(t, filepath.Join(o.Submissions, "t1", "pairs.go"), "package pairs")
	run("other students", "results.json", `"s4"`)
}

func TestWhatOutWillRefuseIsRefusedBeforeGrading(t *testing.T) {
	for want, spoil := range map[string]func(o *Options){
		"would be overwritten": func(o *Options) {
			o.Gradebook = Gradebook{write(t, filepath.Join(o.Out, "gradebook.csv"), "id,mark\ns1,\n"), "mark"}
		},
		"not an ordinary file": func(o *Options) { write(t, filepath.Join(o.Out, "report.html", "x"), "") },
		"need a folder":        func(o *Options) { write(t, filepath.Join(o.Out, "feedback"), "") },
		"too large":            func(o *Options) { _ = os.Truncate(o.Roster, 17<<20) },
		"over 8 MiB":           func(o *Options) { _ = os.Truncate(o.Course, 9<<20) },
	} {
		o, s := newClass(t), new(scripted)
		spoil(&o)
		if _, err := s.try(t.Context(), o); err == nil || !strings.Contains(err.Error(), want) || s.checked != nil {
			t.Errorf("got %v after checking %v, want %q", err, s.checked, want)
		}
	}
}

func TestARegradeListsWhatChanged(t *testing.T) {
	o, s := newClass(t), new(scripted)
	s.run(t, o)
	write(t, filepath.Join(o.Submissions, "s1", "sum.go"), "package sum // good good good")
	write(t, o.Course, twoLessons+"[[marks]]\nstudent = 's9'\npoints = 1\nreason = 'Oral.'\n[[marks]]\nstudent = 's3'\nlesson = 3\npoints = 1\nreason = 'Old.'\n")
	summary := s.run(t, o)
	want := []Change{
		{"B (s1)", new(2.0), new(4.0), []string{"01-sum"}},
		{"D (s3)", new(6.0), new(4.0), []string{"03-pairs"}},
		{"Absent (s9)", nil, new(1.0), nil},
	}
	if diff := cmp.Diff(want, summary.Changes); diff != "" {
		t.Errorf("changes (-want +got):\n%s", diff)
	}
	wantProblems(t, summary, "D (s3): 03-pairs: the mark by hand, 1, is below the 3")
	if feedback := contents(t, o.Out, "feedback", "s3.txt"); strings.Contains(feedback, "below") {
		t.Errorf("the student is told what is meant for the instructor:\n%s", feedback)
	}
	if again := s.run(t, o).Changes; again != nil {
		t.Errorf("nothing changed, and %v is listed", again)
	}
}

func TestAChangedMarkInMoodlesOldWorksheetIsWarnedOf(t *testing.T) {
	o, s := classes["blind marking"].options(t), new(scripted)
	for points, warned := range []bool{false, true} {
		write(t, filepath.Join(o.Submissions, "Participant_11_assignsubmission_file_sum.go"), "package sum //"+strings.Repeat(" good", points))
		if notes := strings.Join(s.run(t, o).Notes, "\n"); strings.Contains(notes, "Moodle will skip") != warned {
			t.Errorf("run %d has the notes %q", points+1, notes)
		}
	}
}

func TestLateWorkIsAChangeThoughItsIDIsNew(t *testing.T) {
	dir := t.TempDir()
	o := Options{Submissions: filepath.Join(dir, "in"), Out: filepath.Join(dir, "out"), Lessons: []string{"3"}}
	o.Roster = write(t, filepath.Join(dir, "roster.csv"), "Student number,Name\n0071,Ada North\n0072,Ben South\n")
	write(t, filepath.Join(o.Submissions, "northada_48001_9901_pairs.go"), "package pairs // right")
	gradeByWords(t, o)
	write(t, filepath.Join(o.Submissions, "southben_LATE_48002_9902_pairs.go"), "package pairs // wrong")
	if diff := cmp.Diff([]Change{{"Ben South (48002)", nil, new(2.0), nil}}, gradeByWords(t, o).Changes); diff != "" {
		t.Errorf("changes (-want +got):\n%s", diff)
	}
	if stale, _ := filepath.Glob(filepath.Join(o.Out, "feedback", "0072.*")); stale != nil {
		t.Errorf("%v still say that nothing was handed in", stale)
	}
}

func TestMuchCodeThatDoesNotCompileHidesNoOtherProblem(t *testing.T) {
	results := &marks.Results{}
	for _, id := range strings.Fields("a b c d e f g h i j k") {
		results.Students = append(results.Students, marks.Student{ID: id, Notes: []marks.Note{{Kind: marks.NoteNotBuilt, Text: "does not compile"}}})
	}
	results.Students[5].Notes = append(results.Students[5].Notes, marks.Note{Kind: marks.NoteCopiesDiffer, Text: "the two differ"})
	want := []Problem{{"f", "the two differ"}, {"11 students", "some code does not compile, and the report shows where: a, b, c, d, e, f, g, h, i, j, k"}}
	if diff := cmp.Diff(want, problems(results, report.Concerns(results))); diff != "" {
		t.Errorf("problems (-want +got):\n%s", diff)
	}
}

func TestLateWorkIsAChangeWithoutARosterButAnotherClassIsNot(t *testing.T) {
	dir := t.TempDir()
	o := Options{Submissions: filepath.Join(dir, "in"), Out: filepath.Join(dir, "out"), Lessons: []string{"3"}}
	write(t, filepath.Join(o.Submissions, "northada_48001_9901_pairs.go"), "package pairs // right")
	gradeByWords(t, o)
	write(t, filepath.Join(o.Submissions, "southben_LATE_48002_9902_pairs.go"), "package pairs // wrong")
	if diff := cmp.Diff([]Change{{"southben (48002)", nil, new(2.0), nil}}, gradeByWords(t, o).Changes); diff != "" {
		t.Errorf("changes (-want +got):\n%s", diff)
	}
	o.Submissions = filepath.Join(dir, "other")
	write(t, filepath.Join(o.Submissions, "hancho_48003_9903_pairs.go"), "package pairs // right")
	if listed := gradeByWords(t, o).Changes; listed != nil {
		t.Errorf("another class is listed as %v", listed)
	}
}
