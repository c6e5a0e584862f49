package marks

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAKindDoesNotRestOnTheWording(t *testing.T) {
	notes := []Note{{NoteRepair, "not graded.go: read as not_graded.go"}, {NoteNotGraded, "채점하지 못했습니다"}}
	data, err := json.Marshal(Student{Notes: notes})
	if err != nil {
		t.Fatal(err)
	}
	var back Student
	if err := json.Unmarshal(data, &back); err != nil || !cmp.Equal(back.Notes, notes) || back.Notes[0].NeedsALook() || !back.Notes[1].NeedsALook() {
		t.Errorf("%s came back as %v, %v", data, back.Notes, err)
	}
	var released struct{ Notes []string }
	if err := json.Unmarshal(data, &released); err != nil || !cmp.Equal(released.Notes, []string{notes[0].Text, notes[1].Text}) {
		t.Errorf("a reader of strings gets %q, %v", released.Notes, err)
	}
}

func TestNotesStoredWithoutKinds(t *testing.T) {
	for text, want := range map[string]NoteKind{
		"not graded: it holds no Go code":                                                             NoteNotGraded,
		"01-sum: cannot be built: sum.go is not plain text":                                           NoteNotBuilt,
		"holds none of the assigned lessons, only others such as 00-hello":                            NoteNoneAssigned,
		"01-sum: sum (1).go: left out, as it is a copy of sum.go; the two differ, and sum.go counts":  NoteCopiesDiffer,
		"the time on line 4 of submission_metadata.yml cannot be read, so the work counts as on time": NoteTimeUnread,
		"x.go was left out, and may be the code of a lesson that counts as not handed in":             NoteUnplaced,
		"01-sum: set by hand to 2: it was not graded fairly":                                          NoteLessonByHand,
		"total set by hand to 5: agreed":                                                              NoteTotalByHand,
		"not on the roster":                                                                           NoteOther,
	} {
		var s Student
		if err := json.Unmarshal([]byte(`{"id":"7","notes":["`+text+`"]}`), &s); err != nil || !cmp.Equal(s.Notes, []Note{{want, text}}) {
			t.Errorf("got %v, %v; want the kind %s", s.Notes, err, want)
		}
	}
}
