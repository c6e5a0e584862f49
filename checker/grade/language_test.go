package grade

import (
	"path/filepath"
	"strings"
	"testing"

	"hanpan/checker"
	"hanpan/internal/builtin"
	"hanpan/internal/lang"
	"hanpan/internal/lang/langtest"
)

const (
	inKorean     = "language = 'ko'\n" + twoLessons
	marksOfClass = "s0=0 s1=2 s2=4 s3=6 s4=0 s9=missing"
)

func wantFeedback(t *testing.T, out, name string, wanted ...string) {
	t.Helper()
	text := contents(t, out, "feedback", name)
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%s lacks %q:\n%s", name, want, text)
		}
	}
	if translated := lang.Translate("No submission was found.", 0); translated != "" {
		t.Error("the program was left in Korean")
	}
}

func TestTheFeedbackFollowsTheLanguageAndTheMarksDoNot(t *testing.T) {
	t.Setenv("HANPAN_LANG", langtest.Korean)
	o, s := newClass(t), &scripted{}
	s.run(t, o)
	wantFeedback(t, o.Out, "s2.txt", "Mark: 4 of 6")

	write(t, o.Course, inKorean)
	if reused := s.run(t, o).Reused; reused != 0 {
		t.Errorf("%d English records were used for Korean feedback", reused)
	}
	wantMarks(t, o.Out, marksOfClass)
	wantFeedback(t, o.Out, "s2.txt", "점수: 4 / 6", builtin.Or(nil).In(langtest.Korean).ByID("03-pairs").Title, "참고: 01-sum: ")
	wantFeedback(t, o.Out, "s2.html", `<html lang="ko">`, "2 / 3")
	for _, name := range []string{"s2.txt", "s9.txt"} {
		if english := langtest.English(contents(t, o.Out, "feedback", name)); english != nil {
			t.Errorf("%s has English: %q", name, english)
		}
	}
	if reused := s.run(t, o).Reused; reused != 5 {
		t.Errorf("%d of 5 Korean records were used again", reused)
	}
	if _, err := UpdateReview(ReviewOptions{Out: o.Out}); err != nil {
		t.Fatal(err)
	}
	wantFeedback(t, o.Out, "s2.txt", "점수: 4 / 6")

	o.Language = lang.English
	s.run(t, o)
	wantFeedback(t, o.Out, "s2.txt", "Mark: 4 of 6", "A pair beats any sum")
}

func TestShardsKeepTheirLanguage(t *testing.T) {
	o := newClass(t)
	english := gradeShards(t, o, 2)
	o.Language, o.Out = langtest.Korean, filepath.Join(t.TempDir(), "out")
	korean := gradeShards(t, o, 2)
	if _, err := Merge([]string{english[0], korean[1]}, o.Out, Gradebook{}); err == nil || !strings.Contains(err.Error(), "different languages") {
		t.Errorf("merging two languages gave %v", err)
	}
	if _, err := Merge(korean, o.Out, Gradebook{}); err != nil {
		t.Fatal(err)
	}
	wantMarks(t, o.Out, marksOfClass)
	wantFeedback(t, o.Out, "s2.txt", "점수: 4 / 6")
}

func TestTheCourseFileNamesALanguageOnOffer(t *testing.T) {
	o, s := newClass(t), &scripted{}
	write(t, o.Course, twoLessons+"language = 'kr'\n")
	if _, err := s.try(t.Context(), o); err == nil || !strings.Contains(err.Error(), `course.toml:2: language is "kr", and must be one of these: en, ko`) {
		t.Errorf("an unknown language gave %v", err)
	}
	text, err := NewCourseFileFor(builtin.Or(nil).In(langtest.Korean), "", []string{"1", "3"})
	if err != nil {
		t.Fatal(err)
	}
	write(t, o.Course, string(text))
	s.run(t, o)
	wantFeedback(t, o.Out, "s2.txt", "점수: 4 / 6")
}

func TestTheProtectionIsTheInstructorsAndStaysEnglish(t *testing.T) {
	o := newClass(t)
	write(t, o.Course, inKorean)
	r, err := prepare(o)
	if err != nil {
		t.Fatal(err)
	}
	defer r.restoreLanguage()
	defer r.class.Close()
	var protection checker.Protection
	if got := r.inEnglish(protection); !strings.HasPrefix(got, "the list of") || protection.String() == got {
		t.Errorf("got %q, and then %q in the run's language", got, protection)
	}
}
