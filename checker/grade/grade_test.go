package grade

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks"
)

// scripted stands in for the checker: a lesson earns, of three points, one for
// each "good" in its code.
type scripted struct {
	mu      sync.Mutex
	checked []string
	before  func(code string) error
}

func (s *scripted) check(_ context.Context, work checker.Work, ids []string, _ uint64) (results []checker.LessonResult, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, id := range ids {
		code := string(work[id][0].Data)
		if s.before != nil {
			if err := s.before(code); err != nil {
				return nil, err
			}
		}
		s.checked = append(s.checked, id)
		results = append(results, checker.LessonResult{
			ID: id, Status: checker.LessonFail, Points: strings.Count(code, "good"), MaxPoints: 3, TestMillis: float64(len(s.checked)),
			Checks: []checker.CheckResult{{Task: 1, Name: "A rule", Status: checker.Fail, Message: code}},
		})
	}
	return results, nil
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
	return path
}

func contents(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

const twoLessons = "lessons = [1, 3]\n"

// newClass has five students, of whom sN earns N%4 points in each lesson.
func newClass(t *testing.T) Options {
	dir := t.TempDir()
	o := Options{Submissions: filepath.Join(dir, "in"), Out: filepath.Join(dir, "out"), Jobs: 1}
	o.Course = write(t, filepath.Join(dir, "course.toml"), twoLessons)
	o.Roster = write(t, filepath.Join(dir, "roster.csv"), "id,name\ns0,A\ns1,B\ns2,C\ns3,D\ns4,E\ns9,Absent\n")
	for n := range 5 {
		for _, name := range []string{"sum", "pairs"} {
			write(t, filepath.Join(o.Submissions, fmt.Sprint("s", n), name+".go"), fmt.Sprintf("package %s // s%d %s\n", name, n, strings.Repeat("good ", n%4)))
		}
	}
	return o
}

func (s *scripted) try(ctx context.Context, o Options) (*Summary, error) {
	s.checked = nil
	r, err := prepare(o)
	if err != nil {
		return nil, err
	}
	defer r.restoreLanguage()
	defer r.class.Close()
	return r.grade(ctx, s.check, "none", "scripted")
}

func (s *scripted) run(t *testing.T, o Options) *Summary {
	t.Helper()
	summary, err := s.try(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return summary
}

func marksIn(t *testing.T, out string) string {
	t.Helper()
	results, err := marks.Read(out)
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	for _, s := range results.Students {
		if s.Points == nil {
			all = append(all, s.ID+"="+string(s.Status))
		} else {
			all = append(all, fmt.Sprint(s.ID, "=", *s.Points))
		}
	}
	return strings.Join(all, " ")
}

func wantMarks(t *testing.T, out, want string) {
	t.Helper()
	if got := marksIn(t, out); got != want {
		t.Errorf("marks are %s\nwant      %s", got, want)
	}
}

const usualMarks = "s0=0 s1=2 s2=4 s3=6 s4=0 s9=missing"

func TestASecondRunChecksOnlyWhatChanged(t *testing.T) {
	o, s := newClass(t), &scripted{}
	step := func(why string, want int) {
		t.Helper()
		if s.run(t, o); len(s.checked) != want {
			t.Errorf("%s: checked %q, want %d lessons", why, s.checked, want)
		}
	}
	step("the first run", 10)
	wantMarks(t, o.Out, usualMarks)
	first := contents(t, o.Out, marks.File)
	step("nothing changed", 0)
	if contents(t, o.Out, marks.File) != first {
		t.Error("the second run's results differ")
	}
	write(t, filepath.Join(o.Submissions, "s0", "pairs.go"), "package pairs // good\nimport _ \"hanpan/lessons/01-sum\"\n")
	step("one lesson changed", 1)
	write(t, filepath.Join(o.Submissions, "s0", "sum.go"), "package sum\n")
	step("a lesson that another imports changed", 2)
	write(t, o.Course, twoLessons+"[weights]\npairs = 30\n")
	step("new weights", 0)
	wantMarks(t, o.Out, "s0=10 s1=11 s2=22 s3=33 s4=0 s9=missing")
	write(t, o.Course, twoLessons+"[[cases]]\nlesson = 3\nprobe = 'IsPair'\ninput = {A = 1}\n")
	step("a private case", 5)
	o.Seed = new(uint64(2))
	step("another seed", 10)

	records := func() []string {
		paths, _ := filepath.Glob(filepath.Join(o.Out, marks.RecordsDir, "*.record"))
		return paths
	}
	write(t, records()[0], contents(t, records()[0])[:30])
	step("a damaged record", 2)
	if err := os.RemoveAll(filepath.Join(o.Submissions, "s4")); err != nil {
		t.Fatal(err)
	}
	if step("a student left", 0); len(records()) != 4 {
		t.Errorf("%d records are kept for 4 students", len(records()))
	}
}

func TestAStoppedRunResumes(t *testing.T) {
	o := newClass(t)
	ctx, stop := context.WithCancel(t.Context())
	s := &scripted{before: func(code string) error {
		if strings.Contains(code, "s3") {
			stop()
		}
		return ctx.Err()
	}}
	if _, err := s.try(ctx, o); !errors.Is(err, context.Canceled) {
		t.Fatalf("error = %v", err)
	}
	if _, err := os.Stat(filepath.Join(o.Out, marks.File)); err == nil {
		t.Error("half a class was published")
	}
	s.before = nil
	if summary := s.run(t, o); summary.Reused != 3 || len(s.checked) != 4 {
		t.Errorf("reused %d students and checked %q", summary.Reused, s.checked)
	}
	wantMarks(t, o.Out, usualMarks)
}

func TestAFaultLeavesABlankAndIsRetried(t *testing.T) {
	o := newClass(t)
	s := &scripted{before: func(code string) error {
		if strings.Contains(code, "s2") {
			panic("a slip in a check")
		}
		if strings.Contains(code, "s1") {
			return errors.New("the linker is gone")
		}
		return nil
	}}
	if summary := s.run(t, o); summary.Faults != 2 || !strings.Contains(fmt.Sprint(summary.Problems), "the linker is gone") {
		t.Errorf("summary = %+v", summary)
	}
	wantMarks(t, o.Out, "s0=0 s1=fault s2=fault s3=6 s4=0 s9=missing")
	s.before = nil
	s.run(t, o)
	wantMarks(t, o.Out, usualMarks)
}

func TestPenaltiesAndMarksByHand(t *testing.T) {
	dir := t.TempDir()
	o := Options{Submissions: filepath.Join(dir, "in"), Out: filepath.Join(dir, "out")}
	for user, when := range map[string]string{"early": "03-23-59-00", "late": "04-00-00-00", "later": "06-12-00-00", "excused": "06-12-00-00", "mended": "04-09-00-00", "set": "09-00-00-00"} {
		write(t, filepath.Join(o.Submissions, "Lab_"+user+"_attempt_2026-10-"+when+"_pairs.go"), "package pairs // good good\n")
	}
	write(t, filepath.Join(o.Submissions, "Lab_paper_attempt_2026-10-01-00-00-00_work.pdf"), "")
	o.Course = write(t, filepath.Join(dir, "course.toml"), twoLessons+`
weights = { pairs = 15 }
deadline = { at = 2026-10-03T23:59:00+09:00, percent_per_day = 10, max_percent = 25 }
extensions = { excused = 2026-10-06T03:00:00Z }
marks = [
  { student = "mended", lesson = "sum", points = 2, reason = "shown in class" },
  { student = "set", points = 17, reason = "agreed" },
  { student = "paper", points = 5, reason = "read on paper" },
]`)
	(&scripted{}).run(t, o)
	wantMarks(t, o.Out, "early=10 excused=10 late=9 later=7.5 mended=10.8 paper=5 set=17")
}

func gradeShards(t *testing.T, o Options, count int) (dirs []string) {
	for i := range count {
		o.Shard, o.Out = Shard{i + 1, count}, t.TempDir()
		(&scripted{}).run(t, o)
		dirs = append(dirs, o.Out)
	}
	return dirs
}

func TestShardsAndJobsChangeNothing(t *testing.T) {
	o := newClass(t)
	(&scripted{}).run(t, o)
	untimed := func(dir, name string) string {
		return regexp.MustCompile(` time="[\d.]+"`).ReplaceAllString(contents(t, dir, name), "")
	}
	same := func(why, out string) {
		t.Helper()
		for _, name := range []string{marks.File, "grades.csv", "junit.xml", "report.html"} {
			if diff := cmp.Diff(untimed(o.Out, name), untimed(out, name)); diff != "" {
				t.Errorf("%s: %s differs:\n%s", why, name, diff)
			}
		}
	}
	parallel := o
	parallel.Jobs, parallel.Out = 4, t.TempDir()
	(&scripted{}).run(t, parallel)
	same("four jobs", parallel.Out)

	for _, count := range []int{2, 6} {
		dirs, out := gradeShards(t, o, count), t.TempDir()
		slices.Reverse(dirs)
		if _, err := Merge(dirs, out, Gradebook{}); err != nil {
			t.Fatal(err)
		}
		same(fmt.Sprint(count, " shards"), out)
	}
}

func TestMergeNeedsOnlyTheResults(t *testing.T) {
	dirs, out := gradeShards(t, newClass(t), 2), t.TempDir()
	if err := os.RemoveAll(filepath.Join(dirs[0], marks.RecordsDir)); err != nil {
		t.Fatal(err)
	}
	summary, err := Merge(dirs, out, Gradebook{})
	if err != nil || !strings.Contains(fmt.Sprint(summary.Notes), "code is not shown") {
		t.Fatalf("got %+v, %v", summary, err)
	}
	wantMarks(t, out, usualMarks)
}

func TestMergeRefusesWhatIsNotOneRun(t *testing.T) {
	o := newClass(t)
	halves, thirds := gradeShards(t, o, 2), gradeShards(t, o, 3)
	reseeded := o
	reseeded.Seed = new(uint64(9))
	otherSeed := gradeShards(t, reseeded, 2)
	write(t, o.Course, twoLessons+"[weights]\nsum = 9\n")
	otherCourse := gradeShards(t, o, 2)
	(&scripted{}).run(t, o)
	for want, dirs := range map[string][]string{
		"shard 2/3 is missing": {thirds[0], thirds[2]},
		"both shard 1/2":       {halves[0], halves[0]},
		"into 2 and 3":         {halves[0], thirds[1]},
		"different seeds":      {halves[0], otherSeed[1]},
		"or course file":       {halves[0], otherCourse[1]},
		"a whole class":        {o.Out},
		"has no results.json":  {t.TempDir()},
	} {
		if _, err := Merge(dirs, t.TempDir(), Gradebook{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want %q", err, want)
		}
	}
}

func TestBadInputStopsTheRunBeforeAnyWork(t *testing.T) {
	for want, spoil := range map[string]func(*Options){
		"never changes":        func(o *Options) { o.Out = filepath.Join(o.Submissions, "marks", "new") },
		"no shard 3/2":         func(o *Options) { o.Shard = Shard{3, 2} },
		"leave out --lessons":  func(o *Options) { o.Lessons = []string{"1"} },
		"would be overwritten": func(o *Options) { o.Roster = write(t, filepath.Join(o.Out, "grades.csv"), "id\ns0\n") },
		`nobody in this class is "s33". Did you mean s3?`: func(o *Options) {
			write(t, o.Course, "[[marks]]\nstudent = 's33'\npoints = 1\nreason = 'r'\n")
		},
		"another run is writing": func(o *Options) {
			unlock, _ := marks.Store{Out: o.Out}.Lock()
			t.Cleanup(unlock)
		},
	} {
		o, s := newClass(t), &scripted{}
		spoil(&o)
		if _, err := s.try(t.Context(), o); err == nil || !strings.Contains(err.Error(), want) || len(s.checked) > 0 {
			t.Errorf("error = %v, want %q", err, want)
		}
	}
}

func TestTheSampleClassWithTheRealChecker(t *testing.T) {
	dir := t.TempDir()
	if err := WriteSample(dir); err != nil {
		t.Fatal(err)
	}
	in := func(name string) string { return filepath.Join(dir, name) }
	write(t, in("course.toml"), contents(t, in("course.toml"))+"[limits]\ncpu_seconds = 0.3\n")
	o := Options{Submissions: in("submissions.zip"), Out: in("marks"), Course: in("course.toml"), Roster: in("roster.csv"), Gradebook: Gradebook{Path: in("canvas.csv")}}
	if _, err := Run(t.Context(), o); err != nil {
		t.Fatal(err)
	}
	// A task of 01-sum is worth 1 and one of 03-pairs 2. Tomas has 2 by hand and 6, less a tenth.
	wantMarks(t, o.Out, "0026007=missing 48213=9 48214=9 48215=7 48216=7.2 48217=2 48218=unreadable 48220=5")
	if sheet := contents(t, o.Out, "gradebook.csv"); !strings.Contains(sheet, "tomas,A,7.2\n") || !strings.Contains(sheet, "dana,A,\n") {
		t.Errorf("gradebook.csv:\n%s", sheet)
	}
}
