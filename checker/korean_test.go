package checker

import (
	"flag"
	"fmt"
	"go/scanner"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanpan/checker/internal/hidden"
	"hanpan/internal/lang/langtest"
	"hanpan/internal/syntax"
)

var (
	koreanLessons  = flag.String("lessons", "", "try only these `LESSONS` in Korean, as in 3,7b")
	koreanMistakes = flag.Int("mistakes", 1, "try this many of each lesson's mistakes in Korean")
)

func lessonsInKorean(t *testing.T) (ids []string) {
	if *koreanLessons == "" {
		return testCourse.IDs()
	}
	for name := range strings.SplitSeq(*koreanLessons, ",") {
		l, err := testCourse.Find(name)
		if err != nil {
			t.Fatal(err)
		}
		ids = append(ids, l.ID)
	}
	return ids
}

// attempts returns the starters, the solutions, and then a mistake of each lesson at a time.
func attempts(ids []string) []Work {
	all := []Work{{}, {}}
	for _, id := range ids {
		l := testCourse.ByID(id)
		all[0][id], all[1][id] = l.Starter(), l.Solution()
		mistakes := hidden.Mistakes(l)
		for i, m := range mistakes[:min(len(mistakes), *koreanMistakes)] {
			if len(all) == 2+i {
				all = append(all, Work{})
			}
			all[2+i][id] = syntax.Overlay(l.Solution(), m.Overlay)
		}
	}
	return all
}

func TestKoreanChangesOnlyTheWords(t *testing.T) {
	ids := lessonsInKorean(t)
	checkAll := func(c *Checker) (all []LessonResult) {
		for _, work := range attempts(ids) {
			results, err := c.Check(t.Context(), work, slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return work[id] == nil }), 7)
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, results...)
		}
		return all
	}
	english := checkAll(newChecker(t, Options{}))
	langtest.UseKorean(t)
	printed := printedByLessons()
	for i, korean := range checkAll(newChecker(t, Options{Course: testCourse.In(langtest.Korean)})) {
		if got, want := verdictsOf(korean), verdictsOf(english[i]); got != want {
			t.Errorf("%s: in Korean the verdicts are\n%s\nand in English\n%s", korean.ID, got, want)
		}
		var words []string
		for _, c := range korean.Checks {
			words = append(words, c.Name, c.Message)
		}
		for _, task := range korean.Tasks {
			if words = append(words, task.Title); task.Mistake != nil {
				words = append(words, task.Mistake.Text)
			}
		}
		wantKorean(t, korean.ID, printed.Replace(strings.Join(append(words, korean.Notes...), "\n")))
	}
}

func TestGamesRunInKorean(t *testing.T) {
	langtest.UseKorean(t)
	c, printed := newChecker(t, Options{Course: testCourse.In(langtest.Korean)}), printedByLessons()
	for _, id := range lessonsInKorean(t) {
		if l := testCourse.ByID(id); l.Package != "main" {
			var out strings.Builder
			in := strings.NewReader("\n1\n2 3\n?\nAS 6D\n1G\n")
			err := c.Run(t.Context(), Game{Work: Work{id: l.Solution()}, Lesson: id, Seed: 7, In: in, Out: &out, ErrOut: &out})
			wantKorean(t, id, printed.Replace(fmt.Sprint(&out, "\n", err)))
		}
	}
}

func wantKorean(t *testing.T, id, text string) {
	t.Helper()
	if *koreanLessons != "" {
		t.Logf("%s:\n%s", id, text)
	}
	// A project's session is the program's own output.
	for _, line := range langtest.English(text, "Go 원문", "  | ", "  > ") {
		t.Errorf("%s: English is left in %q", id, line)
	}
	if strings.Contains(text, "\x00") {
		t.Errorf("%s: a message was not worded in %q", id, text)
	}
}

func verdictsOf(r LessonResult) string {
	verdicts := []string{fmt.Sprint(r.Status, r.Points)}
	for _, c := range r.Checks {
		verdicts = append(verdicts, fmt.Sprint(c.ID, " ", c.Status, " ", c.Line))
	}
	for _, task := range r.Tasks {
		if task.Mistake != nil {
			verdicts = append(verdicts, task.Mistake.ID)
		}
	}
	return strings.Join(verdicts, ", ")
}

// printedByLessons takes out of a text the English that is in the lessons' own code, which stays as it is.
func printedByLessons() *strings.Replacer {
	between := regexp.MustCompile(`%[-+#\d.\[\]]*[a-zA-Z]|\n`)
	// Lesson 40 joins these from single words, so no one literal holds them.
	phrases := []string{"You played", "You flipped", "You captured", "You left"}
	for _, l := range testCourse.Lessons() {
		files := slices.Concat(l.Solution(), l.Starter())
		for _, m := range hidden.Mistakes(l) {
			files = append(files, m.Overlay)
		}
		for _, f := range files {
			var s scanner.Scanner
			s.Init(token.NewFileSet().AddFile("", -1, len(f.Data)), f.Data, nil, 0)
			for _, kind, literal := s.Scan(); kind != token.EOF; _, kind, literal = s.Scan() {
				text, _ := strconv.Unquote(literal) // other tokens give no text
				for _, phrase := range between.Split(text, -1) {
					if phrase = strings.TrimSpace(phrase); len(phrase) > 5 && strings.Contains(phrase, " ") {
						phrases = append(phrases, phrase)
					}
				}
			}
		}
	}
	slices.SortFunc(phrases, func(a, b string) int { return len(b) - len(a) })
	var pairs []string
	for _, phrase := range phrases {
		pairs = append(pairs, phrase, "…")
	}
	return strings.NewReplacer(pairs...)
}
