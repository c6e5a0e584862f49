package tui

import (
	"context"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"hanpan/internal/app/figures"
	"hanpan/internal/games"
	"hanpan/internal/games/catalog"
	"hanpan/internal/lang/langtest"
	"hanpan/internal/workspace"
	"hanpan/tui/internal/pictures"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

var picturesDir = flag.String("pictures", "", "a folder to save pictures of the Korean screens in")

var (
	inKorean    = screentest.Options{Language: langtest.Korean}
	englishWord = regexp.MustCompile(`[A-Za-z][a-z]{2,}`)
	hwatuCode   = regexp.MustCompile(`\b\d+[GYTP]\b`)
)

// korean is a launcher in Korean, at 80 by 24.
type korean struct {
	*screentest.Session
	t *testing.T
}

func launchKorean(t *testing.T, opts Options) korean {
	langtest.UseKorean(t)
	opts.Checker.Course = testCourse.In(langtest.Korean)
	return korean{launch(t, inKorean, opts), t}
}

// check looks for English on the screen, and wants every key's help to be in view.
func (k korean) check(name string) {
	k.t.Helper()
	k.checkKeys(name)
	if lines := langtest.English(k.Text()); lines != nil {
		k.t.Errorf("%s has English: %q", name, lines)
	}
	if code := hwatuCode.FindString(k.Text()); code != "" && name != "rules" {
		k.t.Errorf("%s names a card as %s:\n%s", name, code, k.Text())
	}
}

// checkKeys is check for a screen with code on it, whose comments stay English.
func (k korean) checkKeys(name string) {
	k.t.Helper()
	var keys, buttons []string
	k.App.Call(func() {
		for _, key := range k.App.Top().Keys() {
			keys = append(keys, key.Help.String())
		}
		if play, ok := k.App.Top().(*shell.Play); ok {
			for _, choice := range play.Table().Controls().Choices {
				buttons = append(buttons, choice.Label.String())
			}
		}
	})
	screen := k.Text()
	rows := strings.Split(strings.TrimSuffix(screen, "\n"), "\n")
	for _, help := range keys {
		if englishWord.MatchString(help) || !strings.Contains(rows[len(rows)-1], help) {
			k.t.Errorf("%s: the key's help %q is English or out of view:\n%s", name, help, screen)
		}
	}
	for _, label := range buttons {
		if englishWord.MatchString(label) {
			k.t.Errorf("%s: the button %q is English", name, label)
		}
	}
	if *picturesDir != "" {
		k.SavePNG(filepath.Join(*picturesDir, name+".png"))
		k.Resize(120, 40)
		k.SavePNG(filepath.Join(*picturesDir, name+"-large.png"))
		k.Resize(80, 24)
	}
}

func TestHomeAndItsMenusInKorean(t *testing.T) {
	k := launchKorean(t, Options{})
	for _, game := range catalog.All() {
		k.Press(table.Right)
		k.check("home-" + game.ID)
		k.Press("?")
		k.check("rules")
		k.Press(table.Esc, table.Esc, table.Down)
	}
	k.Press(table.Esc)
	k.check("home-menu")
	k.Press(table.Esc, "9")
	k.check("home-lessons")
}

func TestLearnInKorean(t *testing.T) {
	dir, c := t.TempDir(), testCourse.In(langtest.Korean)
	if err := workspace.Init(c, dir, false); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	k := launchKorean(t, Options{Dir: dir, Learn: true, Lesson: "08-decks"})
	k.Await("결과: 과제")
	k.check("learn")
	for name, key := range map[string]string{"menu": table.Esc, "lessons": "4", "solution": "5", "skip": "6", "practice": "p"} {
		k.Press(key)
		k.check("learn-" + name)
		k.Press(table.Esc)
	}

	l := c.ByID("08-decks")
	for _, f := range l.Solution() {
		mistaken := strings.ReplaceAll(string(f.Data), "for _, card := range hand {\n\t\tsum", "for card := range hand {\n\t\tsum")
		if err := os.WriteFile(filepath.Join(l.Dir(), f.Name), []byte(mistaken), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	k.Await("Sum([10 4 7])")
	k.Press("1")
	k.check("learn-failure")
	k.Press("8")
	k.Await("단계 1/")
	k.Press(table.Right, table.Right, table.Right, table.Right, "t")
	k.checkKeys("trace")
	k.Press(table.Esc, "p", table.Enter)
	k.Type("한글 답")
	k.Want("한글 답")
	k.check("drill")
}

func TestADemoInKorean(t *testing.T) {
	k := launchKorean(t, Options{Talk: &Talk{Lesson: "08-decks", Seed: 1}})
	k.check("demo")
	k.Press(table.Esc)
	k.check("demo-menu")
	k.Press("1")
	k.check("demo-list")
	k.Press(table.Esc, "2")
	k.Type("n := 1; n++")
	k.Press(table.Enter)
	k.Await("─ 입력한 코드 ─")
	k.Press("3")
	k.Await("예측해 보세요")
	k.check("demo-mistake")
	k.Press(table.End)
	k.Want("검사기가 이렇게 알려 줍니다", "결과가 ")
	k.check("demo-result")
}

func TestThePicturesInKorean(t *testing.T) {
	langtest.UseKorean(t)
	for _, figure := range figures.All() {
		k := korean{screentest.Start(t, inKorean, func(app *shell.App) error { pictures.Open(app, figure, 1); return nil }), t}
		for range 3 {
			k.Tick()
		}
		k.Want(figure.Title.String(), figure.Question.String())
		k.check("picture-" + figure.Lesson)
	}
}

func TestTheTablesInKorean(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, setup games.Setup) {
		// The other rule sets share a table with the first.
		if game, _ := catalog.ByID(setup.Game); !slices.Contains([]string{game.RuleSets[0].ID, "simple", "duel"}, setup.Rules) {
			return
		}
		name := setup.Game + "-" + setup.Rules
		k := launchKorean(t, Options{Setup: setup})
		for range 3 {
			k.Settle()
			k.check(name)
			k.Press(table.Enter)
		}
		k.Press(table.Esc)
		k.check(name + "-menu")

		k = launchKorean(t, Options{Setup: setup, Demo: true, ShowHands: true})
		k.Press("w")
		for range 2 {
			for range 6 {
				k.Tick()
			}
			k.check(name + "-why")
		}
	})
}

func TestAKoreanButtonShowsItsLetter(t *testing.T) {
	game, _ := catalog.ByID("twocard")
	k := launchKorean(t, Options{Setup: game.Default(1)})
	k.Settle()
	k.Want("(d)")
}

func TestASCIIKeepsKorean(t *testing.T) {
	langtest.UseKorean(t)
	s := launch(t, screentest.Options{Language: langtest.Korean, ASCII: true}, Options{})
	s.Want("블랙잭", "^v 게임")
	if other := regexp.MustCompile(`[^[:ascii:]\p{Hangul}]`).FindString(s.Text()); other != "" {
		t.Errorf("%s is neither ASCII nor Hangul", other)
	}
}

func TestKoreanIsRefusedWithoutUTF8(t *testing.T) {
	screen := tcell.NewSimulationScreen("US-ASCII")
	if err := screen.Init(); err != nil {
		t.Fatal(err)
	}
	err := shell.New(shell.Config{Course: testCourse.In(langtest.Korean), Screen: screen}).Run(context.Background())
	if err == nil || !strings.Contains(err.Error(), "--lang en") {
		t.Errorf("got %v, want an error that names the way out", err)
	}
}
