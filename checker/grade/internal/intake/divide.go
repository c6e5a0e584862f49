package intake

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/platform"
)

// divide splits the download into submissions.
func (c *Class) divide(root *node) error {
	if c.options.One {
		c.addWhole(root)
		return nil
	}
	if _, err := root.list(); err != nil {
		return err
	}
	levels := c.wrappers(root)
	for i, level := range levels {
		if found, err := c.split(level.visible(), false); found || err != nil {
			c.noteBeside(levels[:i])
			return err
		}
	}
	if c.isWorkspace(root) {
		c.addWhole(root)
		c.Notes = append(c.Notes, root.name+" holds lessons rather than students, so it was graded as one submission")
		return nil
	}
	for i, level := range levels {
		if found, err := c.addSections(level.visible()); found || err != nil {
			c.noteBeside(levels[:i])
			return err
		}
	}
	depth := c.classDepth(levels)
	entries := levels[depth].visible()
	found, err := c.split(slices.DeleteFunc(slices.Clone(entries), c.holdsLessons), true)
	if found {
		entries = slices.DeleteFunc(entries, func(n *node) bool { return !c.holdsLessons(n) })
	}
	c.addPlain(entries)
	c.noteBeside(levels[:depth])
	return err
}

// split takes the entries as the download of the first platform that knows them.
func (c *Class) split(entries []*node, looseNames bool) (found bool, err error) {
	download := c.download(entries, c.options.Zone)
	for _, p := range platform.All {
		if p.Split == nil || p.LooseNames != looseNames {
			continue
		}
		taken, rest, err := p.Split(download)
		if err != nil {
			return false, err
		}
		for _, s := range taken {
			c.Submissions = append(c.Submissions, &Submission{Submission: *s})
		}
		if len(taken) > 0 && !p.LooseNames && !c.Platform.LooseNames && c.Platform != platform.Plain && c.Platform != p {
			return false, fmt.Errorf("this download is from %s, and another from %s; grade each platform's by itself", p.Name, c.Platform.Name)
		}
		if len(taken) > 0 {
			if !p.LooseNames || c.Platform == platform.Plain {
				c.Platform = p
			}
			c.addPlain(nodes(rest))
			return true, nil
		}
	}
	return false, nil
}

// studentsIn returns how many students' work the entries hold, by a platform's names for it.
func (k *catalog) studentsIn(entries []*node) int {
	download := k.download(entries, time.UTC)
	for _, p := range platform.All {
		if p.Split == nil || p.LooseNames {
			continue
		}
		taken, _, _ := p.Split(download) // what cannot be read names nobody
		if len(taken) > 0 && (p.MayBeOneStudent == nil || !p.MayBeOneStudent(taken)) {
			return len(taken)
		}
	}
	return 0
}

func (k *catalog) download(entries []*node, zone *time.Location) platform.Download {
	d := platform.Download{Zone: zone, Bundle: func(entry platform.Entry) string {
		if !entry.IsFolder() && !entry.(*node).isArchive() || k.lessonOfFolder(entry.Name()) != nil {
			return ""
		}
		return strings.Join(folderWords(entry.Name()), " ")
	}}
	for _, entry := range entries {
		d.Entries = append(d.Entries, entry)
	}
	return d
}

// nodes returns the entries that a platform was given.
func nodes(entries []platform.Entry) (all []*node) {
	for _, entry := range entries {
		all = append(all, entry.(*node))
	}
	return all
}

func plainSubmission(id string, n *node) *Submission {
	return &Submission{Submission: platform.Submission{Label: n.name, People: []platform.Person{{ID: id, Name: id}}, Entries: []platform.Entry{n}}}
}

// wrappers returns root, and each folder below it that is the only way down.
func (k *catalog) wrappers(root *node) []*node {
	levels := []*node{root}
	for {
		inner := slices.DeleteFunc(levels[len(levels)-1].visible(), func(n *node) bool { return !mayBeSubmission(n) })
		if len(inner) != 1 || inner[0].kind != folder || k.isWorkspace(levels[len(levels)-1]) {
			return levels
		}
		levels = append(levels, inner[0])
	}
}

// classDepth tells a wrapped class from a class of one, whose own folder has wrappers.
func (k *catalog) classDepth(levels []*node) int {
	last := levels[len(levels)-1]
	entries := last.visible()
	withCode := slices.DeleteFunc(slices.Clone(entries), func(n *node) bool { return n.isCode() || !holdsCode(n) })
	if len(withCode) > 1 && !k.isWorkspace(last) {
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

// isWorkspace tells one student's lessons from a class beside which lies a lesson, such as the model answer.
func (k *catalog) isWorkspace(n *node) bool {
	entries := n.visible()
	if !slices.ContainsFunc(entries, k.holdsLessons) {
		return false
	}
	students := slices.DeleteFunc(entries, func(child *node) bool {
		return k.holdsLessons(child) || child.isCode() || isBackupName(child.name) || !holdsCode(child)
	})
	return len(students) < 2 || n.Has(".hanpan") || n.Has("go.mod") && n.Has("lessons")
}

// holdsLessons reports whether a node is named as the folder of a lesson, or of them all.
func (k *catalog) holdsLessons(n *node) bool {
	return n.kind == folder && (n.name == "lessons" || k.lessonOfFolder(n.name) != nil)
}

func (c *Class) addWhole(root *node) {
	name, _ := archiveStem(root.name)
	c.Submissions = append(c.Submissions, plainSubmission(name, root))
}

// addPlain takes each folder, archive or Go file as the work of the student that it names.
func (c *Class) addPlain(entries []*node) {
	byID := map[string]*Submission{}
	for _, entry := range entries {
		if !mayBeSubmission(entry) {
			c.noteStray(entry)
			continue
		}
		if c.holdsLessons(entry) {
			c.Notes = append(c.Notes, entry.name+" was not graded: it is named as a lesson's folder, not as a student's")
			continue
		}
		id := entry.name
		if entry.isCode() {
			id = strings.TrimSuffix(id, ".go")
		} else if entry.kind != folder {
			id, _ = archiveStem(id)
		}
		if s := byID[id]; s != nil {
			s.Entries = append(s.Entries, entry)
			s.Notes = append(s.Notes, marks.NewNote(marks.NoteIdentity, "{first} and {second} have one name, so they were read as one submission", s.Label, entry.name))
			continue
		}
		byID[id] = plainSubmission(id, entry)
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
