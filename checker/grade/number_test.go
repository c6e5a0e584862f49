package grade

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/sheet"
)

func TestStudentNumbersAndSections(t *testing.T) {
	const ben = "Ben South_12_assignsubmission_file/sum.go"
	signed := func(number string) string { return `{"version":1,"student_number":"` + number + `","section":"Mon"}` }
	for name, c := range map[string]struct {
		whose
		want string
	}{
		"a participant's number is none": {whose{files: map[string]int{ada: 3}}, "11=/"},
		"nor is it under the title id": {
			whose{files: map[string]int{ada: 3, ben: 3}, roster: "id,name\n11,Ada North\n12,Ben South\n13,Cho\n"}, "11=/ 12=/ 13=/",
		},
		"the roster's, for the missing too": {
			whose{files: map[string]int{ada: 3}, roster: "분반,학번,이름\nA,0026001,Ada North\nB,0026002,Ben South\n"}, "0026002=0026002/B 11=0026001/A",
		},
		"the worksheet's": {
			whose{files: map[string]int{ada: 3}, gradebook: "Identifier,Full name,ID number,Grade,Maximum Grade\nParticipant 11,Ada North,007,,3\n"}, "11=007/",
		},
		"Canvas's gradebook, and not Canvas's id": {
			whose{files: map[string]int{"a_501_901_sum.go": 3, "b_502_902_sum.go": 3}, gradebook: canvasTitle + "A,501,0071,a,Tue,\nB,502,,b,Wed,\n"}, "501=0071/Tue 502=/Wed",
		},
		"one that Excel has rounded is none": {
			whose{files: map[string]int{"a_501_901_sum.go": 3, "b_502_902_sum.go": 3}, gradebook: canvasTitle + "A,501,2.02E+09,a,,\nB,502,2.02E+09,b,,\n"}, "501=/ 502=/",
		},
		"Gradescope's": {
			whose{
				files: map[string]int{"submission_1/sum.go": 3, "submission_2/sum.go": 3},
				other: map[string]string{"submission_metadata.yml": "submission_1:\n  :submitters:\n  - :sid: 0017\nsubmission_2:\n  :submitters:\n  - :email: b@x.edu\n"},
			}, "0017=0017/ b@x.edu=/",
		},
		"a folder's name, and the download's section": {
			whose{files: map[string]int{"A/00123/sum.go": 1, "A/kim/sum.go": 1, "B/lee/sum.go": 1, "B/park/sum.go": 1}, downloads: []string{"A", "B"}},
			"00123=00123/A kim=/A lee=/B park=/B",
		},
		"the student's own word yields to the roster": {
			whose{
				files: map[string]int{"kim/sum.go": 1, "lee/sum.go": 1}, roster: "login,student number\nkim,0041\n",
				other:    map[string]string{"kim/hanpan-student.json": signed("0099"), "lee/hanpan-student.json": signed("0042")},
				toLookAt: []string{"says 0099", "not on the roster"},
			}, "kim=0041/Mon lee=0042/Mon",
		},
	} {
		t.Run(name, func(t *testing.T) {
			o := c.options(t)
			summary := new(scripted).run(t, o)
			results, err := marks.Read(o.Out)
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, s := range results.Students {
				got = append(got, s.ID+"="+s.StudentNumber+"/"+s.Section)
				if row := "," + s.StudentNumber + "," + s.Section + "\r\n"; !strings.Contains(contents(t, o.Out, "grades.csv"), row) {
					t.Errorf("no row of grades.csv ends in %q", row)
				}
			}
			if strings.Join(got, " ") != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
			if c.toLookAt != nil {
				wantProblems(t, summary, c.toLookAt...)
			}
		})
	}
}

func TestAWorkbookServesAsRosterAndGradebook(t *testing.T) {
	table := func(name, number string) sheet.Table {
		return sheet.Table{Name: name, Rows: [][]sheet.Value{
			{{Text: "Student No."}, {Text: "Name"}, {Text: "Lab"}}, {{Text: number}, {Text: "Ada North"}},
		}}
	}
	var data strings.Builder
	if err := sheet.WriteWorkbook(&data, table("Spring", "0099"), table("Autumn", "0071")); err != nil {
		t.Fatal(err)
	}
	o := whose{files: map[string]int{ada: 2}}.options(t)
	o.Roster = write(t, filepath.Join(t.TempDir(), "class.xlsx"), data.String()) + "#Autumn"
	o.Gradebook = Gradebook{o.Roster, "Lab"}
	new(scripted).run(t, o)

	// A review fills the same sheet again.
	if summary, err := UpdateReview(ReviewOptions{Out: o.Out}); err != nil || summary.Gradebook != "gradebook.xlsx" {
		t.Fatalf("got %+v, %v", summary, err)
	}
	for name, want := range map[string]string{"gradebook.xlsx#Autumn": "0071,Ada North,2", "gradebook.xlsx#Spring": "0099,Ada North,", "grades.xlsx": ",0071,"} {
		if s, err := sheet.Read(filepath.Join(o.Out, name), nil); err != nil || !strings.HasSuffix(strings.Join(s.Rows[1], ","), want) {
			t.Errorf("%s: got %v, want a row that ends in %q", name, err, want)
		}
	}
}

func TestTheGradebookNamesThoseWhomTheDownloadDoesNot(t *testing.T) {
	o := whose{
		files:     map[string]int{"northada_501_901_sum.go": 3, "southben_502_902_sum.go": 3, "hancho_503_903_sum.go": 3},
		gradebook: canvasTitle + "\"North, Ada\",501,0071,a,,\n\"South, Ben\",502,0072,b,,\n",
		roster:    "student number,name\n0072,Benjamin South\n",
		more:      "[[marks]]\nstudent = 'northada'\npoints = 1\nreason = 'By the name in the download.'\n",
	}.options(t)
	new(scripted).run(t, o)
	grades := contents(t, o.Out, "grades.csv")
	for _, want := range []string{`501,"North, Ada",graded,1,`, "502,Benjamin South,graded,3,", "503,hancho,graded,3,"} {
		if !strings.Contains(grades, want) {
			t.Errorf("grades.csv lacks %q:\n%s", want, grades)
		}
	}
}

func TestTheResultsKeepWhomTheGradebookExcuses(t *testing.T) {
	o := whose{
		files:     map[string]int{"a_501_901_sum.go": 3, "b_502_902_sum.go": 3},
		gradebook: canvasTitle + "Ada,501,0071,a,,EX\nBen,502,0072,b,,\nCho,503,0073,c,,ex\nDee,504,0074,d,,EX\nEve,505,0075,e,,N/A\n",
		roster:    "student number,name\n0071,Ada\n0072,Ben\n0073,Cho\n",
	}.options(t)
	want := []marks.Excused{
		{ID: "501", Name: "Ada", StudentNumber: "0071"},
		{ID: "0073", Name: "Cho", StudentNumber: "0073"},
		{Name: "Dee", StudentNumber: "0074", PlatformID: "504", Aliases: []string{"0074", "d"}},
	}
	wantProblems(t, new(scripted).run(t, o))
	for _, when := range []string{"at first", "after a regrade without the gradebook"} {
		results, err := marks.Read(o.Out)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, results.Excused); diff != "" {
			t.Errorf("%s (-want +got):\n%s", when, diff)
		}
		o.Gradebook = Gradebook{}
		new(scripted).run(t, o)
	}
}
