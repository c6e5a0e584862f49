// Package markstest makes a small graded class for tests of the outputs.
package markstest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/source"
)

// Markup is text that must stay text in every output.
const Markup = `</script><img src=x onerror="document.title='ran'">]]>`

// Class returns six students, graded on one lesson of two tasks that is worth 10.
//
//	007  passes
//	102  fails task 2 by a named mistake, is late, and has 007's code
//	103  does not compile, and has Markup in name, note, message and code
//	104  has not started
//	105  is missing
//	106  met a fault of the checker
func Class() *marks.Results {
	shared := Program(rand.New(rand.NewPCG(1, 1)), 4)
	wrong := checker.CheckResult{Task: 2, Name: "Two aces are 12", Status: checker.Fail, Message: "Total(A♠ A♥)\ngot   22\nwant  12", Output: "debug\x1b[31m\x00\xff"}
	broken := checker.CheckResult{Task: 1, Name: "Kings count 10", Status: checker.Build, Message: "aces.go:2: bad " + Markup, File: "lessons/90-aces/aces.go", Line: 2}
	brokenToo := broken
	brokenToo.Task = 2
	details := map[string]marks.Detail{
		"007": detail(checker.LessonPass, shared),
		"102": detail(checker.LessonFail, "// mine\n"+shared, wrong),
		"103": detail(checker.LessonFail, "package aces\n"+Markup, broken, brokenToo),
		"104": detail(checker.LessonTodo, "package aces\n", checker.CheckResult{Task: 1, Status: checker.Fail}, wrong),
	}
	details["102"].Lessons[0].Tasks[1].Mistake = &checker.Mistake{ID: "eleven", Text: "Your results match a version in which every ace counts 11."}
	details["102"].Lessons[0].Tasks[1].AddCause(checker.Cause{ID: "dropped-result", Text: "Store " + Markup, File: "lessons/13-aces/aces.go", Line: 7})
	students := []marks.Student{
		{ID: "007", Name: "서미나", Status: marks.Graded, Points: new(10.0)},
		{ID: "102", Name: "Lee, Jo", Status: marks.Graded, Points: new(4.5), Late: &marks.Late{Days: 1, Percent: 10, Penalty: 0.5}},
		{ID: "103", Name: "=" + Markup, Status: marks.Graded, Points: new(0.0), Notes: []marks.Note{{Kind: marks.NoteRepair, Text: "@renamed\n" + Markup}}},
		{ID: "104", Status: marks.Graded, Points: new(0.0)},
		{ID: "105", Name: "Ana Ruiz", Status: marks.Missing},
		{ID: "106", Name: "Kim Hana", Status: marks.Fault, Notes: []marks.Note{{Kind: marks.NoteNotGraded, Text: "the disk is full"}}},
	}
	for i := range students {
		s := &students[i]
		s.Slug, s.MaxPoints, s.Lessons = s.ID, 10, slices.Clone(details[s.ID].Lessons)
		if s.Status != marks.Missing {
			s.Submission = s.ID + ".zip"
		}
		for j := range s.Lessons {
			s.Lessons[j].Checks = nil
		}
	}
	return &marks.Results{
		Version: marks.Version, Seed: 987654321, Title: "Week 3", Platform: "plain", Feedback: marks.FeedbackFull, MaxPoints: 10,
		Lessons:  []marks.Assigned{{ID: "90-aces", Title: "Aces", Tasks: []string{"Pictures count 10", "An ace may drop"}, Weight: 10}},
		Students: students,
		Detail:   func(s marks.Student) (marks.Detail, error) { return details[s.ID], nil },
	}
}

func detail(status checker.LessonStatus, code string, failed ...checker.CheckResult) marks.Detail {
	result := checker.LessonResult{
		ID: "90-aces", Status: status, Points: 2 - len(failed), MaxPoints: 2, Checks: failed,
		Tasks: []checker.TaskResult{{Task: 1, Title: "Pictures count 10", Passed: true}, {Task: 2, Title: "An ace may drop", Passed: true}},
	}
	for _, check := range failed {
		result.Tasks[check.Task-1].Passed = false
	}
	return marks.Detail{
		Lessons: []marks.Lesson{{LessonResult: result, Score: 5 * float64(result.Points)}},
		Sources: map[string][]source.File{"90-aces": {{Name: "aces.go", Data: []byte(code)}}},
	}
}

// Program returns a package of random functions, of about 90 tokens each.
func Program(r *rand.Rand, functions int) string {
	text := "package aces\n"
	for i := range functions {
		text += Function(r, fmt.Sprint("f", i))
	}
	return text
}

// Function returns a function made of the few statements that beginners all use.
func Function(r *rand.Rand, name string) string {
	statements := []string{
		"for i := 0; i < len(hand); i++ {\ntotal += hand[i]\n}",
		"for _, card := range hand {\ntotal = total + card\n}",
		"if total > 21 {\nreturn 0\n}",
		"if len(hand) == 0 {\nreturn total\n}",
		"hand = append(hand, total)",
		"total = max(total, hand[0])",
		"if total <= 11 && hand[0] == 1 {\ntotal += 10\n}",
		"switch total {\ncase 11, 12, 13:\ntotal = 10\n}",
		"hand[0], hand[1] = hand[1], hand[0]",
		"for total > 21 {\ntotal -= 10\n}",
		"total++",
		"hand = hand[1:]",
	}
	var b strings.Builder
	fmt.Fprintf(&b, "\nfunc %s(hand []int) int {\ntotal := 0\n", name)
	for _, i := range r.Perm(len(statements))[:6] {
		b.WriteString(statements[i] + "\n")
	}
	return b.String() + "return total\n}\n"
}
