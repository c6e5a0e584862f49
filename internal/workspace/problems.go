package workspace

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"hanpan/internal/atomicfile"
	"hanpan/internal/lang"
)

// Problems returns what is wrong with the workspace, each with its remedy. It mends nothing.
func (w *Workspace) Problems() (problems []string) {
	if w.Checkout {
		return nil
	}
	add := func(m lang.Message, values ...any) { problems = append(problems, lang.Text(m, values...)) }
	for _, dir := range []string{w.Root, w.path(stateDir)} {
		if err := atomicfile.TryWriting(dir); err != nil && isDir(dir) {
			add("Nothing can be saved in {dir}: {withRemedy}.", dir, withRemedy(errors.Unwrap(err)))
			break
		}
	}
	switch _, err := w.readProgress(); {
	case errors.Is(err, errDamaged):
		add("The progress file is damaged. To rebuild it from your code: hanpan update")
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		add("The progress cannot be read: {err}.", err)
	}
	if _, err := w.Practice(); err != nil {
		add("For practice: {err}.", err)
	}
	if w.PackErr != nil {
		add("Some lessons are missing: {packErr}", w.PackErr)
	}
	u, err := w.PlanUpdate()
	if err != nil {
		add("{err}.", err)
		return problems
	}
	if u.NoRecord {
		add("The record of the files that were handed out is missing or damaged. To write it again: hanpan update")
	}
	if len(u.Restored) > 0 {
		add("Missing: {some}. To restore what is missing: hanpan update", some(u.Restored))
	}
	if outdated := slices.Concat(u.Added, u.Refreshed, u.Removed); len(outdated) > 0 && !u.NoRecord {
		add("This hanpan holds another version of the course ({some}). To get it: hanpan update", some(outdated))
	}
	if data, err := readFile(w.path("go.mod")); err == nil && !namesModule(string(data)) {
		add("go.mod does not say \"module hanpan\", so your editor and go test cannot find the lessons. Delete it, and then: hanpan update")
	}
	return problems
}

func namesModule(goMod string) bool {
	for line := range strings.Lines(goMod) {
		if words := strings.Fields(line); len(words) > 1 && words[0] == "module" {
			return strings.Trim(words[1], `"`) == "hanpan"
		}
	}
	return false
}

func some(names []string) string {
	if len(names) > 3 {
		return lang.Text("{files} and {number} more", strings.Join(names[:2], ", "), len(names)-2)
	}
	return strings.Join(names, ", ")
}
