package talk

import (
	"cmp"
	"slices"
	"strings"

	"hanpan/internal/app/demo"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

// action is something that a digit, a letter and the menu all do. help names it in the key bar.
type action struct {
	digit, letter string
	help, label   lang.Message
	do            func()
}

func (s *screen) actions() []action {
	call := action{"2", "i", "type{#a call}", "Type a call", s.askForCall}
	if s.demo.Lesson.Kind == course.Project && s.demo.CanRun {
		call.label, call.do = "Type a session's input", s.askForInput
	}
	picture := action{"4", "p", "picture", "The lesson's picture", s.showPicture}
	if s.demo.Index(demo.Picture) < 0 {
		picture.help = ""
	}
	return []action{
		{"1", "l", "list", "The slides, examples and mistakes", s.list},
		call,
		{"3", "m", "mistake", "Swap in a mistake, or the next one", s.nextMistake},
		picture,
		{"5", "c", "code", "The solution's code", s.showCode},
		{"6", "s", "text{#of a lesson}", "Show or hide the text", s.switchText},
		{"7", "n", "", "Step over a call", s.inSteps(func() { s.steps.Over() })},
		{"8", "o", "", "Step out of a loop or a call", s.inSteps(func() { s.steps.Out() })},
		{"9", "t", "", "The loop as a table, or the variables", s.inSteps(func() { s.steps.SwitchTable() })},
	}
}

// inSteps goes to the trace, if there is one, and does something there.
func (s *screen) inSteps(do func()) func() {
	return func() {
		if s.steps != nil {
			s.textOn = false
			s.setStage(stepping, 0)
			do()
		}
	}
}

func (s *screen) titleKeys() []table.Key {
	return []table.Key{
		{Name: table.PageDown, Help: "next", Do: func() { s.move(1, true) }},
		{Name: table.Esc, Help: "menu", Do: s.menu},
	}
}

// Keys implements shell.Screen.
func (s *screen) Keys() []table.Key {
	move := func(by int, clicker bool) func() { return func() { s.move(by, clicker) } }
	turn := func(by int) func() { return func() { s.turnSlide(by) } }
	keys := []table.Key{
		{Name: table.Left, Help: "step", Do: move(-1, false)},
		{Name: table.Right, Help: "step", Do: move(1, false)},
		{Name: table.Up, Help: "slides", Do: turn(-1)},
		{Name: table.Down, Help: "slides", Do: turn(1)},
		{Name: table.PageUp, Do: move(-1, true)},
		{Name: table.PageDown, Do: move(1, true)},
		{Name: table.Backspace, Do: move(-1, true)},
		{Name: table.Enter, Do: move(1, true)},
		{Name: table.Space, Do: move(1, true)},
		{Name: shell.WheelUp, Do: move(-1, false)},
		{Name: shell.WheelDown, Do: move(1, false)},
		{Name: table.Home, Do: s.inSteps(func() { s.steps.MoveTo(0) })},
		{Name: table.End, Do: s.showResult},
		{Name: table.Tab, Do: s.inSteps(func() { s.steps.MoreVariables() })},
		{Name: table.Esc, Do: s.menu},
		{Name: "?", Do: s.menu},
		{Name: "0", Do: s.app.Pop},
		{Name: "q", Do: s.app.Quit},
	}
	for _, a := range s.actions() {
		keys = append(keys, table.Key{Name: a.digit, Help: a.help, Do: a.do}, table.Key{Name: a.letter, Do: a.do})
	}
	return keys
}

func (s *screen) menu() {
	// The actions come first, so that they have the same digits here.
	var items []shell.Item
	for _, a := range s.actions() {
		items = append(items, shell.Item{Label: a.label, Key: a.letter, Do: a.do})
	}
	items = append(items, shell.Item{Label: "Home, and the other lessons", Key: "0", Do: s.app.Pop})
	for _, k := range s.app.ThemeKeys() {
		items = append(items, shell.Item{Label: "Light/dark", Do: k.Do})
	}
	s.app.Offer("Menu", "", append(items, shell.Item{Label: "Quit", Key: "q", Do: s.app.Quit})...)
}

func (s *screen) showResult() {
	if s.item.Runs() {
		s.textOn = false
		s.setStage(ending, 0)
	}
}

func (s *screen) askForCall() {
	initial := ""
	if s.item.Kind == demo.Typed {
		initial = s.item.Code
	}
	s.app.Ask("A call, or statements with ; between them", initial, func(code string) error {
		if code == "" {
			return lang.Error("type some code")
		}
		s.show(s.at, demo.Call(code, s.slide))
		return nil
	})
}

func (s *screen) askForInput() {
	at, item := s.at, s.item
	if item.Kind != demo.Session {
		at = s.demo.Index(demo.Session)
		item = s.demo.Items[at]
	}
	s.app.Ask("The lines to type, with ; between them", strings.Join(item.Session.Typed, "; "), func(text string) error {
		item.Title, item.Session.Typed = lang.Text("Your session"), nil
		for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' }) {
			item.Session.Typed = append(item.Session.Typed, strings.TrimSpace(line))
		}
		s.show(at, item)
		return nil
	})
}

// nextMistake takes the first that is further on in the talk. A call that was typed is tried on it, and on those after it.
func (s *screen) nextMistake() {
	all := s.demo.Mistakes()
	if all == nil {
		s.app.Alert("No mistakes", cmp.Or(lang.Literal(s.demo.Notice), "No known mistakes have come with this lesson."))
		return
	}
	next := max(slices.IndexFunc(all, func(at int) bool { return at > s.at }), 0)
	if s.item.Kind == demo.Typed {
		next = max(slices.IndexFunc(all, func(at int) bool { return s.demo.Items[at].Changes(s.item.Code) }), 0)
	}
	item := s.demo.Items[all[next]]
	if s.item.Kind == demo.Typed || s.item.Kind == demo.Mistake {
		item.Code = s.item.Code
	}
	s.show(all[next], item)
}

func (s *screen) showPicture() {
	if s.demo.Index(demo.Picture) < 0 {
		s.app.Alert("No picture", "This lesson has no live picture.")
		return
	}
	// It is an aside here, so the clicker comes back to where the talk is.
	s.openPicture(func(int) {})
}

func (s *screen) showCode() {
	if !s.demo.Lesson.HasSolution() {
		s.app.Alert("Not released", lang.Literal(s.demo.Notice))
		return
	}
	s.app.ShowLines(lang.Text("Solution {lesson}", s.demo.Lesson.Short()), s.demo.Lesson.Title, s.demo.Code)
}
