package grade

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/sheet"
)

const (
	deadline       = "[deadline]\nat = 2026-10-03T23:59:59+09:00\npercent_per_day = 10\n"
	worksheetTitle = "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission),Last modified (grade)\n"
	canvasTitle    = "Student,ID,SIS User ID,SIS Login ID,Section,Sum (7)\n    Points Possible,,,,,3\n"
	ada            = "Ada North_11_assignsubmission_file/sum.go"
)

// whose is a class of which lesson 01 is graded, and what must become of it.
type whose struct {
	// files gives the points that each earns. A path may lead through a zip.
	files                           map[string]int
	other                           map[string]string
	downloads                       []string
	roster, gradebook, column, more string

	// marks has id=points for each student, and filled the gradebook's cells in that column, from its last rows.
	marks, filled string
	filledColumn  int
	// toLookAt has some words of each concern.
	toLookAt []string
}

var classes = map[string]whose{
	"Moodle's teams, whose numbers are participants' too": {
		files: map[string]int{"R D Team_12_assignsubmission_file/sum.go": 3, "Blue_13_assignsubmission_file_sum.go": 2, "Default group_assignsubmission_file/sum.go": 1},
		gradebook: "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 11,Ada,R_D: Team,,3\nParticipant 12,Ben,Blue,,3\n" +
			"Participant 13,Cho,R_D: Team,,3\nParticipant 14,Dee,Default group,,3\nParticipant 15,Eve,Green,,3\n",
		marks: "11=3 12=2 13=3 14=1", filledColumn: 3, filled: "3,2,3,1,", toLookAt: []string{"Eve: on line 6"},
	},
	"a translated worksheet": {
		files: map[string]int{"1조_12_assignsubmission_file/sum.go": 3}, more: deadline, column: "성적",
		gradebook: "식별자,이름,상태,모둠,성적,최고 성적,최종 수정 (제출),최종 수정 (성적)\n참여자11,가,제출,1조,,3,\"2026년 10월 4일, 일요일, 오후 3:00\",-\n참여자12,나,없음,2조,,3,-,-\n",
		marks:     "11=2.7", filledColumn: 4, filled: "2.7,", toLookAt: []string{"나: on line 3"},
	},
	"a team's number, and a worksheet without groups": {
		files: map[string]int{"Red_11_assignsubmission_file/sum.go": 3}, gradebook: worksheetTitle + "Participant 11,Ada North,,,3,-,-\n",
		marks: "Red_11=3", filledColumn: 3, filled: "", toLookAt: []string{"may be a team's work", "no row", "Ada North: on line 2"},
	},
	"blind marking": {
		files: map[string]int{"Participant_11_assignsubmission_file_sum.go": 2}, gradebook: "Identifier,Status,Grade,Maximum Grade\nParticipant 11,,,3\n",
		marks: "11=2", filledColumn: 2, filled: "2",
	},
	"Moodle's time": {
		files: map[string]int{ada: 3}, more: deadline, marks: "11=2.1",
		roster: worksheetTitle + `Participant 11,Ada North,Submitted for grading - 2 days 3 hours late,,3,"Tuesday, 6 October 2026, 3:00 AM",-`,
	},
	"an American time, with a narrow space": {
		files: map[string]int{ada: 3}, more: deadline, marks: "11=3",
		gradebook: worksheetTitle + "Participant 11,Ada North,,,3,\"Saturday, October 3, 2026, 11:59\u202fPM\",-", filledColumn: 3, filled: "3",
	},
	"Moodle's extension": {
		files: map[string]int{ada: 3}, more: deadline, marks: "11=2.7",
		roster: worksheetTitle + `Participant 11,Ada North,"Submitted for grading - Extension granted until: Monday, 5 October 2026, 12:00 PM",,3,"Tuesday, 6 October 2026, 3:00 AM",-`,
	},
	"a due date of one's own": {
		files: map[string]int{ada: 3, "Ben_12_assignsubmission_file/sum.go": 3}, more: deadline, marks: "11=3 12=2.7",
		roster: "Identifier,Full name,Due date,Last modified (submission)\nParticipant 11,Ada North,2026-10-05 23:59,2026-10-04 09:00\nParticipant 12,Ben,2026-10-03 23:59,2026-10-04 09:00\n",
	},
	"a draft, and a time that cannot be read": {
		files: map[string]int{ada: 3}, more: deadline, marks: "11=3", toLookAt: []string{"cannot be read", "Draft"},
		roster: worksheetTitle + `Participant 11,Ada North,Draft (not submitted),,3,"Dienstag, 6. Oktober 2026, 03:00",-`,
	},
	"Canvas's groups, by their names": {
		files:     map[string]int{"teamred_501_901_sum.go": 3, "teamblue_503_902_sum.go": 2},
		roster:    "name,canvas_user_id,user_id,login_id,sections,group_name\nAda,501,,a,A,Team Red\nBen,502,,b,A,Team Red\nCho,503,,c,A,Team Blue\n",
		gradebook: canvasTitle + "Ada,501,,a,A,\nBen,502,,b,A,\nCho,503,,c,A,\n", marks: "501=3 502=3 503=2", filledColumn: 5, filled: "3,3,2",
	},
	"a Canvas group, and a student number that is another's Canvas id": {
		files: map[string]int{"ada_501_901_sum.go": 3, "cho_503_902_sum.go": 2}, roster: "student number,name,group\n71,Ada,1\n502,Ben,1\n73,Cho,2\n",
		gradebook: "Student,ID,SIS User ID,Section,Sum (7)\nAda,501,71,A,\nBen,600,502,A,\nCho,503,73,A,\nDee,502,74,A,\n",
		marks:     "501=3 502=3 503=2", filledColumn: 4, filled: "3,3,2,", toLookAt: []string{"Dee 502"},
	},
	"lab groups, and work that is each one's own": {
		files:  map[string]int{"ada_501_901_sum.go": 3, "ben_502_902_sum.go": 2, "cho_503_903_sum.go": 1},
		roster: "name,canvas_user_id,group_name\nAda,501,A\nBen,502,A\nCho,503,B\nDee,504,B\n",
		marks:  "501=3 502=2 503=1 504=", toLookAt: []string{"Dee (504): on the roster"},
	},
	"namesakes that the gradebook tells apart": {
		files: map[string]int{"김민준_501_901_sum.go": 3, "김민준_502_902_sum.go": 2}, roster: "학번,이름\n20260001,김민준\n20260002,김민준\n",
		gradebook: canvasTitle + "김민준,501,20260001,a,A,\n김민준,502,20260002,b,B,\n", marks: "501=3 502=2", filledColumn: 5, filled: "3,2",
	},
	"every kind of row and column of Canvas's": {
		files: map[string]int{"a_501_901_sum.go": 3, "b_502_902_sum.go": 2, "c_503_903_sum.go": 1},
		gradebook: "LastName,FirstName,ID,SIS User ID,SIS Login ID,Integration ID,Root Account,Section,Notes,Week 1,Labs Current Score,Final Grade\n" +
			",,,,,,,,,Manual Posting,,\n    Points Possible,,,,,,,,,6,(read only),(read only)\n" +
			"A,A,501,,,,x,S,,,,\nB,B,502,,,,x,S,,EX,,\nC,C,503,,,,x,S,,N/A,,\nD,D,504,,,,x,S,,N/A,,\nStudent,Test,505,,,,x,S,,,,\n",
		marks: "501=3 502=2 503=1", filledColumn: 9, filled: "6,EX,N/A,N/A,", toLookAt: []string{"not given to them"},
	},
	"Gradescope's several documents": {
		files: map[string]int{"submission_1/sum.go": 3, "submission_2/sum.go": 3, "submission_3/sum.go": 2, "submission_4/sum.go": 1}, more: deadline,
		other: map[string]string{"submission_metadata.yml": "---\nsubmission_1:\n  :submitters:\n  - :sid: '1'\n  :output: |+\n    ...\n\n...\n" +
			"submission_2:\n  :submitters:\n  - :sid: '2'\n  :created_at: 2026-10-04 10:00:00.000000000 Z\n---\nsubmission_3:\n  :submitters:\n  - :sid: '3'\n"},
		marks: "1=3 2=2.7 3=2 submission_4=1", toLookAt: []string{"names nobody"},
	},
	"old copies inside a workspace": {
		files: map[string]int{"a/w/lessons/01-sum/sum.go": 3, "a/w/week1.zip/lessons/01-sum/sum.go": 1, "a/w/lessons 2/01-sum/sum.go": 2, "b/sum.go": 2},
		marks: "a=3 b=2",
	},
	"a lesson's folder beside the class": {
		files: map[string]int{"01-sum/sum.go": 3, "kim/lessons/01-sum/sum.go": 1, "lee.zip/sum.go": 2}, marks: "kim=1 lee=2",
	},
	"a folder of sections": {
		files: map[string]int{"A.zip/a_501_901_sum.go": 1, "A.zip/b_502_902_sum.go": 2, "B/c_503_903_sum.go": 3, "B/d_504_904_sum.go": 3, "505/sum.go": 2},
		marks: "501=1 502=2 503=3 504=3 505=2",
	},
	"sections that are given one by one": {
		files:     map[string]int{"A/work/kim/sum.go": 1, "A/work/lee/sum.go": 2, "B/work/kim/sum.go": 3, "B/work/park/sum.go": 3},
		downloads: []string{"A/work", "B/work"}, marks: "kim (A/kim)=1 kim (B/kim)=3 lee=2 park=3", toLookAt: []string{"more than one", "more than one"},
	},
}

func (c whose) options(t *testing.T) Options {
	dir := t.TempDir()
	o := Options{Submissions: filepath.Join(dir, "in"), Out: filepath.Join(dir, "out"), Course: write(t, filepath.Join(dir, "course.toml"), "lessons = [1]\n"+c.more)}
	zips := map[string]string{}
	for name, points := range c.files {
		if archive, inner, packed := strings.Cut(name, ".zip/"); packed {
			name = filepath.Join("..", "unpacked", archive, inner)
			zips[archive+".zip"] = filepath.Join(dir, "unpacked", archive)
		}
		write(t, filepath.Join(o.Submissions, name), "package sum\nvar marks = `"+strings.Repeat("good ", points)+"`\n")
	}
	for name, folder := range zips {
		var data bytes.Buffer
		archive := zip.NewWriter(&data)
		if archive.AddFS(os.DirFS(folder)) != nil || archive.Close() != nil {
			t.Fatal("cannot pack", folder)
		}
		write(t, filepath.Join(o.Submissions, name), data.String())
	}
	for name, text := range c.other {
		write(t, filepath.Join(o.Submissions, name), text)
	}
	if c.downloads != nil {
		o.Submissions, o.MoreSubmissions = filepath.Join(o.Submissions, c.downloads[0]), []string{filepath.Join(o.Submissions, c.downloads[1])}
	}
	if c.roster != "" {
		o.Roster = write(t, filepath.Join(dir, "roster.csv"), c.roster)
	}
	if c.gradebook != "" {
		o.Gradebook = Gradebook{write(t, filepath.Join(dir, "sheet.csv"), c.gradebook), c.column}
	}
	return o
}

func TestEachMarkGoesToTheRightStudent(t *testing.T) {
	for name, c := range classes {
		t.Run(name, func(t *testing.T) {
			o := c.options(t)
			summary := new(scripted).run(t, o)
			results, err := marks.Read(o.Out)
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, s := range results.Students {
				if got = append(got, s.ID+"="); s.Points != nil {
					got[len(got)-1] += marks.Number(*s.Points)
				}
			}
			if diff := cmp.Diff(c.marks, strings.Join(got, " ")); diff != "" {
				t.Errorf("marks (-want +got):\n%s", diff)
			}
			wantProblems(t, summary, c.toLookAt...)
			if c.gradebook == "" {
				return
			}
			filled, err := sheet.Read(filepath.Join(o.Out, "gradebook.csv"), nil)
			if err != nil {
				t.Fatal(err)
			}
			want := strings.Split(c.filled, ",")
			for i, row := range filled.Rows[len(filled.Rows)-len(want):] {
				if row[c.filledColumn] != want[i] {
					t.Errorf("the row %q should have the mark %q", row, want[i])
				}
			}
		})
	}
}

func wantProblems(t *testing.T, summary *Summary, words ...string) {
	t.Helper()
	ok := len(summary.Problems) == len(words)
	for i := 0; ok && i < len(words); i++ {
		ok = strings.Contains(fmt.Sprint(summary.Problems[i].Student, ": ", summary.Problems[i].Cause), words[i])
	}
	if !ok {
		t.Errorf("to look at: %q, want %q", summary.Problems, words)
	}
}
