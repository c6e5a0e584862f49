package roster

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"hanpan/checker/grade/internal/platform"
	"hanpan/internal/sheet"
)

func read(t *testing.T, text string, people ...platform.Person) ([]Entry, []string, error) {
	t.Helper()
	s, err := sheet.Parse([]byte(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	return parse(s, people)
}

func TestEveryFormGivesTheSameClass(t *testing.T) {
	want := []Entry{{IDs: []string{"0041"}, Name: "Jun Kim"}, {IDs: []string{"0042"}, Name: "Mina Seo"}}
	for why, text := range map[string]string{
		"plain":           "id,name\n0041,Jun Kim\n0042,Mina Seo\n",
		"title rows":      "Go 101,,\nName:,Autumn,\n,,\nNo.,Student ID,Full name\n1,0041,Jun Kim\n,,\n2,0042,Mina Seo\n",
		"German":          "Name;Vorname;Matrikelnummer\nKim;Jun;0041\nSeo;Mina;0042\n",
		"Korean":          "출석부\n순번,학 번,성명\n1,0041,Jun Kim\n2,0042,Mina Seo\n",
		"unknown titles":  "Opiskelijanumero;Nimi\n0041;Jun Kim\n0042;Mina Seo\n",
		"no titles":       "0041,Jun Kim\n0042,Mina Seo\n",
		"kept as text":    "id,name\n\"=\"\"0041\"\"\", Jun\u00a0 Kim \n'0042,Mina Seo\n",
		"Canvas":          "Student,ID\n    Points Possible,\nJun Kim,0041\nMina Seo,0042\n\"Student, Test\",9\n",
		"counts":          "No.,id,name\n1,0041,Jun Kim\n2,0042,Mina Seo\nTotal,,two\n,,2 students\n,,총 2명\n,Average,7.5\n",
		"repeats, totals": "id,name\n0041,Jun Kim\nid,name\n0042,Mina Seo\n0041,Jun Kim\nTotal,2\n-----\nPrinted on Monday\n",
	} {
		got, _, err := read(t, text, platform.Person{ID: "0042"})
		if diff := cmp.Diff(want, got, cmpopts.IgnoreTypes(Enrolment{})); err != nil || diff != "" {
			t.Errorf("%s: %v (-want +got):\n%s", why, err, diff)
		}
	}
}

func TestAStudentWithoutAnIDIsNoTotal(t *testing.T) {
	got, notes, err := read(t, "id,first name,last name\n0041,Jun,Kim\n,Wai,Sum\n,Henry,Ford 3rd\n")
	if err != nil || len(got) != 3 || notes != nil {
		t.Errorf("got %v, %q, %v", got, notes, err)
	}
}

func TestAnUnsoundRosterIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"id,name\n1,Jun\n1,Mina\n":   "lines 2 and 3 both have 1",
		"id,name\n2.02612E+11,Jun\n": "line 2: a spreadsheet has rounded",
		"a,b\nc,d\n":                 "titles id and name",
		"id,name\n":                  "no students",
	} {
		if _, _, err := read(t, text, platform.Person{ID: "0042"}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error = %v, want %q", text, err, want)
		}
	}
}

func TestMatchAll(t *testing.T) {
	entries := []Entry{
		{IDs: []string{"12345", "mina@example.edu"}, Name: "Mina Seo"},
		{IDs: []string{"771204"}, Name: "김민수"},
		{IDs: []string{"771205", "Participant 9"}, Name: "김민수"},
		{IDs: []string{"x-ray"}, Name: "Xu Ray"},
	}
	tests := []struct {
		why    string
		from   *platform.Platform
		person platform.Person
		want   Match
	}{
		{"zeros that Excel dropped", platform.Plain, platform.Person{ID: "0012345"}, Match{Entry: 0}},
		{"a login", platform.Blackboard, platform.Person{ID: "MINA"}, Match{Entry: 0}},
		{"an id in a folder's name", platform.Plain, platform.Person{ID: "771205_김민수", Name: "771205_김민수"}, Match{Entry: 2}},
		{"a user cut short", platform.GitHub, platform.Person{ID: "ray", Aliases: []string{"go-hw-x-ray"}}, Match{Entry: 3}},
		{"Canvas's name", platform.Canvas, platform.Person{ID: "48213", Name: "seomina", Numbered: true}, Match{Entry: 0, ByName: true}},
		{"Moodle's number is no student number", platform.Moodle, platform.Person{ID: "771204", Name: "Mina Seo", Numbered: true}, Match{Entry: 0, ByName: true}},
		{"Moodle's identifier", platform.Moodle, platform.Person{ID: "9", Name: "Participant", Numbered: true}, Match{Entry: 2}},
		{"namesakes", platform.Moodle, platform.Person{ID: "5", Name: "김민수", Numbered: true}, Match{Entry: -1, Rivals: []int{1, 2}}},
		{"a stranger", platform.Plain, platform.Person{ID: "bob", Name: "bob"}, Match{Entry: -1}},
	}
	for _, test := range tests {
		if got := MatchAll(entries, []platform.Person{test.person}, test.from)[0]; !cmp.Equal(got, test.want) {
			t.Errorf("%s: got %+v, want %+v", test.why, got, test.want)
		}
	}
	both := MatchAll(entries, []platform.Person{{ID: "1", Name: "Mina Seo"}, {ID: "2", Name: "Mina Seo"}}, platform.Moodle)
	if both[0].Entry != -1 || both[1].Entry != -1 {
		t.Errorf("two people share one entry: %+v", both)
	}
}

// matchNames returns the roster's name for each person, or "?".
func matchNames(t *testing.T, roster string, from *platform.Platform, people ...platform.Person) string {
	t.Helper()
	entries, _, err := read(t, roster, people...)
	if err != nil {
		t.Fatalf("%s: %v", roster, err)
	}
	var names []string
	for _, match := range MatchAll(entries, people, from) {
		if match.Entry < 0 {
			names = append(names, "?")
		} else {
			names = append(names, entries[match.Entry].IDs[0]+"="+entries[match.Entry].Name)
		}
	}
	return strings.Join(names, "; ")
}

func numbered(id, name string) platform.Person {
	return platform.Person{ID: id, Name: name, Numbered: true}
}

func TestNobodyGetsAnothersRow(t *testing.T) {
	const students = "Student number,Name\n1001,Mina Seo\n1002,Jun Kim\n1003,Omar Haddad\n"
	for _, c := range []struct {
		why, roster string
		from        *platform.Platform
		people      []platform.Person
		want        string
	}{
		{"a namesake in Canvas's gradebook", "Student,ID,SIS User ID\n\"Kim, Min\",70777,48215\n", platform.Canvas,
			[]platform.Person{numbered("48215", "kimmin")}, "?"},
		{"a namesake in a list of Canvas's ids", "id,name\n48213,Mina Seo\n70777,Min Kim\n", platform.Canvas,
			[]platform.Person{numbered("48213", "seomina"), numbered("48215", "kimmin")}, "48213=Mina Seo; ?"},
		{"Canvas's ids that are others' student numbers", students, platform.Canvas,
			[]platform.Person{numbered("1002", "seomina"), numbered("1003", "kimjun")}, "1001=Mina Seo; 1002=Jun Kim"},
		{"a stranger with someone's student number", students, platform.Canvas,
			[]platform.Person{numbered("1001", "leebo"), numbered("7", "seomina")}, "?; 1001=Mina Seo"},
		{"Canvas's ids, with names in another script", "id,name\n48213,서미나\n", platform.Canvas,
			[]platform.Person{numbered("48213", "seomina")}, "48213=서미나"},
		{"work by email beside Canvas's", "Student,ID,SIS User ID\nMina Seo,48213,1001\nJun Kim,48214,1002\n", platform.Canvas,
			[]platform.Person{{ID: "1001", Name: "1001"}, {ID: "Jun Kim", Name: "Jun Kim"}}, "48213=Mina Seo; 48214=Jun Kim"},
		{"a namesake on Blackboard", "Username,Name\nmseo,Mina Seo\njkim,Jun Kim\n", platform.Blackboard,
			[]platform.Person{{ID: "mseo", Name: "Mina Seo"}, {ID: "jkim9", Name: "Jun Kim"}}, "mseo=Mina Seo; ?"},
		{"no SID on Gradescope", "SID,Name\n1001,Mina Seo\n1002,Jun Kim\n", platform.Gradescope,
			[]platform.Person{{ID: "1001", Name: "Mina Seo"}, {ID: "jun@mail.example", Name: "Jun Kim"}}, "1001=Mina Seo; 1002=Jun Kim"},
		{"Moodle's numbers, with names in another script", "id,name\n771201,서미나\n771202,김준\n", platform.Moodle,
			[]platform.Person{numbered("771202", "Jun Kim"), numbered("771201", "Mina Seo")}, "771202=김준; 771201=서미나"},
		{"one of Moodle's numbers, by chance", students, platform.Moodle,
			[]platform.Person{numbered("1003", "Participant"), numbered("7", "Participant")}, "?; ?"},
		{"work by email beside Moodle's", "Identifier,Full name\nParticipant 771203,Omar Haddad\n", platform.Moodle,
			[]platform.Person{{ID: "771203", Name: "771203"}}, "Participant 771203=Omar Haddad"},
		{"Canvas's ids under an unknown title", "Student number,Name,LMS\n1001,Jun Kim,48213\n1002,Jun Kim,48214\n", platform.Canvas,
			[]platform.Person{numbered("48214", "kimjun"), numbered("48213", "kimjun")}, "1002=Jun Kim; 1001=Jun Kim"},
		{"a student number in Canvas's name", "학번,이름\n20261000,김준\n20261001,서미나\n", platform.Canvas,
			[]platform.Person{numbered("48213", "김준_20261000"), numbered("48214", "서미나")}, "20261000=김준; 20261001=서미나"},
		{"one login at two domains", "Email,Name\nkim@uni.example,Ara Kim\n", platform.Gradescope,
			[]platform.Person{{ID: "kim@mail.example", Name: "Bo Kim"}}, "?"},
		{"an address that is another's login", "Login,Name\nkim,Ara Kim\nbo,Bo Kim\n", platform.Gradescope,
			[]platform.Person{{ID: "kim@mail.example", Name: "Bo Kim"}}, "bo=Bo Kim"},
		{"an address for a login", "Login,Name\nkim,김아라\n", platform.Gradescope,
			[]platform.Person{{ID: "kim@uni.example", Name: "Ara Kim"}}, "kim=김아라"},
		{"a name that looks like a repository's", "id,name\n1,Kim Min-jun\n", platform.GitHub,
			[]platform.Person{{ID: "jun", Name: "jun", Aliases: []string{"kim-min-jun"}}}, "1=Kim Min-jun"},
	} {
		if got := matchNames(t, c.roster, c.from, c.people...); got != c.want {
			t.Errorf("%s: got %q, want %q", c.why, got, c.want)
		}
	}
}

func TestMoodlesWorksheetInAnyLanguage(t *testing.T) {
	for roster, want := range map[string]string{
		"Identifiant,Nom complet\nParticipant7,Kim\nParticipant8,Kim\n":                     "Participant8=Kim; Participant7=Kim",
		"ID,氏名\n参加者7,Kim\n参加者8,Kim\n":                                                       "参加者8=Kim; 参加者7=Kim",
		"Tunnus,Name,Email\nOsallistuja 7,Kim,a@x.example\nOsallistuja 8,Kim,b@x.example\n": "b@x.example=Kim; a@x.example=Kim",
		"Tunnus,Nimi\nOsallistuja 6,Lee\nOsallistuja 7,Kim A\nOsallistuja 8,Kim B\n":        "Osallistuja 8=Kim B; Osallistuja 7=Kim A",
		"Identifier,Status\nParticipant 7,Submitted\nParticipant 8,Submitted\n":             "Participant 8=; Participant 7=",
	} {
		if got := matchNames(t, roster, platform.Moodle, numbered("8", "Kim"), numbered("7", "Kim")); got != want {
			t.Errorf("%s: got %q, want %q", roster, got, want)
		}
	}
}

func TestNamesAgree(t *testing.T) {
	for name, want := range map[string]bool{
		"Cruz, Jose Maria": true, "cruzmariajose": true, "José Cruz": true, "JOSÉ MARÍA CRUZ": true,
		"José": false, "josecruzado": false, "Ana María Cruz": false, "": false,
	} {
		if got := NamesAgree("José María Cruz", name); got != want {
			t.Errorf("%q: got %v", name, got)
		}
	}
}
