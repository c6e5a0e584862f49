package term

import (
	"strings"
	"testing"
)

func TestASectionUnderTwoNamesIsOne(t *testing.T) {
	summary, err := Run(story{weeks: []week{
		moodle("w1", "11|Ada|1|8|CS-A", "12|Ben|2|8|CS-A", "13|Cho|3|8|CS-A", "14|Dee|4|8|CS-A", "15|Eve|5|8|CS-A", "16|Fay|6|8|CS-B"),
		moodle("w2", "11|Ada|1|8|A", "12|Ben|2|8|A", "13|Cho|3|8|A", "14|Dee|4|8|B", "15|Eve|5|8", "16|Fay|6|8|C"),
	}}.options(t))
	if err != nil {
		t.Fatal(err)
	}
	if rows := contents(t, "term/term.csv"); !strings.Contains(rows, "5,Eve,A,") {
		t.Errorf("Eve is left in a section of her own:\n%s", rows)
	}
	notes := strings.Join(summary.Notes, "\n")
	for _, want := range []string{`"CS-A" is shown as "A"`, "latest: Dee (4): A → B; Fay (6): CS-B → C"} {
		if !strings.Contains(notes, want) {
			t.Errorf("the notes lack %q:\n%s", want, notes)
		}
	}
}
