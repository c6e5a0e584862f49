package shell

import (
	"fmt"
	"slices"

	"hanpan/docs/rules"
	"hanpan/internal/course"
	"hanpan/internal/games/catalog"
	"hanpan/internal/lang"
	"hanpan/internal/markdown"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

// ShowRules opens a game's rules page.
func (a *App) ShowRules(id string) {
	page := lang.Page(a.Course.Language, id+".md", func(name string) []byte {
		data, _ := rules.Pages.ReadFile(name) // a test holds that each game has one in English
		return data
	})
	game, _ := catalog.ByID(id)
	a.ShowMarkdown(lang.Text("Rules"), game.Title.String(), string(page))
}

// sourceView reads the files of a game, one at a time.
type sourceView struct {
	*reader
	files []sourceFile
	at    int
	// rules are the functions to mark in their files.
	rules []table.Rule
	// mixed means that the student's code is in play, so each page says whose it is.
	mixed  bool
	search search
}

// ShowSource opens the solution's file that holds a rule, scrolled to it.
func (a *App) ShowSource(rule table.Rule) {
	l := a.Course.ByID(rule.Lesson)
	if l != nil && !l.HasSolution() {
		a.Alert("Not released", lang.With("This rule is {function}, in lesson {lesson}, whose solution has not been released to you. To read the lesson: hanpan show {lesson}", rule.Func, rule.Lesson))
		return
	}
	if _, _, _, err := FindRule(a.Course, rule); err != nil {
		a.AlertError("No source", err)
		return
	}
	a.showFiles(&sourceView{files: sourceFiles(a.Course, nil, l.Game, l.ID), rules: []table.Rule{rule}})
}

// showSource opens the code behind what just happened, or behind the open panel's
// reasons. While a student's code plays, that is their own, unless a solution's bot has just moved.
func (p *Play) showSource() {
	rule, game := p.table.Rule(), p.game()
	why, _ := p.why()
	if p.whyOpen && why.Rule.Lesson != "" {
		rule = why.Rule
	}
	var mine course.Work
	if work := p.games[p.at].Mine; work != nil {
		mine = work()
	}
	if len(mine) == 0 {
		rule.Mine = false
		p.app.ShowSource(rule)
		return
	}
	marked := []table.Rule{{Lesson: game.BotLesson, Func: game.BotFunc, Mine: true}, rule}
	if why.Rule == rule {
		slices.Reverse(marked)
	}
	p.app.showFiles(&sourceView{files: sourceFiles(p.app.Course, mine, game.ID, rule.Lesson), rules: marked, mixed: true})
}

// showFiles opens the view at the first of its rules that it has the source of.
func (a *App) showFiles(v *sourceView) {
	if len(v.files) == 0 {
		a.Alert("No source", "There is no file to show.")
		return
	}
	v.reader = &reader{app: a}
	v.open(0)
	for _, rule := range v.rules {
		if i := slices.IndexFunc(v.files, func(f sourceFile) bool { from, _ := f.find(rule); return from > 0 }); i >= 0 {
			v.open(i)
			break
		}
	}
	a.Push(v)
}

func (f sourceFile) find(rule table.Rule) (from, to int) {
	if rule.Lesson != f.lesson || rule.Mine == (f.author == bySolution) {
		return 0, 0
	}
	return findFunc(f.File, rule.Func)
}

// open shows the ith file, at the rule that it holds.
func (v *sourceView) open(i int) {
	file := v.files[i]
	lines := markdown.Code(string(file.Data))
	v.at, v.reader = i, &reader{
		app: v.app, name: lang.Text("Lesson {lesson}", course.ShortOf(file.lesson)), details: file.path(),
		layout: func(int) []markdown.Line { return lines }, numbered: true,
	}
	for _, rule := range v.rules {
		if from, to := file.find(rule); from > 0 {
			v.details = fmt.Sprintf("%s · %s", rule.Func, file.path())
			v.from, v.to, v.top = from, to, max(0, from-2)
			break
		}
	}
}

func (v *sourceView) listFiles() {
	m := &menu{app: v.app, title: "Files", at: v.at, optional: true}
	for i, f := range v.files {
		item := Item{Label: lang.Literal(f.path()), Do: func() { v.open(i); v.search.at = -1 }}
		if v.mixed {
			item.Note = map[author]lang.Message{bySolution: "solution", byStudent: "yours{#code}", byCourse: "given{#code}"}[f.author].String()
		}
		m.items = append(m.items, item)
	}
	v.app.Push(m)
}

func (v *sourceView) Keys() []table.Key {
	keys := []table.Key{
		{Name: "1", Help: "files", Do: v.listFiles}, {Name: "f", Help: "files", Do: v.listFiles}, {Name: table.Tab, Do: v.listFiles},
		{Name: "2", Help: "search", Do: v.askSearch}, {Name: "s", Help: "search", Do: v.askSearch}, {Name: "/", Do: v.askSearch},
	}
	if len(v.search.matches) > 0 {
		next, previous := func() { v.goToMatch(1) }, func() { v.goToMatch(-1) }
		keys = append(keys,
			table.Key{Name: "3", Help: "next", Do: next}, table.Key{Name: "n", Help: "next", Do: next},
			table.Key{Name: "4", Help: "previous", Do: previous}, table.Key{Name: "p", Help: "previous", Do: previous})
	}
	for _, k := range v.reader.Keys() {
		// The keys of a search need the room.
		if len(v.search.matches) > 0 && (k.Name == table.Left || k.Name == table.Right || k.Name == table.Enter) {
			k.Help = ""
		}
		keys = append(keys, k)
	}
	return keys
}

func (v *sourceView) Draw(c paint.Canvas) {
	var notes []string
	if v.mixed {
		notes = append(notes, map[author]lang.Message{
			bySolution: "This file is the solution's, not yours.",
			byStudent:  "This file is yours. Your bot runs it; the solutions deal and referee.",
			byCourse:   "This file was given with your lesson. Your bot runs it.",
		}[v.files[v.at].author].String())
	}
	if v.search.at >= 0 && len(v.search.matches) > 0 {
		notes = append(notes, lang.Text("Match {match} of {matches} for {text:q}.", v.search.at+1, len(v.search.matches), v.search.text))
	}
	v.marked = v.search.pattern
	v.reader.Draw(c.Sub(0, 0, c.W, c.H-len(notes)))
	for i, note := range notes {
		drawNote(c.Row(c.H-len(notes)+i), note)
	}
}
