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

func TestATitleLosesOnlyWhatSetsItOff(t *testing.T) {
	for heading, want := range map[string]string{
		"Task 2: Deal":          "Deal",
		"Task 2 - Deal":         "Deal",
		"Task 2-Deal":           "Deal",
		"Task 2: `-deck` deals": "-deck deals",
	} {
		if got := readHeading(heading).title; got != want {
			t.Errorf("%q has the title %q, want %q", heading, got, want)
		}
	}
}
