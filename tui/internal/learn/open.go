package learn

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"hanpan/internal/course"
	"hanpan/internal/watch"
	"hanpan/internal/workspace"
	"hanpan/tui/internal/shell"
)

// usualFolder is the name that the docs give to a course's folder.
const usualFolder = "course"

// Door opens Learn, and remembers a course that was made through it.
type Door struct {
	App *shell.App
	// Dir is where the search for a course starts.
	Dir   string
	Watch watch.Options
}

// Open shows a lesson, or with nil the current one. Outside a course it offers to make one.
func (d *Door) Open(l *course.Lesson) {
	w, err := workspace.Find(d.Dir)
	switch {
	case err == nil && !w.Checkout:
		if l == nil {
			l, _ = w.Current()
		}
		d.App.Push(newLearn(d.App, w, l, d.Watch))
	case err == nil:
		d.offer(l, filepath.Join(filepath.Dir(w.Root), usualFolder))
	case errors.Is(err, workspace.ErrNotFound):
		dir, _ := filepath.Abs(filepath.Join(d.Dir, usualFolder)) // Find has done the same
		d.offer(l, dir)
	default:
		d.App.Alert("The course cannot be opened", err.Error())
	}
}

func holdsCourse(dir string) bool {
	w, err := workspace.Find(dir)
	return err == nil && w.Root == dir && !w.Checkout
}

func (d *Door) offer(l *course.Lesson, dir string) {
	text, label := "You work through the lessons in a folder of your own, and there is none here. Shall Hanpan make this one?\n\n", "Make it, and start"
	if holdsCourse(dir) {
		text, label = "You are not in a course's folder, but there is one close by.\n\n", "Go on with it"
	}
	d.App.Offer("Learn Go", text+dir,
		shell.Item{Label: label, Do: func() {
			if err := d.enter(l, dir); err != nil {
				d.App.Alert("The course cannot be made", err.Error())
			}
		}},
		shell.Item{Label: "Choose another folder", Do: func() {
			d.App.Ask("A new folder, or one that holds your course", dir, func(dir string) error { return d.enter(l, dir) })
		}},
		shell.Item{Label: "Not now", Do: func() {}})
}

func (d *Door) enter(l *course.Lesson, dir string) error {
	if dir == "" {
		return errors.New("type the folder's name")
	}
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(filepath.ToSlash(dir)+"/", "~/") {
		dir = home + dir[1:]
	} else if !filepath.IsAbs(dir) {
		dir = filepath.Join(d.Dir, dir)
	}
	dir, err := filepath.Abs(dir)
	if err == nil && !holdsCourse(dir) {
		err = workspace.Init(dir, false)
	}
	if err == nil {
		d.Dir = dir
		d.Open(l)
	}
	return err
}
