package workspace

import (
	"os"
	"testing"
)

func TestResetAndUndoKeepEveryByte(t *testing.T) {
	w := worked(t)
	put(t, w, "lessons/01-sum/notes.txt", "notes")
	before := tree(t, w)
	must(w.Reset(sum, compare))(t)
	want := starters(sum, compare)
	want["lessons/01-sum/notes.txt"] = "notes"
	wantSame(t, "after reset", want, tree(t, w))

	if again := must(w.Reset(sum))(t); len(again.Lessons) > 0 {
		t.Error("a second reset made a copy of the starter")
	}
	if done := must(w.Undo(0, ""))(t); len(done.Kept.Lessons) > 0 {
		t.Error("undo made a copy of the starter")
	}
	wantSame(t, "after undo", before, tree(t, w))
	_, err := w.Undo(0, "")
	wantError(t, err, "no reset")
}

func TestUndoGoesBackResetByReset(t *testing.T) {
	w := worked(t)
	must(w.Reset(sum, compare))(t)
	put(t, w, sumFile, "second try")
	must(w.Reset(sum))(t)
	put(t, w, sumFile, "third try")

	third := must(w.Undo(0, ""))(t).Kept
	wantSame(t, "first undo", "second try", get(t, w, sumFile))
	wantSame(t, "undo of one lesson", []string{compare}, must(w.Undo(0, compare))(t).Lessons)
	wantSame(t, "the rest of that reset", []string{sum}, must(w.Undo(0, ""))(t).Lessons)
	wantSame(t, "in the end", ownWork(), tree(t, w))

	must(w.Undo(third.Number, ""))(t)
	wantSame(t, "what undo replaced", "third try", get(t, w, sumFile))
	_, err := w.Undo(99, "")
	wantError(t, err, "no copy 99")
}

func TestABrokenCopyChangesNothing(t *testing.T) {
	for name, c := range map[string]struct{ file, text, want string }{
		"damaged":      {copyFile, "{", "damaged"},
		"newer":        {copyFile, `{"version":2}`, "newer hanpan"},
		"with a path":  {copyFile, `{"version":1,"before":"reset","lessons":{"01-sum":["../copy.json"]}}`, "damaged"},
		"odd lesson":   {copyFile, `{"version":1,"before":"reset","lessons":{"..":[]}}`, "no lesson"},
		"missing file": {"01-sum/sum.go", "", "cannot be read"},
	} {
		t.Run(name, func(t *testing.T) {
			w := worked(t)
			file := must(w.Reset(sum))(t).Dir() + "/" + c.file
			if put(t, w, file, c.text); c.text == "" {
				check(t, os.Remove(w.path(file)))
			}
			before := tree(t, w)
			_, err := w.Undo(0, "")
			wantError(t, err, c.want)
			wantSame(t, "lessons", before, tree(t, w))
		})
	}
}

func TestACheckoutIsNeverRewritten(t *testing.T) {
	w := worked(t)
	put(t, w, "solutions/solutions.go", "package solutions")
	w = must(Find(testCourse, w.Dir(sum)))(t)
	_, reset := w.Reset(sum)
	_, undo := w.Undo(0, "")
	_, update := w.Update()
	for _, err := range []error{reset, undo, update, w.Skip(sum), w.SkipTo(sum)} {
		wantError(t, err, "own repository")
	}
	wantSame(t, "lessons", ownWork(), tree(t, w))
	wantSame(t, "whether .hanpan exists", false, exists(w.path(stateDir)))
}
