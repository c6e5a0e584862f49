package learn

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"hanpan/internal/app/watch"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/workspace"
	"hanpan/tui/internal/shell"
)

// usualFolder is the name that the docs give to a course's folder.
const usualFolder = "course"

// Opener opens Learn, and remembers a course that was made through it.
type Opener struct {
	App *shell.App
	// Dir is where the search for a course starts.
	Dir   string
	Watch watch.Options
}

// Open shows a lesson, or with nil the current one. Outside a course it offers to make one.
func (o *Opener) Open(l *course.Lesson) {
	w, err := workspace.Find(o.App.Course, o.Dir)
	switch {
	case err == nil && !w.Checkout:
		if l == nil {
			l, _ = w.Current()
		}
		o.App.Push(newLearn(o.App, w, l, o.Watch))
	case err == nil:
		o.offer(l, filepath.Join(filepath.Dir(w.Root), usualFolder))
	case errors.Is(err, workspace.ErrNotFound):
		dir, _ := filepath.Abs(filepath.Join(o.Dir, usualFolder)) // Find has done the same
		o.offer(l, dir)
	default:
		o.App.AlertError("The course cannot be opened", err)
	}
}

func (o *Opener) holdsCourse(dir string) bool {
	w, err := workspace.Find(o.App.Course, dir)
	return err == nil && w.Root == dir && !w.Checkout
}

func (o *Opener) offer(l *course.Lesson, dir string) {
	var text, label lang.Message = "You work through the lessons in a folder of your own, and there is none here. Shall Hanpan make this one?\n\n{folder}", "Make it, and start"
	if o.holdsCourse(dir) {
		text, label = "You are not in a course's folder, but there is one close by.\n\n{folder}", "Go on with it"
	}
	o.App.Offer("Learn Go", lang.With(text, dir),
		shell.Item{Label: label, Do: func() {
			if err := o.enter(l, dir); err != nil {
				o.App.AlertError("The course cannot be made", err)
			}
		}},
		shell.Item{Label: "Choose another folder", Do: func() {
			o.App.Ask("A new folder, or one that holds your course", dir, func(dir string) error { return o.enter(l, dir) })
		}},
		shell.Item{Label: "Not now", Do: func() {}})
}

func (o *Opener) enter(l *course.Lesson, dir string) error {
	if dir == "" {
		return lang.Error("type the folder's name")
	}
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(filepath.ToSlash(dir)+"/", "~/") {
		dir = home + dir[1:]
	} else if !filepath.IsAbs(dir) {
		dir = filepath.Join(o.Dir, dir)
	}
	dir, err := filepath.Abs(dir)
	if err == nil && !o.holdsCourse(dir) {
		err = workspace.Init(o.App.Course, dir, false)
	}
	if err == nil {
		o.Dir = dir
		o.Open(l)
	}
	return err
}
