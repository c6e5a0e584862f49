package intake

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// Platform is the shape of a download.
type Platform string

// The shapes that Open recognises.
const (
	Plain        Platform = "plain"
	Canvas       Platform = "canvas"
	Moodle       Platform = "moodle"
	Blackboard   Platform = "blackboard"
	Gradescope   Platform = "gradescope"
	Repositories Platform = "repositories"
)

// A reader takes the entries that are in its platform's shape, and returns the rest.
type reader func(entries []*node, options Options) (taken []*Submission, rest []*node, err error)

var readers = []struct {
	platform Platform
	read     reader
}{
	{Gradescope, readGradescope},
	{Moodle, readMoodle},
	{Blackboard, readBlackboard},
	{Canvas, readCanvas},
}

// divide splits the download into submissions.
func (c *Class) divide(root *node) error {
	c.Platform = Plain
	if c.options.One {
		c.addWhole(root)
		return nil
	}
	if _, err := root.list(); err != nil {
		return err
	}
	levels := wrappers(root)
	for i, level := range levels {
		entries := level.visible()
		for _, r := range readers {
			taken, rest, err := r.read(entries, c.options)
			if err != nil {
				return err
			}
			if len(taken) > 0 {
				c.Platform, c.Submissions = r.platform, taken
				c.addPlain(rest)
				c.noteBeside(levels[:i])
				return nil
			}
		}
	}
	if isWorkspace(root) {
		c.addWhole(root)
		c.Notes = append(c.Notes, root.name+" holds lessons rather than students, so it was graded as one submission")
		return nil
	}
	depth := classDepth(levels)
	taken, rest := readRepositories(levels[depth].visible())
	if len(taken) > 0 {
		c.Platform, c.Submissions = Repositories, taken
	}
	c.addPlain(rest)
	c.noteBeside(levels[:depth])
	return nil
}

// studentsIn returns how many students' work the entries hold, by a platform's names for it.
func studentsIn(entries []*node) int {
	for _, r := range readers {
		taken, _, _ := r.read(entries, Options{Zone: time.UTC}) // what cannot be read names nobody
		// One student's own files may be called lab_1_1_sum.go and lab_2_1_pairs.go.
		if len(taken) > 0 && (r.platform != Canvas || canvasNamesDiffer(taken)) {
			return len(taken)
		}
	}
	return 0
}

// wrappers returns root, and each folder below it that is the only way down.
func wrappers(root *node) []*node {
	levels := []*node{root}
	for {
		inner := slices.DeleteFunc(levels[len(levels)-1].visible(), func(n *node) bool { return !mayBeSubmission(n) })
		if len(inner) != 1 || inner[0].kind != folder || isWorkspace(levels[len(levels)-1]) {
			return levels
		}
		levels = append(levels, inner[0])
	}
}

// classDepth tells a wrapped class from a class of one, whose own folder has wrappers.
func classDepth(levels []*node) int {
	last := levels[len(levels)-1]
	entries := last.visible()
	withCode := slices.DeleteFunc(slices.Clone(entries), func(n *node) bool { return n.isCode() || !holdsCode(n) })
	if len(withCode) > 1 && !isWorkspace(last) {
		return len(levels) - 1
	}
	if len(levels) > 2 && (levels[1].name == levels[0].name || strings.EqualFold(levels[1].name, "submissions")) {
		return 1
	}
	return 0
}

func mayBeSubmission(n *node) bool {
	return n.kind == folder || n.kind == link || n.isArchive() || n.isCode()
}

func holdsCode(n *node) bool {
	return n.isCode() || n.isArchive() || slices.ContainsFunc(n.visible(), holdsCode)
}

func isWorkspace(n *node) bool {
	return slices.ContainsFunc(n.visible(), func(child *node) bool {
		return child.kind == folder && (child.name == "lessons" || lessonOfFolder(child.name) != nil)
	})
}

func (c *Class) addWhole(root *node) {
	name, _ := archiveStem(root.name)
	c.Submissions = []*Submission{{Label: root.name, People: []Person{{ID: name, Name: name}}, items: []*node{root}}}
}

// addPlain takes each folder, archive or Go file as the work of the student that it names.
func (c *Class) addPlain(entries []*node) {
	byID := map[string]*Submission{}
	for _, entry := range entries {
		if !mayBeSubmission(entry) {
			c.noteStray(entry)
			continue
		}
		id := entry.name
		if entry.isCode() {
			id = strings.TrimSuffix(id, ".go")
		} else if entry.kind != folder {
			id, _ = archiveStem(id)
		}
		if s := byID[id]; s != nil {
			s.items = append(s.items, entry)
			s.notes = append(s.notes, fmt.Sprintf("%s and %s have one name, so they were read as one submission", s.Label, entry.name))
			continue
		}
		byID[id] = &Submission{Label: entry.name, People: []Person{{ID: id, Name: id}}, items: []*node{entry}}
		c.Submissions = append(c.Submissions, byID[id])
	}
}

func (c *Class) noteBeside(wrappers []*node) {
	for _, wrapper := range wrappers {
		for _, entry := range wrapper.visible() {
			if !mayBeSubmission(entry) {
				c.noteStray(entry)
			}
		}
	}
}

func (c *Class) noteStray(entry *node) {
	if entry.kind == escape {
		c.Notes = append(c.Notes, entry.name+" was refused: its path leads out of the download")
	} else {
		c.Notes = append(c.Notes, entry.name+" was not graded: it is not a folder, an archive or Go code")
	}
}

// readRepositories takes folders named <course>-<assignment>-<user>. Any part
// may hold hyphens, so the user is whatever follows the part that all share.
func readRepositories(entries []*node) (taken []*Submission, rest []*node) {
	byFirstWord := map[string][]*node{}
	var clones []*node
	for _, entry := range entries {
		if word, _, ok := strings.Cut(entry.name, "-"); ok && entry.kind == folder {
			if byFirstWord[word] = append(byFirstWord[word], entry); len(byFirstWord[word]) > len(clones) {
				clones = byFirstWord[word]
			}
		}
	}
	if len(clones) < 2 || 2*len(clones) < len(entries) {
		return nil, entries
	}
	var names []string
	for _, clone := range clones {
		names = append(names, clone.name)
	}
	prefix := sharedPrefix(names, "-")
	if strings.Count(prefix, "-") < 2 && !hasGit(clones[0]) {
		return nil, entries
	}
	for _, entry := range entries {
		user, ok := strings.CutPrefix(entry.name, prefix)
		if !ok || user == "" || entry.kind != folder {
			rest = append(rest, entry)
			continue
		}
		person := Person{ID: user, Name: user, Aliases: []string{entry.name}}
		taken = append(taken, &Submission{Label: entry.name, People: []Person{person}, items: []*node{entry}})
	}
	return taken, rest
}

func hasGit(n *node) bool {
	children, _ := n.list()
	return slices.ContainsFunc(children, func(child *node) bool { return child.name == ".git" })
}

// sharedPrefix returns the longest start of all the names that ends in separator.
func sharedPrefix(names []string, separator string) string {
	prefix := names[0]
	for _, name := range names {
		for !strings.HasPrefix(name, prefix) {
			prefix = prefix[:len(prefix)-1]
		}
	}
	return prefix[:strings.LastIndex(prefix, separator)+1]
}
