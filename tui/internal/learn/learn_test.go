package learn

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hanpan/internal/builtin"
	"hanpan/internal/games"
	"hanpan/internal/workspace"
	"hanpan/tui/internal/home"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

var testCourse = builtin.Course()

var pictures = flag.String("pictures", "", "a folder to save pictures of the screens in")

type fixture struct {
	*screentest.Session
	t   *testing.T
	dir string
}

func start(t *testing.T, o screentest.Options, dir, lesson string) fixture {
	return fixture{t: t, dir: dir, Session: screentest.Start(t, o, func(app *shell.App) error {
		opener, h := &Opener{App: app, Dir: dir}, home.New(app, games.Setup{})
		h.Learn = func() { opener.Open(nil) }
		if app.Push(h); lesson != "" {
			opener.Open(testCourse.ByID(lesson))
		}
		return nil
	})}
}

func startAt(t *testing.T, o screentest.Options, lesson string) fixture {
	dir := filepath.Join(t.TempDir(), "course")
	if err := workspace.Init(testCourse, dir, false); err != nil {
		t.Fatal(err)
	}
	t.Chdir(filepath.Dir(dir))
	d := start(t, o, dir, lesson)
	d.Await("Result: 0 of")
	return d
}

// save writes a lesson's solution, with each old text replaced by the new one after it.
func (d fixture) save(lesson string, oldNew ...string) {
	l := testCourse.ByID(lesson)
	for _, f := range l.Solution() {
		if err := os.WriteFile(filepath.Join(d.dir, l.Dir(), f.Name), []byte(strings.NewReplacer(oldNew...).Replace(string(f.Data))), 0o644); err != nil {
			d.t.Fatal(err)
		}
	}
}

func (d fixture) picture(name string) {
	if *pictures != "" {
		d.SavePNG(filepath.Join(*pictures, name+".png"))
	}
}

func TestALessonWithDigitsArrowsEnterAndEsc(t *testing.T) {
	d := startAt(t, screentest.Options{}, "01-sum")
	d.Want("About 20 minutes", "todo  1  Sum", "todo  3  Lead", "sum.go and save it", "1 hint", "2 edit", "4 lessons", "Esc menu")
	d.Press(table.Enter)
	d.WantNot("About 20 minutes")

	d.save("01-sum", "Sum(a, b) - Sum(c, d)", "Sum(c, d) - Sum(a, b)")
	d.Await("Result: 2 of 3")
	d.Want("ok    2", "FAIL  3", "got", "want")
	d.picture("learn-80x24")
	d.Press("1")
	d.Want("Hint 1 of 3 for task 3")
	d.Press("1", "1")
	d.Want("Hint 3 of 3", "no more hints")
	d.Press("5")
	d.Want("not passed this lesson")
	d.Press(table.Esc)
	d.Resize(150, 40)
	d.Want("Hint 3 of 3", "FAIL  3", "Text")
	d.picture("learn")
	d.Resize(80, 24)

	d.save("01-sum")
	d.Await("Passed!")
	d.WantNot("Hint 3", "Lesson 1b")
	d.picture("passed")
	d.Press("5")
	d.Want("Your sum.go")
	d.Press(table.Esc, table.Enter)
	d.Await("Result: 0 of")
	d.Want("Lesson 1b")

	d.Press(table.Esc, "6", table.Down, table.Enter) // skip
	d.Want("Lesson 2")
	d.Press("4")
	d.Want("Lessons  1 of", "ok    01-sum", "skip  01b-choices", "► todo  02-compare")
	d.Press("4", "2", table.Enter)
	d.Want("Lesson 42")
	d.Press(table.Esc, "0")
	d.Want("learn Go by building games")
}

func TestTheGameRunsInsideAndEscStopsIt(t *testing.T) {
	d := startAt(t, screentest.Options{Mono: true, ASCII: true}, "00-hello")
	d.save("00-hello", "func main() {", `func main() {
		var word string
		fmt.Print("Say: ")
		fmt.Scan(&word)
		for i := 0; i < 100; i++ {
			fmt.Println("heard", word, i)
		}
		for word != "" {
		}`)
	d.Press("3")
	d.Await("Say:")
	d.Type("Qx")
	d.Press(table.Backspace, "1", table.Enter)
	d.Await("heard Q1 99")
	d.Press(table.Esc)
	d.Want("4 lessons")
}

func TestOutsideACourseItOffersToMakeOne(t *testing.T) {
	dir := t.TempDir()
	d := start(t, screentest.Options{}, dir, "")
	d.Press("0")
	d.Want("Make it, and start")
	d.Press(table.Esc)
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		t.Fatal("a folder was made without being asked for")
	}
	d.Press("0", table.Enter)
	d.Await("Result: 0 of")
	d.Want("Lesson 0")

	d = start(t, screentest.Options{}, dir, "")
	d.Press("0")
	d.Want("Go on with it")
}

func TestAMissingEditorIsExplained(t *testing.T) {
	t.Setenv("VISUAL", "no-such-editor")
	d := startAt(t, screentest.Options{}, "01-sum")
	d.Press("2")
	d.Want(`"no-such-editor" is not installed`)
}

func TestAFailureStaysInViewAndOneKeyStepsThroughIt(t *testing.T) {
	d := startAt(t, screentest.Options{}, "08-decks")
	d.Want("1 hint", "2 edit", "3 run", "4 lessons", "5 solution", "6 skip", "7 check", "8 trace", "9 example", "↑↓ scroll", "←→ pane", "Esc menu", "q quit")
	d.save("08-decks", "for _, card := range hand {\n\t\tsum", "for card := range hand {\n\t\tsum")
	file := filepath.Join("course", "lessons", "08-decks", "decks.go")
	d.Await("Look at " + file)
	d.picture("cause")
	for _, keys := range [][]string{{"1", "1", "1"}, {table.End}, {table.Left}} {
		d.Press(keys...)
		d.Want("Sum([10 4 7])", "got   3", "want  21", "Edit "+file)
	}

	d.Press("8")
	d.Await("step 1 of 11")
	d.Want("* hand = [10 4 7]", "want  21", "A call of Sum begins")
	d.Press(table.Right, table.Right, table.Right, table.Right, table.Right, table.Right, table.Right)
	d.Want("* sum = 1", "* card = 2", "►")
	d.picture("trace")
	d.Press(table.Left, "t")
	d.Want("turn  card  sum", "3     2     3", "turn 2 of 3")
	d.picture("trace-table")
	d.Press("t", "o")
	d.Want("step 10 of 11", "* sum = 3")
	d.Press(table.Esc)
	d.Want("Result: 3 of 4 tasks")
}

func TestOneKeyRunsTheExampleInViewOnTheStudentsCode(t *testing.T) {
	d := startAt(t, screentest.Options{}, "01-sum")
	for !d.Has("Sum(11, 11)") {
		d.Press(table.Down)
	}
	for d.Has("fmt.Sprintf(") {
		d.Press(table.Down)
	}
	d.Press("9")
	d.Want("Example ", "Sum(11, 11)")
	d.Await("but the example says")
	d.picture("example")
	d.save("01-sum")
	d.Press(table.Enter)
	d.Type("Some(4)")
	d.Press(table.Enter)
	d.Await("nothing is called Some here")
	d.Press(table.Left, table.Right)
	d.Await("=> ")
	d.WantNot("but the example says")
}

func TestCardsLookLikeCardsInATrace(t *testing.T) {
	d := startAt(t, screentest.Options{W: 120, H: 40}, "14-duel")
	d.save("14-duel")
	d.Await("Passed!")
	d.Press("8")
	d.Await("step 1 of")
	d.Press(table.End)
	d.picture("trace-cards")
	if !strings.ContainsAny(d.Text(), "♠♣♥♦") {
		t.Error(d.Text())
	}
}
