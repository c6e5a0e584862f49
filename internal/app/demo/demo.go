// Package demo makes a talk of a lesson: its text as slides, its examples and
// known mistakes as runs of the solution, and its picture. The command line and the launcher both show it.
package demo

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"hanpan/checker"
	"hanpan/internal/app/figures"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
)

// Kind is what an item shows.
type Kind int

const (
	// Text is a slide by itself.
	Text Kind = iota
	// Example is a block of the text, and Typed a call of the presenter's own.
	Example
	Typed
	// FirstCall is the one that the checks start with, for a lesson whose examples do not run its solution.
	FirstCall
	// Session is a run of a project's program.
	Session
	// Mistake is a known wrong version, on a call that shows it.
	Mistake
	// Picture is the lesson's figure.
	Picture
	// Source is the solution's code.
	Source
	// End is the last item.
	End
)

// Item is one stop of a talk.
type Item struct {
	Kind  Kind
	Title string
	// Slide is the index of the one that it goes with.
	Slide int
	// Code is what is run. For a mistake it may be a call to try before the task's own examples.
	Code    string
	Session checker.Session
	Mistake checker.WrongVersion
	// Aside items are passed by, unless they are asked for.
	Aside bool

	// onSolution is set for an example that works, and uses the lesson's own code.
	onSolution bool
}

// Runs reports whether the item has code to run.
func (i Item) Runs() bool {
	return slices.Contains([]Kind{Example, Typed, FirstCall, Session, Mistake}, i.Kind)
}

// Changes reports whether the item is a mistake in a function that code calls by name.
func (i Item) Changes(code string) bool {
	return slices.ContainsFunc(i.Mistake.Names, func(name string) bool {
		return strings.Contains(code, name[strings.LastIndex(name, ".")+1:]+"(")
	})
}

// Demo is a lesson's talk.
type Demo struct {
	Lesson *course.Lesson
	Slides []Slide
	Items  []Item
	// Figure is set if an item is a Picture.
	Figure figures.Figure
	// Notice says what is withheld from this edition, or is empty.
	Notice string
	// CanRun is set if the solution, and all that it builds on, is at hand.
	CanRun bool

	runner *Runner
	// work is the student's own earlier lessons, where their solutions are withheld.
	work course.Work
}

// Of returns a lesson's demo. It builds nothing.
func (r *Runner) Of(l *course.Lesson) *Demo {
	d := &Demo{Lesson: l, Slides: slidesOf(l.Text, l.Tasks), runner: r}
	d.findAnswers()
	lastTask := len(d.Slides) - 1
	for i, slide := range d.Slides {
		if slide.Task > 0 {
			lastTask = i
		}
	}
	var mistakes []checker.WrongVersion
	if d.CanRun {
		mistakes = checker.WrongVersions(l)
	}
	for i, slide := range d.Slides {
		d.add(i, Item{Kind: Text, Title: slide.Title})
		if i == 0 && d.CanRun && l.Kind == course.Project {
			d.add(i, sessionsOf(l.ID)...)
		}
		d.addExamples(i)
		// A talk has time for one mistake of each task.
		isFirst := true
		mistakes = slices.DeleteFunc(mistakes, func(m checker.WrongVersion) bool {
			if i != lastTask && (slide.Task == 0 || m.Task != slide.Task) {
				return false
			}
			d.add(i, Item{Kind: Mistake, Title: lang.Text("Mistake: {id}", m.ID), Mistake: m, Aside: !isFirst})
			isFirst = false
			return true
		})
		if figure, ok := figures.For(l.ID); ok && i == lastTask {
			d.Figure = figure
			d.add(i, Item{Kind: Picture, Title: lang.Text("Picture: {title}", figure.Title)})
		}
	}
	if d.CanRun && d.Index(Session) < 0 && !slices.ContainsFunc(d.Items, func(item Item) bool { return item.onSolution }) {
		// It comes before the first mistake, which changes it.
		at := slices.IndexFunc(d.Items, func(item Item) bool { return item.Kind == Mistake })
		if at < 0 {
			at = len(d.Items)
		}
		d.Items = slices.Insert(d.Items, at, Item{Kind: FirstCall, Title: lang.Text("The solution at work"), Slide: d.Items[at-1].Slide})
	}
	if l.HasSolution() {
		d.add(lastTask, Item{Kind: Source, Title: lang.Text("The solution's code"), Aside: d.CanRun})
	}
	d.add(len(d.Slides)-1, Item{Kind: End, Title: lang.Text("The end")})
	return d
}

func (d *Demo) add(slide int, items ...Item) {
	for _, item := range items {
		item.Slide = slide
		d.Items = append(d.Items, item)
	}
}

func (d *Demo) addExamples(slide int) {
	for _, fence := range md.Fences(d.Slides[slide].Text) {
		if !fence.IsExample() {
			continue
		}
		code := strings.TrimSuffix(fence.Code, "\n")
		use := checker.UseOf(d.Lesson, code)
		// Code that only declares things has nothing to show, unless it is there for its error.
		if (use.Runs || fence.Info == md.BrokenExample && !use.Test) && (d.CanRun || !use.Own && !use.Earlier) {
			d.add(slide, Item{Kind: Example, Title: lang.Text("Example: {code}", gist(code)), Code: code, onSolution: use.Own && fence.Info != md.BrokenExample})
		}
	}
}

// ownCall matches a use of an exported function or type that no package's name stands before.
var ownCall = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^|[^.\w])[A-Z]\w*[({]`) })

// gist returns the line of an example that says most about it: the first such use, or else the first statement.
func gist(code string) string {
	var lines []string
	for line := range strings.Lines(code) {
		line, _, _ = strings.Cut(line, "//")
		line = strings.TrimSpace(line)
		word, _, _ := strings.Cut(line, " ")
		isImport := strings.HasPrefix(line, `"`) && strings.HasSuffix(line, `"`) || strings.Contains(line, course.LessonsPath)
		if !isImport && !slices.Contains([]string{"", "package", "import", "func", ")"}, word) {
			lines = append(lines, line)
		}
	}
	return append(lines, "")[max(slices.IndexFunc(lines, ownCall().MatchString), 0)]
}

// Call returns the item for code that the presenter has typed.
func Call(code string, slide int) Item {
	return Item{Kind: Typed, Title: lang.Text("Your call"), Code: code, Slide: slide}
}

// Index returns the first item of a kind, or -1.
func (d *Demo) Index(kind Kind) int {
	return slices.IndexFunc(d.Items, func(item Item) bool { return item.Kind == kind })
}

// Mistakes returns the indexes of the items that are mistakes.
func (d *Demo) Mistakes() (indexes []int) {
	for i, item := range d.Items {
		if item.Kind == Mistake {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// Neighbour returns the lesson that is so many places later in the course, or nil.
func (d *Demo) Neighbour(by int) *course.Lesson {
	ids := d.Lesson.Course.IDs()
	if at := slices.Index(ids, d.Lesson.ID) + by; at >= 0 && at < len(ids) {
		return d.Lesson.Course.ByID(ids[at])
	}
	return nil
}

// Start returns where a talk begins, given a call and a mistake's name, either of which may be empty.
func (d *Demo) Start(code, mistake string) (at int, item Item) {
	if at = slices.IndexFunc(d.Items, func(item Item) bool { return item.Kind == Mistake && item.Mistake.ID == mistake }); at >= 0 {
		item = d.Items[at]
		item.Code = code
		return at, item
	}
	if code != "" {
		return 0, Call(code, 0)
	}
	return 0, d.Items[0]
}
