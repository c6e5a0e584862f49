package drill

import (
	"strings"
	"testing"
	"time"

	"hanpan/internal/result"
)

const day = 24 * time.Hour

var evening = time.Date(2030, 3, 1, 21, 0, 0, 0, time.UTC)

func names(choices []Choice) string {
	var all []string
	for _, c := range choices {
		all = append(all, c.Name)
	}
	return strings.Join(all, " ")
}

func failed(lesson string, task result.TaskResult) []result.LessonResult {
	return []result.LessonResult{{ID: lesson, Tasks: []result.TaskResult{task}}}
}

func TestReviewOrder(t *testing.T) {
	drills := []Drill{
		{Lesson: "02-b", Name: "new1", Idea: "x"}, {Lesson: "02-b", Name: "new2", Idea: "x"},
		{Lesson: "01-a", Name: "new3", Idea: "x"}, {Lesson: "01-a", Name: "fresh", Idea: "x"},
		{Lesson: "01-a", Name: "old", Idea: "x"}, {Lesson: "01-a", Name: "older", Idea: "x"},
		{Lesson: "01-a", Name: "listed", Idea: "y", Causes: []string{"off-by-one"}}, {Lesson: "01-a", Name: "same-idea", Idea: "y"},
		{Lesson: "01-a", Name: "wrong", Idea: "x"},
	}
	var r Record
	r.Answer(drills[3], true, evening.Add(-time.Hour))
	r.Answer(drills[4], true, evening.Add(-2*day))
	r.Answer(drills[5], true, evening.Add(-9*day))
	r.Answer(drills[8], false, evening)
	r.Note(failed("13-totals", result.TaskResult{Found: &[]result.Cause{{ID: "off-by-one"}}}), evening.Add(-time.Hour))
	if got, want := names(r.Review(drills, evening)), "wrong listed same-idea older old new1 new3 new2"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	r.Answer(drills[6], true, evening)
	if got := names(r.Review(drills, evening)); strings.Contains(got, "listed") {
		t.Errorf("a drill that was right since the fault is still set: %s", got)
	}
}

func TestAMistakeCountsForItsIdeaOrElseItsLesson(t *testing.T) {
	drills := []Drill{{Lesson: "01-a", Name: "a", Idea: "x"}, {Lesson: "02-b", Name: "b", Idea: "x"}, {Lesson: "02-b", Name: "c", Idea: "y", Mistakes: []string{"listed"}}}
	for mistake, want := range map[string]string{"listed": "c a b", "other": "b c a"} {
		var r Record
		r.Note(failed("02-b", result.TaskResult{Mistake: &result.Mistake{ID: mistake}}), evening)
		if got := names(r.Review(drills, evening)); got != want {
			t.Errorf("after %s: got %s, want %s", mistake, got, want)
		}
	}
}

func TestARightDrillComesBackLaterAndLater(t *testing.T) {
	var r Record
	drills, now := []Drill{{Lesson: "01-a", Name: "a"}}, evening
	for _, days := range []time.Duration{1, 3, 7, 21, 60, 60} {
		r.Answer(drills[0], true, now)
		r.Answer(drills[0], true, now) // ahead of time, which must not count
		if now = now.Add(days * day); len(r.Review(drills, now.Add(-day))) != 0 || len(r.Review(drills, now)) != 1 {
			t.Fatalf("it does not come back after %d days", days)
		}
	}
	r.Answer(drills[0], false, now)
	if r.Answer(drills[0], true, now); len(r.Review(drills, now.Add(day))) != 1 {
		t.Error("a wrong answer does not start the waits afresh")
	}
}
