// Package learn is the launcher's screen for working through the lessons: the
// text, the tasks and the latest result, checked again at every save.
package learn

import (
	"context"
	"slices"

	"hanpan/checker"
	"hanpan/internal/app/verdict"
	"hanpan/internal/app/watch"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/trace"
	"hanpan/internal/workspace"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/stepper"
	"hanpan/tui/internal/table"
)

// learn is the screen.
type learn struct {
	app       *shell.App
	workspace *workspace.Workspace
	watcher   *watch.Watcher
	state     watch.State

	text, result pane
	// focus is the pane that the arrows scroll.
	focus *pane
	// hint stays under the result while hintTask is the first to fail.
	hint     watch.Layout
	hintTask int
	// edited is a later lesson with unchecked edits, while this one is untouched.
	edited *course.Lesson
}

func newLearn(app *shell.App, w *workspace.Workspace, l *course.Lesson, o watch.Options) *learn {
	s := &learn{app: app, workspace: w, watcher: watch.Start(w, l, o)}
	s.turnTo(l)
	go func() {
		for state := range s.watcher.States() {
			app.Post(func() { s.show(state) })
		}
	}()
	return s
}

// Close implements io.Closer.
func (s *learn) Close() error {
	s.watcher.Close()
	return nil
}

func (s *learn) turnTo(l *course.Lesson) {
	s.state = watch.State{Lesson: l, Checking: true, Verdicts: s.state.Verdicts}
	s.text = pane{layout: func(width int) []md.Line { return md.Render(l.Text, width) }}
	s.result = pane{layout: s.resultLines, head: s.failureGist}
	s.focus, s.hint, s.edited = &s.text, nil, nil
}

func (s *learn) open(l *course.Lesson) {
	if l != s.state.Lesson {
		s.turnTo(l)
	}
	s.watcher.Open(l)
}

func (s *learn) show(state watch.State) {
	if state.Lesson != s.state.Lesson {
		return
	}
	fresh := state.Verdicts != s.state.Verdicts && !state.Checking
	s.state = state
	s.result.forget()
	if !fresh {
		return
	}
	if state.Result == nil || s.hintTask == 0 || verdict.HintTask(*state.Result) != s.hintTask {
		s.hint = nil
	}
	s.result.top, s.result.reveal, s.edited = 0, nil, nil
	if state.Result != nil && state.Result.Status == checker.LessonTodo {
		s.edited = s.workspace.UncheckedAfter(state.Lesson.ID)
	} else {
		s.focus = &s.result
	}
}

// Keys implements shell.Screen.
func (s *learn) Keys() []table.Key {
	enter := table.Key{Name: table.Enter, Do: s.focus.nextPage}
	if s.state.Passed() {
		enter.Do = s.goOn
	}
	// The key bar has room only for the actions.
	keys := slices.Concat(s.titleKeys(), s.focus.clickerKeys(s.passPane), s.focus.keys())
	for i := range keys {
		keys[i].Help = ""
	}
	keys = append(keys, enter, table.Key{Name: table.Tab, Do: s.switchPane}, table.Key{Name: "?", Do: s.menu}, table.Key{Name: "p", Do: s.offerPractice})
	for _, a := range s.actions() {
		keys = append(keys, table.Key{Name: a.digit, Help: a.help, Do: a.do}, table.Key{Name: a.letter, Do: a.do})
	}
	return keys
}

func (s *learn) titleKeys() []table.Key {
	return append(s.focus.keys()[:2:2],
		table.Key{Name: table.Left, Help: "pane", Do: s.switchPane},
		table.Key{Name: table.Right, Help: "pane", Do: s.switchPane},
		table.Key{Name: table.Esc, Help: "menu", Do: s.menu},
		table.Key{Name: "q", Help: "quit", Do: s.app.Quit})
}

// action is something that a digit, a letter and the menu all do. help names it in the key bar.
type action struct {
	digit, letter string
	help, label   lang.Message
	do            func()
}

func (s *learn) actions() []action {
	solution := action{"5", "s", "solution", "The solution", s.askForSolution}
	next := action{"6", "n", "skip", "Skip this lesson for now", s.askToSkip}
	if s.state.Passed() {
		next.help, next.label, next.do = "next", "Go on to the next lesson", s.goOn
	}
	if s.state.Passed() || !s.state.Lesson.HasSolution() {
		solution.do = s.showSolution
	}
	return []action{
		{"1", "h", "hint", "A hint", s.nextHint},
		{"2", "e", "edit", "Open the editor", s.edit},
		{"3", "r", "run", "Run the game on your code", s.run},
		{"4", "l", "lessons", "The lessons, and your progress", s.listLessons},
		solution,
		next,
		{"7", "c", "check{#a lesson}", "Check again", func() { s.open(s.state.Lesson) }},
		{"8", "t", "trace", "Step through the call that fails", s.trace},
		{"9", "x", "example", "Run the example in view, or a call", s.runExample},
	}
}

func (s *learn) trace() {
	l := s.state.Lesson
	stepper.Open(s.app, func(ctx context.Context) (*trace.Trace, error) { return s.watcher.Trace(ctx, l, "", false) })
}

func (s *learn) menu() {
	// The actions come first, so that they have the same digits here.
	var items []shell.Item
	for _, a := range s.actions() {
		items = append(items, shell.Item{Label: a.label, Key: a.letter, Do: a.do})
	}
	items = append(items, shell.Item{Label: "Practice: small drills, and review", Key: "p", Do: s.offerPractice})
	items = append(items, shell.Item{Label: "Home, and the games", Key: "0", Do: s.app.Pop}, shell.Item{Label: "Quit", Key: "q", Do: s.app.Quit})
	for _, k := range s.app.ThemeKeys() {
		items = append(items, shell.Item{Label: "Light/dark", Do: k.Do})
	}
	s.app.Offer("Menu", "", items...)
}

func (s *learn) switchPane() {
	if s.focus == &s.text {
		s.focus = &s.result
	} else {
		s.focus = &s.text
	}
}

// passPane goes on from the text to the result, or back.
func (s *learn) passPane(by int) {
	if s.focus = &s.text; by > 0 {
		s.focus = &s.result
	}
}

func (s *learn) nextHint() {
	if s.state.Result == nil {
		return
	}
	wayOut := lang.Text("Press 6 to skip the lesson.")
	if s.state.Lesson.HasSolution() {
		wayOut = lang.Text("Press 5 for the solution, or 6 to skip the lesson.")
	}
	s.hint = s.watcher.Hint(s.state, wayOut)
	s.hintTask, s.focus = verdict.HintTask(*s.state.Result), &s.result
	s.result.forget()
	s.result.reveal = s.hint
}

func (s *learn) edit() {
	if err := watch.Edit(s.workspace, s.state, func(run func()) { s.app.Tview.Suspend(run) }); err != nil {
		s.app.AlertError("The editor did not open", err)
	}
}

func (s *learn) run() {
	if l := s.state.Lesson; !checker.HasGame(l.ID) {
		s.app.Alert("No game", lang.Literal(verdict.NoGame(l)))
	} else if console, err := newConsole(s.app, s.watcher, l); err != nil {
		s.app.AlertError("The game cannot start", err)
	} else {
		s.app.Push(console)
	}
}

func (s *learn) listLessons() {
	s.app.Push(newList(s.app, s.workspace.Standings(), s.state.Lesson, s.open))
}

func (s *learn) askForSolution() {
	s.app.Menu("See the solution?", "You have not passed this lesson yet. You will learn more from a hint.",
		shell.Item{Label: "Back", Do: func() {}},
		shell.Item{Label: "Show the solution", Do: s.showSolution})
}

func (s *learn) showSolution() {
	l := s.state.Lesson
	files, _ := s.workspace.Files(l.ID) // the result says why they cannot be read
	s.app.ShowLines(lang.Text("Solution {lesson}", l.Short()), l.Title, func(width int) []md.Line { return verdict.Solution(l, files, width) })
}

func (s *learn) askToSkip() {
	s.app.Menu("Skip this lesson?", lang.With("Your code stays as it is. {standIn} You can come back at any time.", verdict.StandIn(s.state.Lesson)),
		shell.Item{Label: "Back", Do: func() {}},
		shell.Item{Label: "Skip it", Do: s.goOn})
}

func (s *learn) goOn() {
	next, err := s.watcher.GoOn(s.state)
	switch {
	case next != nil:
		s.open(next)
	case s.state.Passed():
		s.app.Alert("Well done", "That was the last one: you have finished the course.")
	default:
		s.app.Alert("Nearly there", "This is the only lesson that is left.")
	}
	if err != nil {
		s.app.AlertError("The skip was not saved", err)
	}
}
