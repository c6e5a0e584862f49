package verify

import (
	"strings"
	"testing"

	"hanpan/checker/internal/child"
	"hanpan/checker/internal/runner"
	"hanpan/internal/builtin"
	"hanpan/internal/drill"
)

func TestUntrueDrillsAreFound(t *testing.T) {
	r, err := runner.New(t.Context(), child.Limits{}, false, nil)
	if err != nil {
		t.Fatal(err)
	}
	const printN = "???\nfmt.Println(n)"
	p := &proof{runner: r, lesson: builtin.Course().ByID("03-pairs")}
	p.checkDrills(t.Context(), []drill.Drill{
		{Name: "sound", Kind: drill.Mend, Code: printN, Wrong: "n = 2", Answer: "n := 2", Output: "2"},
		{Name: "output", Kind: drill.Predict, Code: "fmt.Println(1 + 1)", Output: "11"},
		{Name: "answer", Kind: drill.Mend, Code: printN, Wrong: "n := 1", Answer: "n = 2", Output: "2"},
		{Name: "line", Kind: drill.Mend, Code: printN, Wrong: "n := 1 + 1", Answer: "n := 2", Output: "2"},
		{Name: "order", Kind: drill.Order, Code: printN, Answer: "b := 1\na := 1\nn := a + b", Output: "2"},
		{Name: "early", Kind: drill.Predict, Code: "fmt.Println([]int{1})", Output: "[1]", Mistakes: []string{"unheard-of"}},
		{Name: "lesson", Kind: drill.Predict, Code: "fmt.Println(IsPair(1, 1))", Output: "true"},
	})
	wanted := []string{
		"output prints\n2\n", "answer fails with", "line prints its output with the wrong line", "order prints its output with the lines as",
		"early uses slice", "early lists the mistake unheard-of", "lesson fails with",
	}
	found := strings.Join(p.Problems, "\n")
	for _, want := range wanted {
		if !strings.Contains(found, want) {
			t.Errorf("no problem says %q", want)
		}
	}
	if len(p.Problems) != len(wanted) {
		t.Errorf("got %d problems, want %d:\n%s", len(p.Problems), len(wanted), found)
	}
}
