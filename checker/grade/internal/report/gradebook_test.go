package report

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/sheet"
)

func student(id string, points float64, aliases ...string) marks.Student {
	return marks.Student{ID: id, Aliases: aliases, Submission: id, Points: &points, MaxPoints: 10}
}

const (
	canvasTitles     = "Student,ID,SIS User ID,SIS Login ID,Section,Decks (55102),Shoe (55103),Current Score\n"
	canvasTop        = canvasTitles + ",,,,,Manual Posting,,\n\"    Points Possible\",,,,,10.00,20.00,(read only)\n"
	blackboardTitles = "Last Name,Username,Total [Total Pts: up to 20 Score] |4410,Lab 3 [Total Pts: 20 Score] |4411"
	moodleTitles     = "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments\n"
)

// In each sheet, {before|after} is a cell that filling changes.
var fillCases = []struct {
	why, platform, column string
	students              []marks.Student
	sheet                 string
	note                  string
}{
	{
		"only the chosen cells change", "canvas", "decks", []marks.Student{student("48213", 7.5), student("48214", 0)},
		canvasTop + "\"Seo, Mina\",48213,00123,mseo,A,{|7.5},3.00,15\n=1+1,48214,00124,x,A,{|0},,\n", "in 2 of 2 rows",
	},
	{"marks are scaled", "canvas", "55103", []marks.Student{student("1", 7.5)}, canvasTop + "A,1,,,A,,{|15},\n", "scaled to the sheet's maximum of 20"},
	{
		"a BOM, semicolons, decimal commas and CRLF stay", "canvas", "", []marks.Student{student("1", 3.333)},
		"\uFEFFStudent;ID;Section;Decks (5)\r\nPunkte;;;1.000,00\r\n서미나;1;A;{|333,3}\r\n", "maximum of 1000",
	},
	{"title rows, and a short row", "canvas", "", []marks.Student{student("1", 2)}, "Autumn\nStudent,ID,Section,Decks (5)\nA,1{|,,2}\n", "1 of 1"},
	{"a blank is not a zero", "canvas", "Decks (55102)", []marks.Student{{ID: "1"}}, canvasTop + "A,1,,,A,4,,\n", `keep the one that they had: line 4 ("4")`},
	{"an old mark is named", "canvas", "Decks", []marks.Student{student("1", 5)}, canvasTop + "A,1,,,A,{4|5},,\n", `1 had "4"`},
	{"excused stays", "canvas", "Decks", []marks.Student{student("1", 5)}, canvasTop + "A,1,,,A,EX,,\n", "excused"},
	{"a Canvas id is not a student number", "canvas", "Decks", []marks.Student{student("2", 5), student("3", 6)}, canvasTop + "A,1,2,,A,,,\nB,2,3,,A,{|5},,\n", "3 no row of the gradebook"},
	{
		"folders match a number or a login", "plain", "Decks", []marks.Student{student("00123", 5), student("JLee", 6)},
		canvasTop + "A,1,123,,A,{|5},,\nB,2,124,jlee,A,{|6},,\n", "2 of 2",
	},
	{"an id in two rows", "plain", "Decks", []marks.Student{student("2", 5)}, canvasTop + "A,1,2,,A,,,\nB,2,3,,A,,,\n", "several rows"},
	{"two students in one row", "plain", "Decks", []marks.Student{student("9", 5), student("al", 6)}, canvasTop + "A,1,9,al,A,,,\n", "al they match the same row"},
	{"names never match", "plain", "Decks", []marks.Student{student("Mina", 5)}, canvasTop + "Mina,1,,,A,,,\n", "Mina no row"},
	{
		"Moodle", "moodle", "", []marks.Student{student("771204", 7.5)},
		moodleTitles + "Participant 771204,Mina Seo,m@example.edu,Submitted,{|75},100.00,Yes,-,\"two\nlines\"\n", "scaled",
	},
	{"Moodle skips a bonus", "moodle", "", []marks.Student{student("7", 11)}, moodleTitles + "Participant 7,A,,,{|10},10.00,Yes,-,\n", "lowered"},
	{"a locked grade", "moodle", "", []marks.Student{student("7", 1)}, moodleTitles + "Participant 7,A,,,{|1},10.00,No,-,\n", "locked"},
	{
		"translated Moodle, matched by email", "gradescope", "Bewertung", []marks.Student{student("x", 2.5, "M@example.edu")},
		"Kennung,Name,E-Mail,Bewertung,Bestwertung\nTeilnehmer/in7,A,m@example.edu,{|\"2,5\"},\"10,00\"\n", "1 of 1",
	},
	{
		"German Moodle calls its first column ID", "moodle", "Bewertung", []marks.Student{student("7", 5)},
		"ID,Name,Status,Bewertung,Bestwertung\nTeilnehmer/in7,A,,{|10},20\n", "1 of 1",
	},
	{"Korean Moodle", "moodle", "성적", []marks.Student{student("7", 5)}, "식별자,이름,성적,최고 성적\n참여자 7,서미나,{|5},10.00\n", "1 of 1"},
	{"ids saved as floats", "canvas", "Decks", []marks.Student{student("12", 5)}, canvasTop + "A,12.0,,,A,{|5},,\n", "1 of 1"},
	{"Moodle's columns moved", "moodle", "", []marks.Student{student("7", 5)}, "Maximum Grade,Grade,Identifier\n20,{|10},Participant 7\n", "1 of 1"},
	{"a login is no participant", "plain", "Lab 1", []marks.Student{student("s1001", 5)}, "ID,Name,Lab 1,Lab 2\ns1001,A,{|5},3\n", "1 of 1"},
	{"another sheet", "plain", "Lab 1", []marks.Student{student("007", 5)}, "Name,Student number,Lab 1\nA,007,{|5}\n", "no maximum, so the marks are out of 10"},
	{
		"Blackboard's maximum is in the title", "blackboard", "", []marks.Student{student("mseo", 7.5)},
		blackboardTitles + "\nSeo,mseo,12,{Needs Grading|15}\n", "scaled to the sheet's maximum of 20",
	},
	{
		"Blackboard's column by its name", "blackboard", "Lab 4", []marks.Student{student("mseo", 5)},
		blackboardTitles + ",Lab 4 [Total Pts: 100] |4412\nSeo,mseo,12,12,{|50}\n", "1 of 1",
	},
}

func sides(text string) (before, after string) {
	for {
		same, rest, found := strings.Cut(text, "{")
		before, after = before+same, after+same
		if !found {
			return before, after
		}
		var change string
		change, text, _ = strings.Cut(rest, "}")
		from, to, _ := strings.Cut(change, "|")
		before, after = before+from, after+to
	}
}

func open(text, column string) (*Gradebook, error) {
	s, err := sheet.Parse([]byte(text), nil)
	if err != nil {
		return nil, err
	}
	return understand(s, column)
}

func TestFill(t *testing.T) {
	for _, c := range fillCases {
		t.Run(c.why, func(t *testing.T) {
			before, want := sides(c.sheet)
			book, err := open(before, c.column)
			if err != nil {
				t.Fatal(err)
			}
			got, remarks, err := book.fill(&marks.Results{Platform: c.platform, Students: c.students})
			if diff := cmp.Diff(want, string(got)); diff != "" || err != nil {
				t.Errorf("error %v; sheet (-want +got):\n%s", err, diff)
			}
			if !strings.Contains(fmt.Sprint(remarks), c.note) {
				t.Errorf("want %q in %v", c.note, remarks)
			}
		})
	}
}

func TestNeedsGradingIsNoMark(t *testing.T) {
	book, err := open(blackboardTitles+"\nA,a,,Needs Grading\nB,b,,Needs Grading\n", "4411")
	if err != nil {
		t.Fatal(err)
	}
	_, remarks, err := book.fill(&marks.Results{Platform: "blackboard", Students: []marks.Student{student("a", 5)}})
	if err != nil || strings.Contains(fmt.Sprint(remarks), "Needs Grading") {
		t.Errorf("remarks = %v, error = %v", remarks, err)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct{ sheet, column, want string }{
		{canvasTop + "A,1,,,A,,,\n", "", `--column one of "Decks (55102)", "Shoe (55103)"`},
		{canvasTop + "A,1,,,A,,,\n", "Current Score", `no column "Current Score"`},
		{canvasTop, "Decks", "no students"},
		{"Student,ID,Section\nA,1,B\n", "", "no assignment's column"},
		{"Student,ID,Decks (1),Decks (2)\nA,1,,\n", "Decks", "which column"},
		{"Student;ID;Decks (1)\nPoints Possible;;1.000\nA;1;\n", "", `"1.000", which is not a plain number`},
		{"Kennung,Name,Bewertung,Bestwertung\nTeilnehmer 7,A,,10\n", "", "--column"},
		{"Identifier,Full name,Grade,Scale\nParticipant 7,A,,\"Poor\nGood\"\n", "", "graded in points"},
		{"Identifier,Grade,Maximum Grade\nParticipant 7,,20\nParticipant 8,,\n", "", "on line 3"},
		{"Name,Mark\nA,1\n", "Mark", "not a Canvas, Moodle or Blackboard sheet"},
	} {
		if _, err := open(c.sheet, c.column); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("column %q of\n%sgot %v, want %q", c.column, c.sheet, err, c.want)
		}
	}
}
