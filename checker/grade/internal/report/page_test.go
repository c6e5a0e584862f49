package report

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/marks/markstest"
	"hanpan/checker/grade/internal/similar"
	"hanpan/internal/builtin"
)

func TestOverview(t *testing.T) {
	o := summarise(markstest.Class(), nil, Remarks{Concerns: Concerns(markstest.Class())})
	if o.Marked != 4 || o.Median != 2.25 || o.Mean != 3.625 || o.Late != 1 {
		t.Errorf("got %d marked, median %v, mean %v, %d late; blanks must not count as zeros", o.Marked, o.Median, o.Mean, o.Late)
	}
	var counts []int
	for _, b := range o.Bins {
		counts = append(counts, b.Count)
	}
	if diff := cmp.Diff([]int{2, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1}, counts); diff != "" {
		t.Errorf("distribution (-want +got):\n%s", diff)
	}
	if worst := o.Failed[0][0]; worst.Task != 2 || len(worst.Who) != 2 || worst.Started != 3 {
		t.Errorf("got %+v, want task 2 failed by 2 of the 3 who started", worst)
	}
	if m := o.Mistakes[0]; len(m) != 1 || m[0].Text != "every ace counts 11." || m[0].Who[0].ID != "102" {
		t.Errorf("got the mistakes %+v", m)
	}
	if c := o.Causes[0]; len(c) != 1 || c[0].Text != "dropped result" || c[0].Task != 2 || c[0].Who[0].ID != "102" {
		t.Errorf("got the causes %+v", c)
	}
}

func render(t *testing.T, results *marks.Results) string {
	t.Helper()
	var page bytes.Buffer
	remarks := Remarks{Concerns: append(Concerns(results), Concern{Student: -1, Who: markstest.Markup}), Notes: []string{markstest.Markup}}
	if err := WritePage(&page, builtin.Course(), results, remarks, Addition{}); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func TestPageHoldsNoMarkupOfStudentsAndNoAddress(t *testing.T) {
	page := render(t, markstest.Class())
	for _, banned := range []string{"<img", "http:", "https:", "ZgotmplZ"} {
		if strings.Contains(page, banned) {
			t.Errorf("the page holds %q", banned)
		}
	}
}

func TestClassWithNoMarks(t *testing.T) {
	results := markstest.Class()
	results.Students = results.Students[4:]
	if page := render(t, results); !strings.Contains(page, "0 <small>of 2</small>") || strings.Contains(page, "NaN<") {
		t.Error("want 0 of 2 marked, and no average")
	}
}

func TestThoseWhoNeedALookComeBeforeRoutine(t *testing.T) {
	results := markstest.Class()
	unbuilt := marks.Note{Kind: marks.NoteNotBuilt, Text: "90-aces: does not compile"}
	results.Students[0].Notes = []marks.Note{unbuilt}
	results.Students[1].Notes = []marks.Note{unbuilt, {Kind: marks.NoteUnmatched, Text: "not on the roster"}}
	results.Students[4].Notes = []marks.Note{{Kind: marks.NoteNoSubmission, Text: "on the roster, with no submission"}}
	var got []string
	for _, list := range attentionLists(results, []similar.Findings{{Solved: []int{3}}}, Concerns(results)) {
		for _, person := range list.People {
			got = append(got, person.Address)
		}
	}
	want := []string{
		"#student=106&list=blank", "#student=102&lesson=90-aces&list=doubt", "#student=104&list=doubt",
		"#student=105&list=missing", "#student=007&lesson=90-aces&list=unbuilt",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestEachDistinctFileIsStoredOnce(t *testing.T) {
	noise := make([]byte, 50_000) // more than gzip looks back over
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	results := markstest.Class()
	detail, _ := results.Detail(results.Students[0])
	detail.Sources["90-aces"][0].Data = fmt.Appendf(nil, "// %x", noise)
	results.Students = slices.Repeat(results.Students[:1], 2*batchStudents+1)
	var records bytes.Buffer
	if err := writeRecords(&records, builtin.Course(), results, make([]similar.Findings, 1)); err != nil || records.Len() > 2*len(noise) {
		t.Errorf("got %d bytes and %v; want one copy of the file, at under two bytes for each random one", records.Len(), err)
	}
}
