package intake

import (
	"go/token"
	"path"
	"slices"
	"strings"
	"sync"

	"hanpan/internal/course"
	"hanpan/internal/source"
)

// folderWords splits a folder's name, less any marks of a copy, as in "08_Decks (1).zip".
func folderWords(name string) []string {
	stem, _ := archiveStem(name)
	stem = strings.TrimSuffix(source.Original(stem+".go"), ".go")
	return strings.FieldsFunc(stem, func(r rune) bool { return strings.ContainsRune("-_. ", r) })
}

// lessonOfFolder returns the lesson whose number and name a folder bears, or nil.
func (k *catalog) lessonOfFolder(name string) *course.Lesson {
	if lesson := k.course.ByID(name); lesson != nil || name == "" || name[0] < '0' || name[0] > '9' {
		return lesson
	}
	if words := folderWords(name); len(words) > 1 {
		for _, id := range k.course.IDs() {
			if course.ShortOf(words[0]) == course.ShortOf(id) && strings.Join(words[1:], "-") == course.PackageOf(id) {
				return k.course.ByID(id)
			}
		}
	}
	return nil
}

// profile is what gives a lesson's files away.
type profile struct {
	lesson   *course.Lesson
	starter  []source.File
	exported []string
}

// catalog recognises a course's lessons in folders and files.
type catalog struct {
	course   *course.Course
	profiles func() map[string]profile
}

func newCatalog(c *course.Course) *catalog {
	return &catalog{c, sync.OnceValue(func() map[string]profile { return profilesOf(c) })}
}

func profilesOf(c *course.Course) map[string]profile {
	all := map[string]profile{}
	for _, lesson := range c.Lessons() {
		p := profile{lesson: lesson, starter: lesson.Starter()}
		for _, file := range slices.Concat(p.starter, lesson.Solution()) {
			p.exported = append(p.exported, exportedBy(file)...)
		}
		p.exported = slices.Compact(slices.Sorted(slices.Values(p.exported)))
		all[lesson.ID] = p
	}
	return all
}

func exportedBy(file source.File) []string {
	return slices.DeleteFunc(source.Declares(file), func(name string) bool { return !token.IsExported(name) })
}

func (p profile) hasFile(name string) bool {
	name = source.Original(name)
	return slices.ContainsFunc(p.starter, func(f source.File) bool { return f.Name == name })
}

// isUntouched reports whether the file is one of the starter's, but for spacing.
func (p profile) isUntouched(file source.File) bool {
	return slices.ContainsFunc(p.starter, func(f source.File) bool { return source.SameText(f, file) })
}

// lessonOfFile weighs a loose file's name, package, declarations and folder.
// It returns "" unless one lesson clearly fits best.
func (k *catalog) lessonOfFile(file found) string {
	pkg, exported := source.PackageName(file.File), exportedBy(file.File)
	name, dir := source.Original(file.Name), folderWords(path.Base(file.dir))
	unnumbered := strings.TrimLeft(strings.TrimSuffix(name, ".go"), "0123456789-_ .")
	best, bestScore, runnerUp := "", 0.0, 0.0
	for id, p := range k.profiles() {
		score := 0.0
		if p.hasFile(name) && name != "main.go" || unnumbered == course.PackageOf(id) {
			score += 2
		}
		if pkg == course.PackageOf(id) {
			score += 2
		}
		if slices.Contains(dir, course.PackageOf(id)) {
			score++
		}
		known := 0
		for _, declared := range exported {
			if slices.Contains(p.exported, declared) {
				known++
			}
		}
		// A project's names are the student's own, and a bridge's recur in the lessons after it.
		if known > 0 && (score > 0 || !course.IsLettered(id)) {
			score += 2*float64(known)/float64(len(exported)) + float64(known)/float64(len(p.exported))
		}
		if score > bestScore {
			best, bestScore, runnerUp = id, score, bestScore
		} else {
			runnerUp = max(runnerUp, score)
		}
	}
	if bestScore < 1 || bestScore-runnerUp < 0.25 {
		return ""
	}
	return best
}

// isSavedAsText recognises pairs.txt, which has the name and the code of a lesson's pairs.go.
func (k *catalog) isSavedAsText(n *node) bool {
	stem, isText := strings.CutSuffix(strings.ToLower(n.name), ".txt")
	if !isText || n.isCode() {
		return false
	}
	for _, p := range k.profiles() {
		if p.hasFile(stem + ".go") {
			data, _ := n.Read(source.MaxFileSize) // what cannot be read is not known for code
			return source.PackageName(source.File{Name: stem + ".go", Data: data}) != ""
		}
	}
	return false
}

// lessonOfVisitor returns the lesson of a file that lies in the folder of
// another, as when all the homework is zipped under one lesson's name, or "".
func (k *catalog) lessonOfVisitor(file found, host *course.Lesson) string {
	// In a workspace, the folder decides, as it does for hanpan check.
	inWorkspace := path.Base(path.Dir(file.dir)) == "lessons"
	if inWorkspace || k.profiles()[host.ID].hasFile(file.Name) {
		return ""
	}
	pkg := source.PackageName(file.File)
	if host.Kind == course.Project && pkg == "main" {
		return ""
	}
	id := k.lessonOfFile(file)
	if id != "" && (pkg == course.PackageOf(id) || pkg == "main" && k.profiles()[id].hasFile(file.Name)) {
		return id
	}
	return ""
}
