package term

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hanpan/checker"
	"hanpan/checker/grade"
	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/review"
	"hanpan/internal/sheet"
)

// week is a graded folder, out of 10 points. A student is written
// "id|name|number|points or status|section|aliases", and may stop after any part from the fourth on.
type week struct {
	dir, platform, lesson string
	students              []string
}

func canvas(dir string, students ...string) week { return week{dir, "canvas", dir, students} }
func moodle(dir string, students ...string) week { return week{dir, "moodle", dir, students} }
func plain(dir string, students ...string) week  { return week{dir, "plain", dir, students} }

func (w week) of(lesson string) week {
	w.lesson = lesson
	return w
}

func (w week) results() *marks.Results {
	r := &marks.Results{
		Version: marks.Version, Title: "Lab", Platform: w.platform, MaxPoints: 10, Lessons: []marks.Assigned{{ID: w.lesson, Weight: 10, Tasks: []string{"The task"}}},
		Detail: func(s marks.Student) (marks.Detail, error) { return marks.Detail{Lessons: s.Lessons}, nil },
	}
	for i, line := range w.students {
		parts := strings.Split(line+"||", "|")
		s := marks.Student{
			ID: parts[0], Name: parts[1], Slug: strconv.Itoa(i), StudentNumber: parts[2], Status: marks.Status(parts[3]), Section: parts[4], Aliases: strings.Fields(parts[5]), MaxPoints: 10,
		}
		if points, err := strconv.ParseFloat(parts[3], 64); err == nil {
			task := checker.TaskResult{Task: 1}
			if points == 1 {
				task.Mistake = &checker.Mistake{ID: "ace", Text: "every ace counts 11."}
			}
			s.Status, s.Points = marks.Graded, &points
			s.Lessons = []marks.Lesson{{LessonResult: checker.LessonResult{ID: w.lesson, Tasks: []checker.TaskResult{task}}, Score: points}}
		}
		if s.Status != marks.Missing {
			s.Submission = s.ID
		}
		r.Students = append(r.Students, s)
	}
	return r
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	if text == "" {
		return ""
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(strings.TrimPrefix(string(data), "\uFEFF"), "\r\n", "\n")
}

type story struct {
	weeks                               []week
	settings, roster, gradebook, column string

	// rows is term.csv without its titles, and filled the gradebook. problems has some words of each.
	rows, filled string
	problems     []string
}

func (s story) options(t *testing.T) Options {
	t.Chdir(t.TempDir())
	o := Options{
		Out: "term", Settings: write(t, "term.toml", s.settings), Roster: write(t, "roster.csv", s.roster),
		Gradebook: grade.Gradebook{Path: write(t, "book.csv", s.gradebook), Column: s.column},
	}
	for _, w := range s.weeks {
		if err := errors.Join(os.MkdirAll(w.dir, 0o755), marks.Write(w.dir, w.results())); err != nil {
			t.Fatal(err)
		}
		o.Folders = append(o.Folders, w.dir)
	}
	return o
}

var threeWeeks = []week{
	canvas("w1", "501|seomina|0071|8|A", "502|Ben South|0072|1|A", "0073|Cho Han|0073|missing|B"),
	moodle("w2", "11|Mina Seo|0071|5|B", "12|Ben South|0072|unreadable|A", "13|Cho Han|0073|6|B"),
	plain("w3", "0071|0071|0071|10", "0072|0072|0072|2", "0073|0073|0073|9"),
}

var (
	twoNames = []week{moodle("w1", "11|Ada North|0071|8"), moodle("w2", "21|Ben South|0071|5")}
	zeros    = []week{moodle("w1", "11|Ada North|0071|8"), moodle("w2", "21|Ada North|71|5")}
	noNumber = []week{moodle("w1", "11|Ada North||8"), moodle("w2", "11|Ben South||3", "12|Ada North||5")}
)

var stories = map[string]story{
	"no settings, and three kinds of id": {
		weeks: threeWeeks, problems: []string{"w2 has no mark"},
		rows: "0071,Mina Seo,B,8,5,10,23,30\n0072,Ben South,A,1,ungraded,2,3,20\n0073,Cho Han,B,missing,6,9,15,30\n",
	},
	"weights and an excuse": {
		weeks: threeWeeks, settings: "ungraded_as_zero = true\n[weights]\nw1 = 20\nw2 = 30\nw3 = 50.0\n[[excused]]\nstudent = '0073'\nassignments = ['w1']",
		rows: "0071,Mina Seo,B,8,5,10,81,100\n0072,Ben South,A,1,ungraded,2,12,100\n0073,Cho Han,B,excused,6,9,63,80\n",
	},
	"the lowest is by percentage, and neither an excuse nor an exam": {
		weeks: threeWeeks, problems: []string{"w2 has no mark"},
		settings: "drop_lowest = 1\nnever_drop = ['w2']\n[weights]\nw1 = 100\nw2 = 10\nw3 = 10\n[[excused]]\nstudent = '0073'\nassignments = ['w1']",
		rows:     "0071,Mina Seo,B,8,5,10,95,120\n0072,Ben South,A,1,ungraded,2,2,10\n0073,Cho Han,B,excused,6,9,15,20\n",
	},
	"a drop costs nobody": { // Ada has 70% with all three, and would have 65% without w1
		weeks:    []week{moodle("w1", "11|Ada North|1|8", "12|Ben South|2|4"), moodle("w2", "11|Ada North|1|9", "12|Ben South|2|9"), moodle("w3", "11|Ada North|1|4", "12|Ben South|2|2")},
		settings: "drop_lowest = 1\nnever_drop = ['w3']",
		rows:     "1,Ada North,,8,9,4,21,30\n2,Ben South,,4,9,2,11,20\n",
	},
	"one joins late, and one leaves": {
		weeks: []week{moodle("w1", "11|Ada North|1|8"), moodle("w2", "11|Ben South|2|5")},
		rows:  "1,Ada North,,8,missing,8,20\n2,Ben South,,missing,5,5,20\n", problems: []string{"last appear in w1", "first appear in w2"},
	},
	"one number with two names": {
		weeks: twoNames, rows: "0071,Ada North,,8,missing,8,20\n0071,Ben South,,missing,5,5,20\n", problems: []string{`"0071" = "0071"`, "not filled"},
		gradebook: "Student number,Term\n0071,\n", column: "Term", filled: "Student number,Term\n0071,\n",
	},
	"a change of name": {weeks: twoNames, settings: "[numbers]\n0071 = '0071'", rows: "0071,Ben South,,8,5,13,20\n"},
	"one number that two have given": {
		weeks: []week{plain("w1", "ada|ada|0071|8", "ben|ben|0071|2"), plain("w2", "ada|ada|0071|5")},
		rows:  "0071,ada,,8,5,13,20\n0071,ben,,2,missing,2,20\n", problems: []string{"the same number"},
	},
	"with and without zeros": {weeks: zeros, rows: "0071,Ada North,,8,missing,8,20\n71,Ada North,,missing,5,5,20\n", problems: []string{`"71" = "0071"`}},
	"zeros by the settings":  {weeks: zeros, settings: "[numbers]\n71 = '0071'", rows: "0071,Ada North,,8,5,13,20\n"},
	"zeros by the roster":    {weeks: zeros, roster: "student number,name\n71,Ada North\n", rows: "0071,Ada North,,8,5,13,20\n"},
	"a name or a participant's number is not enough": {
		weeks: noNumber, rows: ",Ada North,,8,missing,8,20\n,Ada North,,missing,5,5,20\n,Ben South,,missing,3,3,20\n",
		problems: []string{"w1 has no student numbers", "w2 has no student numbers", `"w1/11" = "NUMBER"`, "no student number", "first appear"},
	},
	"numbers by hand": {
		weeks: noNumber, settings: "[numbers]\n'w1/11' = '01'\n'w2/12' = '01'\n'w2/11' = 20\n[[excused]]\nstudent = 20\nassignments = ['w1']",
		rows: "01,Ada North,,8,5,13,20\n20,Ben South,,excused,3,3,10\n",
	},
	"namesakes with numbers": {
		weeks: []week{moodle("w1", "11|Kim Lee|1|8", "12|Kim Lee|2|3"), moodle("w2", "11|Kim Lee|2|4", "12|Kim Lee|1|9")},
		rows:  "1,Kim Lee,,8,9,17,20\n2,Kim Lee,,3,4,7,20\n",
	},
	"a roster that has lost one of two namesakes": {
		weeks: []week{moodle("w1", "11|Kim Lee|1|8", "12|Kim Lee|2|3"), moodle("w2", "21|Kim Lee||4")}, roster: "id,name\n1,Kim Lee\n",
		rows: "1,Kim Lee,,8,missing,8,20\n2,Kim Lee,,3,missing,3,20\n,Kim Lee,,missing,4,4,20\n", problems: []string{"w2 has no student numbers", "share a name"},
	},
	"a participant's number that is another's student number": {
		weeks: []week{moodle("w1", "1002|Ada North||8"), moodle("w2", "7|Ada North|1001|1", "8|Ben South|1002|5")}, roster: "id,name\n1001,Ada North\n1002,Ben South\n",
		rows: "1001,Ada North,,8,1,9,20\n1002,Ben South,,missing,5,5,20\n", problems: []string{"nothing but the name", "student number of another", "first appear"},
	},
	"the last release's folders, and a roster": {
		weeks:  []week{canvas("w1", "501|kimlee||8||0071 a@x.edu", "502|kimlee||3||0072"), moodle("w2", "11|Kim Lee||4||0072", "12|Kim Lee||9||A@x.edu")},
		roster: "student number,name,section\n0071,Kim Lee,A\n0072,Kim Lee,B\n", rows: "0071,Kim Lee,A,8,9,17,20\n0072,Kim Lee,B,3,4,7,20\n",
	},
	"one address with two numbers": {
		weeks: []week{moodle("w1", "11|Ada North|0071|8||a@x.edu"), moodle("w2", "21|Ada West|0017|5||a@x.edu")},
		rows:  "0017,Ada West,,missing,5,5,20\n0071,Ada North,,8,missing,8,20\n", problems: []string{"in common"},
	},
	"Canvas's own id lasts": {
		weeks: []week{canvas("w1", "501|northada||8"), canvas("w2", "501|Ada North|0071|5")}, rows: "0071,Ada North,,8,5,13,20\n",
	},
	"section by section, where each had the whole roster": {
		weeks: []week{
			moodle("w1-a", "11|Ada North|1|8", "2|Ben South|2|missing").of("sum"), moodle("w1-b", "1|Ada North|1|missing", "12|Ben South|2|3").of("sum"),
			moodle("w2", "21|Ada North|1|1", "22|Ben South|2|2"),
		},
		rows: "1,Ada North,,8,1,9,20\n2,Ben South,,3,2,5,20\n",
	},
	"two marks for one assignment": {
		weeks: []week{moodle("a", "11|Ada North|1|8"), moodle("b", "11|Ada North|1|3")}, settings: "[assignments]\nlab = ['a', 'b']",
		rows: "1,Ada North,,ungraded,0,0\n", problems: []string{"lab has no mark"},
	},
	"a copy of a folder": {
		weeks: []week{moodle("w1/marks", "11|Ada North|1|8").of("sum"), moodle("old/marks", "11|Ada North|1|3").of("sum")},
		rows:  "1,Ada North,,8,3,11,20\n", problems: []string{"w1 and old have the same lessons"},
	},
	"Canvas's gradebook, where a student number is another's id": {
		weeks: threeWeeks, settings: "[[excused]]\nstudent = '0073'\nassignments = ['w1']", problems: []string{"no mark", "not filled", "Dee 73"},
		gradebook: "Student,ID,SIS User ID,Term (7)\nPoints Possible,,,60\nMina,501,,\nBen,502,0072,\nCho,503,0073,\nDee,73,0074,\n",
		filled:    "Student,ID,SIS User ID,Term (7)\nPoints Possible,,,60\nMina,501,,46\nBen,502,0072,\nCho,503,0073,45\nDee,73,0074,\n",
	},
	"Moodle's gradebook, which gives no maximum": {
		weeks: threeWeeks, settings: "out_of = 300\n[[left]]\nstudent = '0072'",
		gradebook: "First name,Last name,ID number,Labs (Real),Course total (Real)\nMina,Seo,71,-,-\nBen,South,72,-,-\nCho,Han,73,-,-\n",
		filled:    "First name,Last name,ID number,Labs (Real),Course total (Real)\nMina,Seo,71,230,-\nBen,South,72,-,-\nCho,Han,73,150,-\n",
	},
	"Blackboard's": {
		weeks:     []week{{"w1", "blackboard", "sum", []string{"ada|Ada North||8"}}, {"w2", "blackboard", "pairs", []string{"ada|Ada North||5"}}},
		gradebook: "Last Name,Username,Labs [Total Pts: 100 Score] |44\nNorth,ada,\n", filled: "Last Name,Username,Labs [Total Pts: 100 Score] |44\nNorth,ada,65\n",
		problems: []string{"w1 has no", "w2 has no", "no student number"},
	},
}

func TestStories(t *testing.T) {
	for name, s := range stories {
		t.Run(name, func(t *testing.T) {
			summary, err := Run(s.options(t))
			if err != nil {
				t.Fatal(err)
			}
			if _, rows, _ := strings.Cut(contents(t, "term/term.csv"), "\n"); s.rows != "" && rows != s.rows {
				t.Errorf("term.csv (-want +got):\n%s", cmp.Diff(s.rows, rows))
			}
			if s.filled != "" && contents(t, "term/gradebook.csv") != s.filled {
				t.Errorf("the gradebook (-want +got):\n%s", cmp.Diff(s.filled, contents(t, "term/gradebook.csv")))
			}
			ok := len(summary.Problems) == len(s.problems)
			for i := 0; ok && i < len(s.problems); i++ {
				ok = strings.Contains(summary.Problems[i].Text, s.problems[i])
			}
			if !ok {
				t.Errorf("to look at: %q, want %q", summary.Problems, s.problems)
			}
		})
	}
}

func TestBadInputIsRefusedBeforeAnythingIsWritten(t *testing.T) {
	settings := func(text string) func(*testing.T, *Options) {
		return func(t *testing.T, o *Options) { o.Settings = write(t, "term.toml", text) }
	}
	for want, spoil := range map[string]func(*testing.T, *Options){
		"are the same folder": func(_ *testing.T, o *Options) { o.Folders = append(o.Folders, "./w1/results.json") },
		"no folder w9":        func(_ *testing.T, o *Options) { o.Folders = []string{"w9"} },
		"folder of its own":   func(_ *testing.T, o *Options) { o.Out = "w1" },
		"only shard 1/2": func(t *testing.T, _ *Options) {
			shard := threeWeeks[0].results()
			shard.Shard = &marks.Shard{Index: 1, Count: 2}
			if err := marks.Write("w1", shard); err != nil {
				t.Fatal(err)
			}
		},
		"hanpan review w1 --update": func(t *testing.T, _ *Options) {
			results := threeWeeks[0].results()
			request := review.Request{Subject: review.Subject{Kind: review.KindMark, Lesson: "w1", Task: 1}, Students: []string{"501"}}
			request.Text, request.Points = "Nearly.", 9
			change, err := review.NewClass(results).Change(request, "Sam", time.Unix(1e9, 0))
			if err != nil || review.Load("w1", results).Save(review.FileName("w1", "Sam"), change) != nil {
				t.Fatal("cannot save a review", err)
			}
		},
		"install a newer":        settings("version = 2\nnew_key = 1"),
		"term.toml:2: unknown":   settings("version = 1\ndrop_lowst = 1"),
		`Did you mean "w1"`:      settings("[weights]\nw11 = 3"),
		"from 0 to a million":    settings("[weights]\nw1 = nan"),
		"would leave nothing":    settings("drop_lowest = 3"),
		"in quotes":              settings("[[left]]\nstudent = 0071"),
		"nearest is Mina Seo":    settings("[[left]]\nstudent = 'Mina Seo'"),
		"nobody in these folder": settings("[numbers]\n'w1/999' = '1'"),
	} {
		t.Run(want, func(t *testing.T) {
			o := story{weeks: threeWeeks}.options(t)
			spoil(t, &o)
			if _, err := Run(o); err == nil || !strings.Contains(err.Error(), want) || exists(filepath.Join(o.Out, csvFile)) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestNewSettingsChangeNothingAndEditsAreKept(t *testing.T) {
	o := stories["section by section, where each had the whole roster"].options(t)
	text, err := NewSettings(o)
	if err != nil {
		t.Fatal(err)
	}
	const want = "student_number,name,section,w1,w2,total,max_total\n1,Ada North,,8,1,9,20\n2,Ben South,,3,2,5,20\n"
	for _, settings := range []string{"", string(text)} {
		o.Settings = write(t, "term.toml", settings)
		if _, err := Run(o); err != nil || contents(t, "term/term.csv") != want {
			t.Fatalf("got %v, and\n%s", err, contents(t, "term/term.csv"))
		}
		write(t, "term/term.xlsx", "mine")
	}
	if copies, _ := filepath.Glob("term/*.bak"); len(copies) != 1 || contents(t, copies[0]) != "mine" {
		t.Errorf("the copies are %q, want one of the workbook", copies)
	}
}

func TestWorkbookAndPageExplain(t *testing.T) {
	const markup = "=<img src=x>"
	weeks := []week{moodle("w1", "11|"+markup+"|007|1").of("03-pairs"), moodle("w2", "11|"+markup+"|007|4"), moodle("w3", "007|"+markup+"|007|missing")}
	summary, err := Run(story{weeks: weeks, settings: "drop_lowest = 1\n[weights]\nw1 = 5\nw2 = 5\nw3 = 5"}.options(t))
	if err != nil || summary.Behind != 1 || summary.MeanPercent != 25 {
		t.Fatalf("got %+v, %v", summary, err)
	}
	working, err := sheet.Read("term/term.xlsx#Working", nil)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{"w1,1,10,5,0.5,5,w1/11,", "w2,4,10,5,2,5,w2/11,", "w3,missing,10,5,,,w3/007,It is dropped"} {
		if got := strings.Join(working.Rows[i+1], ","); !strings.HasPrefix(got, "007,"+markup+",,"+want) {
			t.Errorf("got the row %q, want %q", got, want)
		}
	}
	page := contents(t, "term/term.html")
	for text, want := range map[string]bool{"<img": false, "http:": false, "https:": false, "ZgotmplZ": false, "booleans": true, "every ace counts 11.": true, "2.5 of 10": true} {
		if strings.Contains(page, text) != want {
			t.Errorf("the page holds %q: %v", text, !want)
		}
	}
	if !strings.Contains(contents(t, "term/term.csv"), "007,'=<img") {
		t.Error("term.csv lets a name be a formula")
	}
}
