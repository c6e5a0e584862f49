package roster

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hanpan/checker/grade/internal/sheet"
	"hanpan/internal/intake"
)

func read(t *testing.T, text string) ([]Entry, []string, error) {
	t.Helper()
	s, err := sheet.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return parse(s, []intake.Person{{ID: "0042"}})
}

func TestEveryFormGivesTheSameClass(t *testing.T) {
	want := []Entry{{[]string{"0041"}, "Jun Kim"}, {[]string{"0042"}, "Mina Seo"}}
	for why, text := range map[string]string{
		"plain":           "id,name\n0041,Jun Kim\n0042,Mina Seo\n",
		"title rows":      "Go 101,,\nName:,Autumn,\n,,\nNo.,Student ID,Full name\n1,0041,Jun Kim\n,,\n2,0042,Mina Seo\n",
		"German":          "Name;Vorname;Matrikelnummer\nKim;Jun;0041\nSeo;Mina;0042\n",
		"Korean":          "출석부\n순번,학 번,성명\n1,0041,Jun Kim\n2,0042,Mina Seo\n",
		"unknown titles":  "Opiskelijanumero;Nimi\n0041;Jun Kim\n0042;Mina Seo\n",
		"no titles":       "0041,Jun Kim\n0042,Mina Seo\n",
		"kept as text":    "id,name\n\"=\"\"0041\"\"\", Jun\u00a0 Kim \n'0042,Mina Seo\n",
		"Canvas":          "Student,ID\n    Points Possible,\nJun Kim,0041\nMina Seo,0042\n\"Student, Test\",9\n",
		"repeats, totals": "id,name\n0041,Jun Kim\nid,name\n0042,Mina Seo\n0041,Jun Kim\nTotal,2\n-----\nPrinted on Monday\n",
	} {
		got, _, err := read(t, text)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v (-want +got):\n%s", why, err, diff)
		}
	}
}

func TestAnUnsoundRosterIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"id,name\n1,Jun\n1,Mina\n":   "lines 2 and 3 both have 1",
		"id,name\n2.02612E+11,Jun\n": "line 2: a spreadsheet has rounded",
		"a,b\nc,d\n":                 "titles id and name",
		"id,name\n":                  "no students",
	} {
		if _, _, err := read(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error = %v, want %q", text, err, want)
		}
	}
}

func TestMatchAll(t *testing.T) {
	entries := []Entry{
		{[]string{"12345", "mina@example.edu"}, "Mina Seo"},
		{[]string{"771204"}, "김민수"},
		{[]string{"771205", "Participant 9"}, "김민수"},
		{[]string{"x-ray"}, "Xu Ray"},
	}
	tests := []struct {
		why      string
		platform intake.Platform
		person   intake.Person
		want     Match
	}{
		{"zeros that Excel dropped", intake.Plain, intake.Person{ID: "0012345"}, Match{Entry: 0}},
		{"a login", intake.Blackboard, intake.Person{ID: "MINA"}, Match{Entry: 0}},
		{"an id in a folder's name", intake.Plain, intake.Person{ID: "771205_김민수"}, Match{Entry: 2}},
		{"a user cut short", intake.Repositories, intake.Person{ID: "ray", Aliases: []string{"go-hw-x-ray"}}, Match{Entry: 3}},
		{"Canvas's name", intake.Canvas, intake.Person{ID: "48213", Name: "seomina"}, Match{Entry: 0}},
		{"Moodle's number is no student number", intake.Moodle, intake.Person{ID: "771204", Name: "Mina Seo"}, Match{Entry: 0}},
		{"Moodle's identifier", intake.Moodle, intake.Person{ID: "9", Name: "Participant"}, Match{Entry: 2}},
		{"namesakes", intake.Moodle, intake.Person{ID: "5", Name: "김민수"}, Match{Entry: -1, Rivals: []int{1, 2}}},
		{"a stranger", intake.Plain, intake.Person{ID: "bob", Name: "bob"}, Match{Entry: -1}},
	}
	for _, test := range tests {
		if got := MatchAll(entries, []intake.Person{test.person}, test.platform)[0]; !cmp.Equal(got, test.want) {
			t.Errorf("%s: got %+v, want %+v", test.why, got, test.want)
		}
	}
	both := MatchAll(entries, []intake.Person{{ID: "1", Name: "Mina Seo"}, {ID: "2", Name: "Mina Seo"}}, intake.Moodle)
	if both[0].Entry != -1 || both[1].Entry != -1 {
		t.Errorf("two people share one entry: %+v", both)
	}
}
