package grade

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks/markstest"
)

const reviewedCourse = `title = "Week 1"
seed = 987654321
lessons = ["03-pairs"]
weights = { "03-pairs" = 6 }
rubric = [{ id = "names", text = "Unclear names", points = -0.5 }, { id = "neat", text = "Unusually clear", points = 1 }]
`

// checkByWords fails task 2 of three for code that says "wrong".
func checkByWords(_ context.Context, work checker.Work, ids []string, _ uint64) ([]checker.LessonResult, error) {
	r := checker.LessonResult{ID: ids[0], Status: checker.LessonPass, Points: 3, MaxPoints: 3}
	wrong := strings.Contains(string(work[ids[0]][0].Data), "wrong")
	for task := 1; task <= 3; task++ {
		r.Tasks = append(r.Tasks, checker.TaskResult{Task: task, Title: "A task", Passed: task != 2 || !wrong})
	}
	if wrong {
		r.Status, r.Points = checker.LessonFail, 2
		r.Checks = []checker.CheckResult{{Task: 2, Name: "A pair beats a sum", Status: checker.Fail, Message: "got   false\nwant  true"}}
	}
	return []checker.LessonResult{r}, nil
}

func handIn(t *testing.T, o Options, id, remark string) {
	write(t, filepath.Join(o.Submissions, id, "pairs.go"), "package pairs\n\n// "+remark+"\nfunc IsPair(a, b int) bool {\n\treturn a == b\n}\n")
}

// reviewClass has s1 with 6 of 6, and s2 to s4 with 4 for one reason.
func reviewClass(t *testing.T) Options {
	dir := t.TempDir()
	o := Options{Submissions: filepath.Join(dir, "in"), Out: filepath.Join(dir, "out"), Course: write(t, filepath.Join(dir, "course.toml"), reviewedCourse)}
	o.Gradebook = Gradebook{write(t, filepath.Join(dir, "book.csv"), "ID,Lab\ns1,\ns2,\ns3,\ns4,\n"), "Lab"}
	for id, remark := range map[string]string{"s1": "right", "s2": "wrong " + markstest.Markup, "s3": "wrong", "s4": "wrong too"} {
		handIn(t, o, id, remark)
	}
	gradeByWords(t, o)
	return o
}

func gradeByWords(t *testing.T, o Options) *Summary {
	t.Helper()
	r, err := prepare(o)
	if err != nil {
		t.Fatal(err)
	}
	defer r.class.Close()
	summary, err := r.grade(t.Context(), checkByWords, "none", "words")
	if err != nil {
		t.Fatal(err)
	}
	return summary
}

type servedReview struct {
	ReviewServer
	t    *testing.T
	stop func()
}

func serveReview(t *testing.T, out, reviewer string) servedReview {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	ready, ended := make(chan ReviewServer), make(chan error, 1)
	go func() {
		_, err := Review(ctx, ReviewOptions{Out: out, Reviewer: reviewer, Ready: func(s ReviewServer) { ready <- s }})
		ended <- err
	}()
	s := servedReview{t: t, stop: sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})}
	select {
	case s.ReviewServer = <-ready:
		t.Cleanup(s.stop)
	case err := <-ended:
		t.Fatal(err)
	}
	return s
}

func (s servedReview) at(path string) string { return strings.Replace(s.Address, "/?", path+"?", 1) }

// ask posts a body if there is one. headers are names and values.
func (s servedReview) ask(address, body string, headers ...string) (status int, answer string) {
	s.t.Helper()
	r, err := http.NewRequestWithContext(s.t.Context(), http.MethodGet, address, strings.NewReader(body))
	if err != nil {
		s.t.Fatal(err)
	}
	if body != "" {
		r.Method = http.MethodPost
		r.Header.Set("Content-Type", "application/json")
	}
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	r.Host = r.Header.Get("Host")
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	data, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(data)
}

// markRequest takes ids with spaces between.
func (s servedReview) markRequest(students string, points float64) string {
	var state struct{ Run string }
	if _, answer := s.ask(s.at("/state"), ""); json.Unmarshal([]byte(answer), &state) != nil {
		s.t.Fatalf("the state is %q", answer)
	}
	return fmt.Sprintf(`{"run":%q,"kind":"mark","lesson":"03-pairs","task":2,"points":%g,"text":"Nearly right.","students":["%s"]}`,
		state.Run, points, strings.ReplaceAll(students, " ", `","`))
}

func (s servedReview) mark(students string, points float64) {
	s.t.Helper()
	if status, answer := s.ask(s.at("/change"), s.markRequest(students, points)); status != http.StatusOK {
		s.t.Fatalf("marking gave %d: %s", status, answer)
	}
}

func TestTheReviewServerAnswersOnlyItsOwnPage(t *testing.T) {
	o := reviewClass(t)
	s := serveReview(t, o.Out, "Ann")
	root, _, _ := strings.Cut(s.Address, "?")
	change := s.markRequest("s2", 1)
	for _, test := range []struct {
		why, address, body string
		headers            []string
		want               int
	}{
		{"the page", s.Address, "", nil, 200},
		{"the address for the browser", s.OneUse, "", nil, 200},
		{"the same again", s.OneUse, "", nil, 403},
		{"no token", root, "", nil, 403},
		{"a wrong token", s.at("/state") + "x", "", nil, 403},
		{"a change with no token", root + "change", change, nil, 403},
		{"another host", s.Address, "", []string{"Host", "example.test"}, 403},
		{"another origin", s.at("/change"), change, []string{"Origin", "null"}, 403},
		{"a form", s.at("/change"), change, []string{"Content-Type", "text/plain"}, 415},
		{"a file of the folder", s.at("/results.json"), "", nil, 404},
		{"too large", s.at("/change"), `{"text":"` + strings.Repeat("x", 1<<20), nil, 413},
		{"not JSON", s.at("/change"), "{", nil, 400},
	} {
		if status, answer := s.ask(test.address, test.body, test.headers...); status != test.want || strings.Contains(answer, "987654321") {
			t.Errorf("%s: got %d, want %d and no seed", test.why, status, test.want)
		}
	}
	if !strings.HasPrefix(root, "http://127.0.0.1:") {
		t.Errorf("it listens at %s", root)
	}
	s.stop()
	wantMarks(t, o.Out, "s1=6 s2=4 s3=4 s4=4")
}

func TestEveryOutputFollowsAReviewWithoutTheInputs(t *testing.T) {
	o := reviewClass(t)
	for _, input := range []string{o.Submissions, o.Course, o.Gradebook.Path} {
		if err := os.RemoveAll(input); err != nil {
			t.Fatal(err)
		}
	}
	s := serveReview(t, o.Out, "Ann")
	s.mark("s2", 1.25)
	if saved := contents(t, s.File); !strings.Contains(saved, `"by":"Ann"`) || strings.Contains(saved, "987654321") {
		t.Errorf("the reviewer's file holds %s", saved)
	}
	s.stop()
	wantMarks(t, o.Out, "s1=6 s2=5.25 s3=4 s4=4")
	for name, want := range map[string]string{"grades.csv": "graded,5.25,6", "gradebook.csv": "s2,5.25", "report.html": ">5.25<", "feedback/s2.txt": "Nearly right."} {
		if !strings.Contains(contents(t, o.Out, name), want) {
			t.Errorf("%s lacks %q", name, want)
		}
	}
	if copies, _ := filepath.Glob(filepath.Join(o.Out, "earlier-*")); copies != nil {
		t.Errorf("its own outputs were kept in %v", copies)
	}
}

func TestAReviewOutlastsRegradesAndMerges(t *testing.T) {
	o := reviewClass(t)
	ann := serveReview(t, o.Out, "Ann")
	ann.mark("s2", 1)
	ann.mark("s3", 1)
	before := ann.markRequest("s4", 2)

	handIn(t, o, "s0", "wrong and late")
	handIn(t, o, "s3", "wrong again")
	o.Gradebook = Gradebook{}
	wantProblems(t, gradeByWords(t, o), "has changed since it was reviewed")
	if status, _ := ann.ask(ann.at("/change"), before); status != http.StatusConflict {
		t.Errorf("a change from a page with the old code gave %d", status)
	}
	ann.stop()
	wantMarks(t, o.Out, "s0=4 s1=6 s2=5 s3=5 s4=4")

	elsewhere := o
	elsewhere.Out, elsewhere.Seed = t.TempDir(), new(uint64(7))
	gradeByWords(t, elsewhere)
	namesake := serveReview(t, elsewhere.Out, "Ann")
	namesake.mark("s2", 2)
	namesake.mark("s4", 0.5)
	write(t, filepath.Join(o.Out, "review", filepath.Base(namesake.File)), contents(t, namesake.File))

	var shards []string
	for i := range 2 {
		part := o
		part.Shard, part.Out = Shard{i + 1, 2}, t.TempDir()
		gradeByWords(t, part)
		shards = append(shards, part.Out)
	}
	if _, err := UpdateReview(ReviewOptions{Out: shards[0]}); err == nil || !strings.Contains(err.Error(), "hanpan merge") {
		t.Errorf("reviewing a shard gave %v", err)
	}
	summary, err := Merge(shards, o.Out, Gradebook{})
	if err != nil {
		t.Fatal(err)
	}
	wantProblems(t, summary, "conflict over the mark of task 2", "has changed since")
	wantMarks(t, o.Out, "s0=4 s1=6 s2=4 s3=5 s4=4.5")
}

func TestLateWorkThatLacksItsGroupsMarkIsListed(t *testing.T) {
	o := reviewClass(t)
	o.Gradebook = Gradebook{}
	ann := serveReview(t, o.Out, "Ann")
	ann.mark("s2 s3 s4", 1.5)
	ann.stop()
	handIn(t, o, "s5", "wrong and late")
	handIn(t, o, "s4", "right at last")
	wantProblems(t, gradeByWords(t, o), "s4: 03-pairs: task 2 passes, but earns only 1.5 of 2", "s5: 03-pairs: task 2 has no mark, though 2 others who fail it in the same way were given 1.5")
	if feedback := contents(t, o.Out, "feedback", "s5.txt"); strings.Contains(feedback, "others") {
		t.Errorf("the student is told what is meant for the instructor:\n%s", feedback)
	}
	ann = serveReview(t, o.Out, "Ann")
	ann.mark("s5", 0)
	ann.stop()
	wantProblems(t, gradeByWords(t, o), "s4: 03-pairs: task 2 passes")
	write(t, o.Course, contents(t, o.Course)+"\n[[marks]]\nstudent = 's4'\nlesson = 3\npoints = 6\nreason = 'Handed in again.'\n")
	wantProblems(t, gradeByWords(t, o), "mark by hand counts instead")
}

func TestAReviewersFileHasAPlaceAndIsMissedElsewhere(t *testing.T) {
	o, elsewhere := reviewClass(t), reviewClass(t)
	bob := serveReview(t, elsewhere.Out, "Bob")
	bob.mark("s2", 1)
	write(t, filepath.Join(o.Out, "bob.txt"), contents(t, bob.File))
	wantProblems(t, gradeByWords(t, o), "bob.txt is a reviewer's file, and does not count where it is")
	if err := os.WriteFile(filepath.Join(o.Out, "review", "bob.txt"), []byte(contents(t, bob.File)), 0o666); err != nil {
		t.Fatal(err)
	}
	wantProblems(t, gradeByWords(t, o))
	wantMarks(t, o.Out, "s1=6 s2=5 s3=4 s4=4")
	if _, err := UpdateReview(ReviewOptions{Out: filepath.Dir(o.Out)}); err == nil || !strings.Contains(err.Error(), "did you mean "+o.Out) {
		t.Errorf("the folder above gave %v", err)
	}
}
