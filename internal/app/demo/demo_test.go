package demo

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/lang/langtest"
	md "hanpan/internal/markdown"
)

func demoOf(t *testing.T, id string) *Demo {
	r := &Runner{Seed: DefaultSeed}
	t.Cleanup(r.Close)
	return r.Of(builtin.Course().ByID(id))
}

func TestEveryLessonHasSomethingToShow(t *testing.T) {
	for _, l := range builtin.Course().Lessons() {
		d := demoOf(t, l.ID)
		var text string
		for _, slide := range d.Slides {
			text += slide.Text
		}
		if text != l.Text || len(d.Slides) <= len(l.Tasks) {
			t.Errorf("%s: its %d slides are not its text, with a slide for each task", l.ID, len(d.Slides))
		}
		if !slices.ContainsFunc(d.Items, func(item Item) bool { return item.onSolution }) && d.Index(Session) < 0 && d.Index(FirstCall) < 0 {
			t.Errorf("%s never runs its solution", l.ID)
		}
		if len(d.Mistakes()) < 3 {
			t.Errorf("%s has %d mistakes, and a lesson has at least 3", l.ID, len(d.Mistakes()))
		}
		for _, at := range d.Mistakes() {
			item := d.Items[at]
			if d.Slides[item.Slide].Task != item.Mistake.Task {
				t.Errorf("%s: %s does not stand with its task", l.ID, item.Title)
			}
			if shown := md.Text(d.Opening(item, &Run{}, 76), false); !strings.Contains(shown, "\n+ ") && !strings.Contains(shown, "\n- ") {
				t.Errorf("%s: %s shows no change:\n%s", l.ID, item.Title, shown)
			}
		}
	}
}

func TestEverySessionPlaysToItsEnd(t *testing.T) {
	for _, l := range builtin.Course().Lessons() {
		if l.Kind != course.Project {
			continue
		}
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			d := demoOf(t, l.ID)
			for _, item := range sessionsOf(l.ID) {
				run, err := d.Run(t.Context(), item)
				if err != nil {
					t.Fatal(err)
				}
				got := run.Outcome.Printed
				if run.Outcome.Failure != "" || strings.Contains(got, "[the input ends]") || strings.Count(got, "[typed: ") != len(item.Session.Typed) ||
					!strings.Contains(got, "Winner:") && !strings.Contains(got, "Result:") {
					t.Errorf("%s should read all its lines, no more, and come to a result:\n%s%s", item.Title, got, run.Outcome.Failure)
				}
			}
		})
	}
}

func TestAMistakeIsRunOnACallThatShowsIt(t *testing.T) {
	d := demoOf(t, "09-shuffle")
	for _, c := range []struct{ why, mistake, typed, call, result string }{
		{"the task's example shows it", "overwrites", "", "Swap(deck, 0, 2)", "With the mistake\n[9 8 9]\n\nWith the solution\n[9 8 7]"},
		{"so does the typed call: 6 / 8 drops to 0", "whole-division", "Bias([]int{8, 2})", "Bias([]int{8, 2})", "With the mistake\n0\n\nWith the solution\n0.75"},
		{"equal counts hide it, so the example is taken", "whole-division", "Bias([]int{3, 3})", "Bias([]int{50, 40, 45})", "=> 0.2"},
		{"a biased shuffle keeps the example's sum, so a check's call is taken", "any-position", "", "36000 times", "each order about equally often"},
	} {
		_, item := d.Start(c.typed, c.mistake)
		run, err := d.Run(t.Context(), item)
		if err != nil {
			t.Fatal(err)
		}
		if got := md.Text(d.Result(item, run, 76), false); !strings.Contains(run.Call, c.call) || !strings.Contains(got, c.result) {
			t.Errorf("%s: got\n%s\n%s\nwant %q and %q", c.why, run.Call, got, c.call, c.result)
		}
		if sources := run.Trace.Sources; sources["lessons/09-shuffle/overlay-mistake.go"] == "" || strings.Contains(sources["lessons/09-shuffle/overlay-mistake.go"], "// Task") {
			t.Errorf("%s: the trace should show the mistake without the comment that explains it: %v", c.mistake, sources)
		}
	}
}

func TestSlidesAreCutAtHeadingsOutsideCode(t *testing.T) {
	got := slidesOf("# Dice\n\nRoll.\n\n```sh\n# no heading\n```\n\n## Tasks\n\n### Task 2: `Sum`\n\nAdd.\n", []course.Task{{Number: 1, Text: "Count."}, {Number: 2, Text: "Add."}})
	if len(got) != 2 || got[0].Title != "Dice" || got[1].Title != "Task 2: Sum" || got[1].Task != 2 || !strings.HasPrefix(got[1].Text, "## Tasks") {
		t.Errorf("got %+v", got)
	}
}

func TestPagesEndBetweenParagraphsAndLoseNoLine(t *testing.T) {
	var pages []string
	for _, page := range Pages(md.Code("a\nb\nc\n\nd\ne\nf\ng\nh\ni\nj"), 5) {
		pages = append(pages, strings.ReplaceAll(md.Text(page, false), "\n", ""))
	}
	if want := []string{"abc", "defgh", "ij"}; !slices.Equal(pages, want) {
		t.Errorf("got %q, want %q", pages, want)
	}
}

func TestATalkHasTheSameStopsInKorean(t *testing.T) {
	stops := func(l *course.Lesson) (all []string) {
		d := (&Runner{}).Of(l)
		for _, item := range d.Items {
			// A translation may say more under a heading, which then has a slide to itself.
			if item.Kind != Text {
				all = append(all, fmt.Sprint(item.Kind, d.Slides[item.Slide].Task, item.Mistake.ID, item.Aside))
			}
		}
		return all
	}
	korean := builtin.Course().In(langtest.Korean)
	for _, l := range builtin.Course().Lessons() {
		if got, want := stops(korean.ByID(l.ID)), stops(l); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", l.ID, got, want)
		}
	}
}
