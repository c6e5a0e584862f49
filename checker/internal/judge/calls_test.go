package judge

import (
	"slices"
	"testing"

	"hanpan/checker/internal/callkit"
)

func TestALoopsTurnsAreShownOnce(t *testing.T) {
	step := func(text string) []callkit.Step { return []callkit.Step{{Text: text, Uses: []string{"seen"}}} }
	steps := slices.Concat(step("seen := map[int]bool{}"), slices.Repeat(step("seen[Throw(r)] = true"), 1000), step("len(seen)"))
	const want = "seen := map[int]bool{}\nseen[Throw(r)] = true  // 1000 times\nlen(seen)"
	if got := leadingTo([]callkit.Tried{{Steps: steps}}); got != want {
		t.Errorf("got\n%s", got)
	}
}
