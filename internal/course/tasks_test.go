package course

import "testing"

func TestAnySpaceMayFollowAHeadingsMarks(t *testing.T) {
	for _, space := range []string{" ", "\t", "\u00a0", "\u3000"} {
		if got := sections("###" + space + "Task 2: Score\n"); len(got) != 1 || got[0].number != 2 || got[0].title != "Score" {
			t.Errorf("with %q: got %+v", space, got)
		}
	}
	if got := sections("###Task 2: Score\n"); len(got) != 0 {
		t.Errorf("with no space: got %+v", got)
	}
}
