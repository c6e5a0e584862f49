package report

import (
	"html"
	"strings"
	"testing"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/marks/markstest"
	"hanpan/internal/source"
)

// everyForm returns all that a student can be given.
func everyForm(t *testing.T, results *marks.Results, student int) map[string]string {
	t.Helper()
	s := results.Students[student]
	detail, _ := results.Detail(s)
	l := letterTo(results, s, detail, make([][]source.File, 1))
	page, err := l.page()
	comment, _, commentErr := commentFor(results, s, "", false)
	if err != nil || commentErr != nil {
		t.Fatal(err, commentErr)
	}
	if strings.Contains(string(page)+comment, "<img") {
		t.Errorf("markup is not escaped in\n%s\n%s", page, comment)
	}
	return map[string]string{
		"file": feedbackFile(results, s, detail.Lessons), "text": string(l.text()),
		"page": html.UnescapeString(string(page)), "comment": html.UnescapeString(comment),
	}
}

func TestNoFormRevealsMoreThanItsLevel(t *testing.T) {
	levels := []marks.Feedback{marks.FeedbackScore, marks.FeedbackTasks, marks.FeedbackChecks, marks.FeedbackFull}
	const never = 4
	firstShownAt := map[string]int{
		"7.25 of 10": 0, "Well laid out.": 0, "Name it " + markstest.Markup: 0, "Deduction of 0.25": 0, "Unclear names": 0, "2.5 of 5": 0, "Right for one ace.": 0,
		"An ace may drop": 1, "FAIL": 1,
		"Two aces are 12": 2, "every ace counts 11": 2, "aces.go:2": 2, "Store <": 2, "Any hand: panicked": 2,
		"A♠": 3, "debug": 3, "index 77": 3,
		"987654321": never, "서미나": never, "007": never, "% like": never, "Sam": never, "another's paper": never,
	}
	for i, level := range levels {
		results := reviewedClass()
		results.Feedback = level
		results.Students[1].Notes = []marks.Note{{Kind: marks.NoteOtherPaper, Text: "another's paper"}}
		detail, _ := results.Detail(results.Students[1])
		detail.Lessons[0].Checks = append(detail.Lessons[0].Checks, checker.CheckResult{
			Task: 2, Name: "Any hand", Status: checker.Panic, Message: "index 77", File: "lessons/90-aces/aces.go", Line: 6,
		})
		broken := everyForm(t, results, 2)
		for form, text := range everyForm(t, results, 1) {
			text += broken[form]
			for words, from := range firstShownAt {
				if shown := strings.Contains(text, words); shown != (i >= from) {
					t.Errorf("at level %s, the %s shows %q: %v", level, form, words, shown)
				}
			}
		}
		if marked := strings.Contains(broken["page"], `<pre class="noted">`); marked != (i >= 2) {
			t.Errorf("at level %s, the line at fault is marked: %v", level, marked)
		}
	}
}

func TestNotesStandUnderTheirLines(t *testing.T) {
	results := reviewedClass()
	detail, _ := results.Detail(results.Students[1])
	review := detail.Lessons[0].Review
	review.Comments = append(review.Comments, marks.Comment{File: "aces.go", Line: 999, Text: "Gone", Stamp: marks.Stamp{Outdated: true}})
	for student, wants := range map[int][]string{
		1: {
			"    4 | func f0(hand []int) int {\n    >>> Comment on aces.go:4:\n    >>>   Name it " + markstest.Markup + "\n    5 | total := 0\n",
			"Comment on aces.go:999:\n    Gone\n    This was written before",
		},
		2: {"    1 | package aces\n    2 | " + markstest.Markup + "\n    >>> Does not compile:\n    >>>   aces.go:2: bad"},
	} {
		for _, want := range wants {
			if got := everyForm(t, results, student)["text"]; !strings.Contains(got, want) {
				t.Errorf("want %q in\n%s", want, got)
			}
		}
	}
}

func TestAComment(t *testing.T) {
	results := markstest.Class()
	const ours = "[Hanpan]<pre>No mark yet. This is a blank, not a zero.<br>No submission was found.</pre>[/Hanpan]"
	for old, want := range map[string]string{
		"":        ours,
		"See me.": "",
		"Good. [Hanpan]Mark: 1 of 10 [/Hanpan] in their code[/Hanpan] See me.": "Good. " + ours + " See me.",
		"[Hanpan] was cut short, and I wrote here":                             "",
	} {
		if got, ok, err := commentFor(results, results.Students[4], old, false); got != want || ok != (want != "") || err != nil {
			t.Errorf("over %q, got %q, %v, %v; want %q", old, got, ok, err, want)
		}
	}
	if got, want := asHTML("<가>\n♠", true), "&lt;&#44032;&gt;<br>&#9824;"; got != want {
		t.Errorf("for a sheet in a code page, got %q, want %q", got, want)
	}
}

func TestTheWorksheetGetsComments(t *testing.T) {
	results := markstest.Class()
	results.Platform, results.Feedback = "moodle", marks.FeedbackScore
	results.Students[3].Notes = []marks.Note{{Kind: marks.NoteRepair, Text: "a; b"}}
	comment := "[Hanpan]<pre>Mark: 0 of 10<br>Note: a; b<br><br>90-aces  Aces" + strings.Repeat(" ", 48) + "0 of 10<br>  Not started.</pre>[/Hanpan]"
	for why, c := range map[string]struct{ sheet, column, note string }{
		"the instructor's own stays, and a missing student gets none": {
			sheet: moodleTitles + "Participant 104,A,,,{|0},10,Yes,-,{|" + comment + "}\nParticipant 102,B,,,{|4.5},10,Yes,-,<p>See me</p>\nParticipant 105,C,,,,10,Yes,-,\n",
			note:  "stays in place of their feedback: Lee, Jo (102)",
		},
		"an earlier one is replaced, within the instructor's words": {
			sheet: moodleTitles + `Participant 104,A,,,{|0},10,Yes,-,"Say ""hi"" {[Hanpan]Mark: 3[/Hanpan]|` + comment + `}"` + "\n",
		},
		"translated, with semicolons": {
			sheet:  "식별자;이름;상태;성적;최고 성적;성적 변경 가능;최종 수정 (제출);최종 수정 (성적);피드백 코멘트\n참여자 104;가;;{|0};10;예;-;-;{|\"" + comment + "\"}\n",
			column: "성적",
		},
		"translated, with comments turned off": {
			sheet: "식별자;이름;상태;성적;최고 성적;성적 변경 가능;최종 수정 (제출);최종 수정 (성적)\n참여자 104;가;;{|0};10;예;-;-\n", column: "성적",
		},
		"a short row": {sheet: moodleTitles + "Participant 104,A,,,{|0},10{|,,," + comment + "}\n"},
	} {
		before, want := sides(c.sheet)
		book, err := open(before, c.column)
		if err != nil {
			t.Fatalf("%s: %v", why, err)
		}
		if got, remarks, err := book.fill(results); string(got) != want || err != nil || !strings.Contains(strings.Join(remarks.Notes, "\n"), c.note) {
			t.Errorf("%s: error %v, notes %q\ngot  %s\nwant %s", why, err, remarks.Notes, got, want)
		}
	}
}
