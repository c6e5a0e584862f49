package term

import (
	"strings"
	"testing"

	"hanpan/checker/grade/internal/marks"
)

// excusedIn runs a story after the gradebook of its first week has excused somebody.
func excusedIn(t *testing.T, s story, excused ...marks.Excused) (rows, problems string) {
	t.Helper()
	o, first := s.options(t), s.weeks[0].results()
	first.Excused = excused
	if err := marks.Write(s.weeks[0].dir, first); err != nil {
		t.Fatal(err)
	}
	summary, err := Run(o)
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range summary.Problems {
		problems += strings.Join(p.Students, "; ") + ": " + p.Text + "\n"
	}
	return contents(t, "term/term.csv"), problems
}

func TestAWeeksGradebookExcuses(t *testing.T) {
	weeks := []week{
		canvas("w1", "501|Ada North|0071|8"),
		canvas("w2", "501|Ada North|0071|5", "502|Kim Lee|0072|4||kim", "503|Kim Lee|0073|6||lee"),
	}
	const ada, kim, neither = "0071,Ada North,,excused,5,5,10\n", "0072,Kim Lee,,excused,4,4,10\n", "0072,Kim Lee,,missing,4,4,20\n"
	for why, c := range map[string]struct {
		excused marks.Excused
		want    string
	}{
		"who handed work in":       {marks.Excused{ID: "501"}, ada},
		"by number":                {marks.Excused{Name: "Lee, Kim", StudentNumber: "72"}, kim},
		"by Canvas's id":           {marks.Excused{Name: "Kim Park", PlatformID: "502"}, kim},
		"by login":                 {marks.Excused{Name: "Lee, Kim", Aliases: []string{"kim"}}, kim},
		"not by name":              {marks.Excused{Name: "Kim Lee"}, neither},
		"not by another's number":  {marks.Excused{Name: "Ben South", StudentNumber: "0072"}, neither},
		"not against their number": {marks.Excused{Name: "Kim Lee", StudentNumber: "0099", Aliases: []string{"kim"}}, neither},
	} {
		t.Run(why, func(t *testing.T) {
			rows, problems := excusedIn(t, story{weeks: weeks}, c.excused)
			unsure := strings.Contains(problems, "not surely anyone")
			if !strings.Contains(rows, c.want) || !strings.Contains(rows, "0073,Kim Lee,,missing") || unsure != (c.want == neither) {
				t.Errorf("got\n%s%s", rows, problems)
			}
		})
	}
}

func TestAnExcuseFromAnotherSectionsColumnKeepsTheMark(t *testing.T) {
	weeks := []week{canvas("mon", "501|Ada North|0071|8").of("sum"), canvas("fri", "502|Ben South|0072|3").of("sum")}
	if rows, _ := excusedIn(t, story{weeks: weeks}, marks.Excused{PlatformID: "502"}); !strings.Contains(rows, "0072,Ben South,,3,3,10\n") {
		t.Errorf("got\n%s", rows)
	}
}

func TestAnExcuseThatCameAfterTheGradingIsPointedOut(t *testing.T) {
	s := story{
		weeks:     []week{canvas("w1", "501|Ada North|0071|8", "0072|Ben South|0072|missing")},
		gradebook: "Student,ID,SIS User ID,Lab (6),Term (7)\nPoints Possible,,,10,100\nAda,501,0071,EX,\nBen,502,0072,EX,\n", column: "Term",
	}
	if _, problems := excusedIn(t, s); !strings.HasPrefix(problems, "Ben South (0072): The gradebook excuses them from Lab (6)") {
		t.Errorf("got %q", problems)
	}
	if _, problems := excusedIn(t, s, marks.Excused{ID: "0072"}); strings.Contains(problems, "excuses them") {
		t.Errorf("once excused, got %q", problems)
	}
}
