package review

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/marks/markstest"
)

// desk is one computer's copy of markstest.Class, whose two tasks are worth 5 each.
// 007 has 10; 102 has 5 and loses a tenth for being late; 103 and 104 have 0.
type desk struct {
	*Class
	t   *testing.T
	out string
	now time.Time
}

const lesson = "90-aces"

func newDesk(t *testing.T) *desk {
	d := &desk{t: t, out: t.TempDir(), now: time.Date(2026, 10, 5, 9, 0, 0, 0, time.UTC)}
	must(t, os.Mkdir(filepath.Join(d.out, marks.RecordsDir), 0o777))
	must(t, Prepare(d.out))
	d.regrade(func(*marks.Results) {})
	return d
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (d *desk) regrade(change func(*marks.Results)) {
	results := markstest.Class()
	results.Rubric = []marks.RubricItem{{ID: "names", Text: "Names", Points: -1}, {ID: "neat", Text: "Neat", Points: 2}}
	change(results)
	d.Class = NewClass(results)
	d.load()
}

func (d *desk) load() *Folder {
	f := Load(d.out, d.Results)
	must(d.t, f.Remember())
	d.Apply(f)
	return f
}

// set replaces what stands for the students, as the page does.
func (d *desk) set(by string, subject Subject, value Value, students ...string) {
	d.t.Helper()
	subject.Lesson = lesson
	r := Request{Subject: subject, Value: value, Students: students}
	for _, id := range students {
		for _, part := range d.Parts(*d.student(id)) {
			if part.Subject == subject {
				r.Replaces = append(r.Replaces, part.Replaces...)
			}
		}
	}
	change, err := d.Change(r, by, d.now)
	must(d.t, err)
	must(d.t, d.load().Save(by+".txt", change))
	d.load()
}

func (d *desk) read(name string) string {
	data, err := os.ReadFile(filepath.Join(d.out, Dir, name))
	must(d.t, err)
	return string(data)
}

func (d *desk) put(name, text string) {
	path := filepath.Join(d.out, Dir, name)
	must(d.t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(d.t, os.WriteFile(path, []byte(text), 0o666))
	d.load()
}

// want compares each mark, the kinds of the review's notes, and how many problems there are.
func (d *desk) want(why, want string) {
	d.t.Helper()
	var got []string
	for _, s := range d.Students[:4] {
		got = append(got, fmt.Sprint(*s.Points))
		for _, note := range s.Notes {
			if note.IsFromReview() {
				got = append(got, strings.TrimPrefix(string(note.Kind), "review-"))
			}
		}
	}
	got = append(got, slices.Repeat([]string{"problem"}, len(d.ReviewProblems))...)
	if strings.Join(got, " ") != want {
		d.t.Errorf("%s: got %v, want %s\n%q", why, got, want, d.ReviewProblems)
	}
}

var (
	task2       = Subject{Kind: KindMark, Task: 2}
	names, neat = Subject{Kind: KindRubric, Item: "names"}, Subject{Kind: KindRubric, Item: "neat"}
	removed     = Value{Removed: true}
)

func mark(points float64) Value { return Value{Points: points, Text: "거의 맞음"} }

func TestTheOrderOfMarks(t *testing.T) {
	d := newDesk(t)
	d.set("ann", task2, mark(3), "102", "103", "104")
	d.want("the penalty comes off the new sum", "10 7.2 3 3")
	d.set("ann", task2, removed, "104")
	d.set("ann", names, Value{}, "102", "104")
	d.want("one is excepted, and stays at the floor", "10 6.3 3 0")
	d.set("ann", neat, Value{}, "007")
	d.want("a bonus passes the maximum", "12 6.3 3 0")
	d.set("ann", task2, mark(1), "007")
	d.want("a mark replaces a pass", "8 6.3 3 0")

	d.regrade(func(r *marks.Results) {
		r.Students[1].Lessons[0].ByHand, r.Students[1].Lessons[0].Score = &marks.ByHand{Points: 9}, 9
		r.Students[2].ByHand = &marks.ByHand{Points: 1}
	})
	d.want("marks by hand come last", "8 8.1 unused 1 unused 0")
	d.regrade(func(r *marks.Results) { r.Lessons[0].Weight, r.Rubric = 20, r.Rubric[:1] })
	d.want("marks follow the weight, and a lost item counts for nothing", "12 unused 13.5 6 0")
	d.regrade(func(*marks.Results) {})
	must(t, os.Remove(filepath.Join(d.out, Dir, "ann.txt")))
	d.load()
	d.want("without the file, there is no review", "10 4.5 0 0")
}

func TestConflictsAreNeverSettledByAClock(t *testing.T) {
	ann, bob := newDesk(t), newDesk(t)
	bob.now = bob.now.AddDate(-1, 0, 0)
	ann.set("ann", task2, mark(3), "102", "103")
	ann.set("ann", names, Value{}, "007")
	bob.set("bob", names, Value{}, "007")
	bob.set("bob", task2, mark(4), "103")
	ann.put("bob.txt", bob.read("bob.txt"))
	bob.put("ann.txt", ann.read("ann.txt"))
	for _, d := range []*desk{ann, bob} {
		d.want("neither mark counts, and an item that both applied counts once", "9 7.2 0 conflict 0")
	}
	bob.set("bob", task2, mark(4), "103")
	ann.put("bob (1).txt", bob.read("bob.txt"))
	ann.want("a change from a slow clock settles it", "9 7.2 4 0")

	ann.set("ann", task2, removed, "102")
	bob.set("bob", task2, mark(5), "102")
	ann.put("bob.txt", bob.read("bob.txt"))
	ann.want("one deletes what the other edits", "9 4.5 conflict 4 0")
	if note := ann.Students[1].Notes[0].Text; !strings.Contains(note, "ann removed it; bob gave 5") {
		t.Errorf("the note is %q", note)
	}
}

func TestCopiesAsPeopleMakeThem(t *testing.T) {
	ann := newDesk(t)
	ann.set("ann", task2, mark(1), "103")
	older := ann.read("ann.txt")
	ann.set("ann", task2, mark(2), "103")
	newer := ann.read("ann.txt")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(newer)
	namesake := newDesk(t)
	namesake.set("ann", task2, mark(5), "104")
	const first, second, neither = "10 4.5 1 0", "10 4.5 2 0", "10 4.5 0 0"
	for _, test := range []struct {
		why   string
		files []string // a name, and then its text
		want  string
	}{
		{"both copies", []string{"ann (1).txt", older, "ann.txt", newer}, second},
		{"in a folder, beside litter", []string{"review/ann", newer, ".DS_Store", "x", "Thumbs.db", "x"}, second},
		{"a BOM and CRLF", []string{"a", "\ufeff" + strings.ReplaceAll(newer, "\n", "\r\n\r\n"), "b", newer}, second},
		{"UTF-16", []string{"a", wide, "b", older}, second},
		{"pasted together", []string{"a", older + newer}, second},
		{"a cut last line", []string{"a", newer[:len(newer)-20]}, first + " problem"},
		{"a cut copy beside a whole one", []string{"a", newer[:len(newer)-20], "b", newer}, second},
		{"an older copy put over the newer", []string{"a", newer, "a", older}, second},
		{"a namesake's file put over it", []string{"a", newer, "a", namesake.read("ann.txt")}, "10 4.5 2 5"},
		{"a copy that was edited", []string{"a", newer, "b", strings.Replace(newer, `"points":2`, `"points":3`, 1)}, "10 4.5 0 conflict 0"},
		{"a mark above the task's worth", []string{"a", strings.Replace(newer, `"points":2`, `"points":99`, 1)}, first + " problem"},
		{"the change that it replaces is absent", []string{"a", strings.SplitAfter(older, "\n")[0] + strings.TrimPrefix(newer, older)}, second + " problem"},
		{"another assignment", []string{"a", strings.Replace(newer, "Week 3", "Week 4", 1)}, neither + " problem"},
		{"another class", []string{"a", strings.ReplaceAll(newer, `"103"`, `"903"`)}, neither + " problem"},
		{"a later version", []string{"a", strings.Replace(newer, `"version":1`, `"version":2`, 1)}, neither + " problem"},
		{"no review at all", []string{"notes.docx", "PK\x03\x04"}, neither + " problem"},
	} {
		d := newDesk(t)
		for file := range slices.Chunk(test.files, 2) {
			d.put(file[0], file[1])
		}
		d.want(test.why, test.want)
	}

	ann.put("ann.txt", older[:len(older)-20])
	ann.set("ann", names, Value{}, "007")
	d := newDesk(t)
	d.put("ann.txt", ann.read("ann.txt"))
	d.want("the reviewer's own file is made whole", "9 4.5 2 0")
}

func TestARegradeFlagsWhatChanged(t *testing.T) {
	d := newDesk(t)
	d.set("ann", Subject{Kind: KindComment}, Value{File: "aces.go", Line: 1, Text: "first"}, "102")
	d.set("ann", Subject{Kind: KindComment}, Value{File: "aces.go", Line: 2, Text: "second"}, "102")
	d.set("ann", task2, mark(3), "103")
	d.regrade(func(r *marks.Results) { r.Seed, r.Title = 5, "Week three" })
	d.want("another seed and title", "10 4.5 3 0")

	d.regrade(func(r *marks.Results) {
		detail, _ := r.Detail(r.Students[1])
		detail.Sources[lesson][0].Data = []byte("\n\n\npackage aces\n")
		r.Students[2].Lessons[0].Tasks[1].Passed, r.Students[2].Lessons[0].Points = true, 1
	})
	d.want("other code, and another verdict", "10 4.5 outdated 3 outdated 0")
	var places []string
	for _, c := range d.Students[1].Lessons[0].Review.Comments {
		places = append(places, fmt.Sprintf("%s %s:%d", c.Text, c.File, c.Line))
	}
	if want := []string{"> // mine\nfirst :0", "second aces.go:4"}; !slices.Equal(places, want) {
		t.Errorf("comments are at %q, want %q", places, want)
	}
	d.set("ann", task2, mark(3), "103")
	d.want("kept", "10 4.5 outdated 3 0")
}

func TestATeamSharesItsReview(t *testing.T) {
	d := newDesk(t)
	d.set("ann", task2, mark(2), "103")
	d.regrade(func(r *marks.Results) { r.Students[3].Submission = r.Students[2].Submission })
	d.want("a member who is added later", "10 4.5 2 2")
	d.set("ann", task2, mark(4), "104")
	d.want("through any member", "10 4.5 4 4")
}

func TestBadRequestsAreRefused(t *testing.T) {
	d := newDesk(t)
	for want, r := range map[string]Request{
		"from 0 to 5":    {Subject: task2, Value: mark(5.1)},
		"must be from 0": {Subject: task2, Value: mark(-1)},
		"needs a reason": {Subject: task2, Value: Value{Points: 1, Text: " \n"}},
		"no task 3":      {Subject: Subject{Kind: KindMark, Task: 3}, Value: mark(1)},
		"what it is":     {Subject: Subject{Kind: KindMark, Task: -1}, Value: mark(1)},
		"no item":        {Subject: Subject{Kind: KindRubric, Item: "x"}},
		"no line 99":     {Subject: Subject{Kind: KindComment}, Value: Value{File: "aces.go", Line: 99, Text: "x"}},
		"longer than":    {Subject: Subject{Kind: KindComment}, Value: Value{Text: strings.Repeat("x", MostText+1)}},
		"graded work":    {Subject: names, Students: []string{"105"}},
	} {
		r.Lesson, r.Students = lesson, append(r.Students, "103")
		if _, err := d.Change(r, "ann", d.now); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestFailuresThatAreAlike(t *testing.T) {
	key := func(status checker.CheckStatus, message, mistake, cause string) string {
		task := checker.TaskResult{Task: 1}
		if mistake != "" {
			task.Mistake = &checker.Mistake{ID: mistake}
		}
		if cause != "" {
			task.AddCause(checker.Cause{ID: cause, Text: message})
		}
		basis, key, _ := failure(marks.Lesson{LessonResult: checker.LessonResult{Checks: []checker.CheckResult{{Task: 1, Status: status, Message: message}}}}, task)
		return basis + key
	}
	for _, test := range []struct {
		why, a, b string
		alike     bool
	}{
		{"one mistake", key(checker.Fail, "got 1", "m", "c"), key(checker.Fail, "got 2", "m", "d"), true},
		{"one cause", key(checker.Fail, "got 1", "", "c"), key(checker.Fail, "got 2", "", "c"), true},
		{"other results", key(checker.Fail, "got 1", "", ""), key(checker.Fail, "got 2", "", ""), false},
		{"one panic on two lines", key(checker.Panic, "a.go:3: too far\n  3 | x[5]", "", ""), key(checker.Panic, "b.go:14: too far\n 14 | y[5]", "", ""), true},
		{"two compile errors of one kind", key(checker.Build, "no }", "", "syntax-error"), key(checker.Build, "no )", "", "syntax-error"), false},
	} {
		if (test.a == test.b) != test.alike {
			t.Errorf("%s: the keys are %q and %q", test.why, test.a, test.b)
		}
	}
}
