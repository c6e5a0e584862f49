package hidden

import (
	"slices"
	"strings"
	"testing"

	"hanpan/internal/builtin"
)

// A starter has done none of its tasks, so it shows that an instruction can go unfollowed.
func TestAStarterFollowsNoInstructionToUseSomething(t *testing.T) {
	for id, all := range instructions {
		l := builtin.Course().ByID(id)
		if l == nil {
			t.Fatalf("there is no lesson %s", id)
		}
		advice := Unfollowed(l, l.Starter())
		for _, instruction := range all {
			told := slices.ContainsFunc(advice, func(text string) bool { return strings.HasSuffix(text, instruction.Advice.String()) })
			if onlyForbids := instruction.Followed(nil); !told && !onlyForbids {
				t.Errorf("the starter of %s is not told: %s", id, instruction.Advice)
			}
		}
	}
}
