package coursefile

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/builtin"
)

func TestEveryExampleInTheTemplateWorks(t *testing.T) {
	base, err := ForLessons(builtin.Course(), "", []string{"1-2", "pairs"})
	if err != nil {
		t.Fatal(err)
	}
	text := Template(base, "", 77)
	if c, err := Parse(builtin.Course(), "course.toml", text); err != nil || *c.Seed != 77 || !cmp.Equal(c.Lessons, base.Lessons) {
		t.Fatalf("as written: %+v, %v", c, err)
	}
	c, err := Parse(builtin.Course(), "course.toml", regexp.MustCompile(`(?m)^# (\S+ = |\[\[)`).ReplaceAll(text, []byte("$1")))
	if err != nil {
		t.Fatal(err)
	}
	if want := []string{"01-sum", "02-compare", "03-pairs"}; !slices.Equal(c.LessonIDs(), want) || c.Lessons[2].Weight != 10 {
		t.Errorf("lessons = %+v", c.Lessons)
	}
	if want := (checker.Limits{CPU: 2 * time.Second, Memory: 512 << 20, Output: 64 << 10}); c.Limits != want {
		t.Errorf("limits = %+v", c.Limits)
	}
	if want := time.Date(2026, 10, 6, 14, 59, 59, 0, time.UTC); !c.Deadline.Extensions["48213"].Equal(want) {
		t.Errorf("extensions = %v", c.Deadline.Extensions)
	}
	if len(c.Marks) != 1 || c.Marks[0].Lesson != "03-pairs" || len(c.Cases) < 3 {
		t.Errorf("marks = %+v, cases = %+v", c.Marks, c.Cases)
	}
	if len(c.Rubric) != 2 || c.Rubric[0].Points != -0.5 || !slices.Equal(c.Rubric[1].Lessons, []string{"03-pairs"}) {
		t.Errorf("rubric = %+v", c.Rubric)
	}
}

func TestTheCheckerTakesEverySampleCase(t *testing.T) {
	text := regexp.MustCompile(`(?m)^# `).ReplaceAllString(sampleCases(Default(builtin.Course()).Lessons), "")
	c, err := Parse(builtin.Course(), "course.toml", []byte(text))
	if err != nil || len(c.Cases) == 0 {
		t.Fatalf("got %d bytes of cases, %v", len(text), err)
	}
	if _, err := checker.New(t.Context(), checker.Options{Private: c.Cases}); err != nil {
		t.Error(err)
	}
}

func TestNumbersStandForNames(t *testing.T) {
	c, err := Parse(builtin.Course(), "c", []byte("\ufefflessons = [3, 1]\r\n[[marks]]\r\nstudent = 48213\r\nlesson = 3\r\npoints = 0.5\r\nreason = 'x'\r\n"))
	want := []Mark{{"48213", "03-pairs", marks.ByHand{Points: 0.5, Reason: "x"}}}
	if err != nil || !cmp.Equal(c.Marks, want) || !slices.Equal(c.LessonIDs(), []string{"01-sum", "03-pairs"}) {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestErrorsSayWhereAndWhy(t *testing.T) {
	for text, want := range map[string]string{
		"\n\nsede = 1":          "c:3: unknown key sede",
		"[limits]\nseed = 1":    "c:2: unknown key limits.seed",
		"\nseed = 'x'":          "c:2: this key takes no string",
		"\nlessons = ['pears']": `c:2: there is no lesson "pears"`,
		"lessons = ['3-1']":     "runs backwards",
		"\nlessons = [99]":      `c:2: there is no lesson "99"`,
		`lessons = ["\u0078"]`:  `c:1: there is no lesson "x"`,
		"\nseed =\u00a01":       "c:2: U+00A0 cannot stand here",
		"title = “Lab”":         "c:1: U+201C '“' cannot stand here",
		"[extensions]\n서민아 = 2026-10-03T23:59:00Z": "c:2: U+C11C '서' cannot stand here",
		"lessons = []":                                         "lessons is empty",
		"\nfeedback = 'all'":                                   "c:2: feedback is",
		"\n":                                                   "c is empty",
		"version = 2":                                          "newer hanpan",
		"[weights]\npairs = -1":                                "c:2: -1 is not a number",
		"[weights]\npairs = nan":                               "c:2: nan is not a number",
		"[weights]\npairs = 1\n3 = 2":                          "given twice",
		"lessons = [1]\n[weights]\npairs = 1":                  "03-pairs is not among the lessons",
		"[limits]\nmemory_mib = 1":                             "memory_mib is 1, and must be from 64",
		"[deadline]\nat = 2026-10-03T23:59:00":                 "c: deadline: at = 2026-10-03T23:59:00 needs a date, a time and an offset",
		"[deadline]\npercent_per_day = 10":                     "needs a time",
		"[[marks]]\nstudent = 'a'\npoints = 1":                 "a reason",
		"[[marks]]\nstudent='a'\npoints=1e5\nreason='r'":       "above the maximum",
		"[[cases]]\nlesson = 3\nprobe = 'IsPair'\ninputs = []": "case 1: it needs",

		"[[rubric]]\nid = 'a'\ntext = 't'":                                      `rubric item 1 (id "a"): it needs`,
		"[[rubric]]\npoints = '10%'":                                            "c:2: 10% is not a number of points",
		"rubric = [{id='a', text='t', points=1}, {id='a', text='u', points=2}]": "item 2 (id \"a\"): an earlier item",
		"lessons = [3]\nrubric = [{id='a', text='t', points=-10}]":              "not a percentage",
		"lessons = [3]\nrubric = [{id='a', text='t', points=1, lessons=[1]}]":   "01-sum is not among the lessons",
	} {
		if _, err := Parse(builtin.Course(), "c", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error = %v, want %q", text, err, want)
		}
	}
}

func TestLate(t *testing.T) {
	const day = 24 * time.Hour
	due := time.Date(2026, 10, 3, 23, 59, 0, 0, time.UTC)
	d := Deadline{At: due, Grace: time.Minute, PercentPerDay: 10, MaxPercent: 25, MarkedLatePercent: 5}
	var none time.Time
	tests := []struct {
		why                  string
		submitted, extension time.Time
		marked               bool
		want                 *marks.Late
	}{
		{"at the end of the grace", due.Add(time.Minute), none, false, nil},
		{"a second after", due.Add(time.Minute + time.Second), none, false, &marks.Late{Days: 1, Percent: 10}},
		{"a whole day after", due.Add(time.Minute + day), none, false, &marks.Late{Days: 1, Percent: 10}},
		{"capped", due.Add(9 * day), none, false, &marks.Late{Days: 9, Percent: 25}},
		{"within an extension", due.Add(2 * day), due.Add(3 * day), false, nil},
		{"past an extension", due.Add(5 * day), due.Add(3 * day), false, &marks.Late{Days: 2, Percent: 20}},
		{"marked, with no time", none, none, true, &marks.Late{Percent: 5}},
		{"marked, with an extension", none, due, true, nil},
		{"no time at all", none, none, false, nil},
	}
	for _, test := range tests {
		if got := d.Late(test.submitted, test.extension, test.marked); !cmp.Equal(got, test.want) {
			t.Errorf("%s: got %+v, want %+v", test.why, got, test.want)
		}
	}
}
