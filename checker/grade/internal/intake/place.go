package intake

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/source"
)

// placement sorts a submission's files into lessons.
type placement struct {
	*catalog
	assigned []string
	// top is the submission's own folder, which notes leave out.
	top   string
	notes []marks.Note
	// unplaced is the first file that fitted no lesson.
	unplaced string
}

// version is the files of one lesson that were found in one folder.
type version struct {
	dir string
	// host is the lesson whose name the folder bears, or nil.
	host  *course.Lesson
	files []source.File
}

func (p *placement) note(m lang.Message, values ...any) {
	p.notes = append(p.notes, repair(m, values...))
}

func (p *placement) noteOn(id string, m lang.Message, values ...any) {
	p.notes = append(p.notes, repair(m, values...).On(id))
}

// within returns a folder's path from the submission's top, where it is empty.
func (p *placement) within(dir string) string {
	return strings.TrimPrefix(strings.TrimPrefix(dir+"/", p.top), "/")
}

func (p *placement) show(dir string) string {
	return cmp.Or(p.within(dir), lang.Text("the top folder"))
}

func (p *placement) counts(id string) bool {
	return len(p.assigned) == 0 || slices.Contains(p.assigned, id)
}

func (p *placement) isComplete(work Work) bool {
	return !slices.ContainsFunc(p.course.IDs(), func(id string) bool { return p.counts(id) && work[id] == nil })
}

func (p *placement) place(files []found) (Work, error) {
	byDir := map[string][]found{}
	for _, file := range files {
		byDir[file.dir] = append(byDir[file.dir], file)
	}
	versions := map[string][]version{}
	for _, dir := range slices.Sorted(maps.Keys(byDir)) {
		lesson := p.lessonOfFolder(path.Base(dir))
		// Its files could be taken for those of a lesson on the same game.
		if name := path.Base(dir); lesson == nil && path.Base(path.Dir(dir)) == "lessons" && p.course.CheckID(name) == nil {
			p.note("left out {folder}, a lesson that this run does not know; to grade it, name its folder among the lessons", name)
			continue
		}
		for id, files := range p.sortFolder(byDir[dir], lesson) {
			// One file too many is enough for the lesson to be refused.
			files = files[:min(len(files), source.MaxFiles+1)]
			versions[id] = append(versions[id], version{dir, lesson, files})
		}
	}
	work := Work{}
	for _, id := range slices.Sorted(maps.Keys(versions)) {
		before := len(p.notes)
		chosen, err := p.choose(id, versions[id])
		if err == nil {
			work[id] = chosen.files
			p.notePlace(id, chosen)
		}
		if !p.counts(id) {
			p.notes = p.notes[:before]
		} else if err != nil {
			return nil, err
		}
	}
	return work, nil
}

// sortFolder gives each file of one folder to a lesson.
func (p *placement) sortFolder(files []found, named *course.Lesson) Work {
	work := Work{}
	var unknown []source.File
	for _, file := range files {
		if named != nil {
			id := cmp.Or(p.lessonOfVisitor(file, named), named.ID)
			work[id] = append(work[id], file.File)
		} else if id := p.lessonOfLooseFile(file); id != "" {
			work[id] = append(work[id], file.File)
		} else {
			unknown = append(unknown, file.File)
		}
	}
	homes := slices.Collect(maps.Keys(work))
	if len(homes) == 0 {
		homes = p.assigned
	}
	for _, file := range unknown {
		if len(homes) == 1 {
			work[homes[0]] = append(work[homes[0]], file)
		} else {
			p.unplaced = cmp.Or(p.unplaced, file.Name)
			p.note("left out {file} in {folder}: nothing tells which lesson it belongs to", file.Name, p.show(files[0].dir))
		}
	}
	return work
}

// lessonOfLooseFile is lessonOfFile, but for a program where one project is assigned. Its files
// may have any names, so they are the project's unless they fit another lesson that counts and has that file.
func (p *placement) lessonOfLooseFile(file found) string {
	id := p.lessonOfFile(file)
	projects := slices.DeleteFunc(slices.Clone(p.assigned), func(id string) bool { return p.course.ByID(id).Kind != course.Project })
	switch {
	case len(projects) == 0 || source.PackageName(file.File) != "main":
		return id
	case id != "" && p.counts(id) && (slices.Contains(projects, id) || p.profiles()[id].hasFile(file.Name)):
		return id
	case len(projects) == 1:
		return projects[0]
	}
	return ""
}

// choose picks among the folders that hold one lesson.
func (p *placement) choose(id string, versions []version) (version, error) {
	if len(versions) == 1 {
		return versions[0], nil
	}
	lesson := p.profiles()[id]
	leaveOut := func(why lang.Message, unwanted func(version) bool) {
		if !slices.ContainsFunc(versions, func(v version) bool { return !unwanted(v) }) {
			return
		}
		versions = slices.DeleteFunc(versions, func(v version) bool {
			if unwanted(v) {
				p.noteOn(id, "left out the files in {folder}, as {reason}", p.show(v.dir), why)
			}
			return unwanted(v)
		})
	}
	leaveOut("they are the untouched starter", func(v version) bool {
		return !slices.ContainsFunc(v.files, func(f source.File) bool { return !lesson.isUntouched(f) })
	})
	leaveOut("they are not the lesson's own", func(v version) bool {
		return v.host == nil && !slices.ContainsFunc(v.files, func(f source.File) bool {
			return lesson.hasFile(f.Name) || source.PackageName(f) == course.PackageOf(id)
		})
	})
	leaveOut("that is another lesson's folder", func(v version) bool { return v.host != nil && v.host.ID != id })
	all := slices.Clone(versions)
	leaveOut("that is a copy inside the workspace, whose own lesson counts", func(v version) bool {
		return slices.ContainsFunc(all, func(own version) bool {
			workspace, isOwn := strings.CutSuffix("/"+own.dir, "/"+course.DirOf(id))
			return isOwn && v.dir != own.dir && strings.HasPrefix("/"+v.dir, workspace+"/")
		})
	})
	leaveOut("that folder is a backup", func(v version) bool { return p.isBackup(p.within(v.dir), id) })

	chosen := slices.MaxFunc(versions, func(a, b version) int { return cmp.Compare(len(a.files), len(b.files)) })
	for _, other := range versions {
		if other.dir == chosen.dir {
			continue
		}
		for _, file := range other.files {
			if !slices.ContainsFunc(chosen.files, func(f source.File) bool { return source.SameText(f, file) }) {
				return version{}, lang.Error("{first} and {second} hold different versions of {lesson}; remove one of them",
					p.show(chosen.dir), p.show(other.dir), id)
			}
		}
		p.noteOn(id, "left out the files in {folder}, as they repeat those in {other}", p.show(other.dir), p.show(chosen.dir))
	}
	return chosen, nil
}

// isBackup recognises old/08-decks, "08-decks copy" and 08-decks/first-try.
func (p *placement) isBackup(dir, id string) bool {
	parts := strings.Split(strings.TrimSuffix(dir, "/"), "/")
	for i, part := range parts {
		if lesson := p.lessonOfFolder(part); lesson != nil && lesson.ID == id {
			if stem, format := archiveStem(part); format == "" && (stem != id || i < len(parts)-1) {
				return true
			}
		}
		if isBackupName(part) {
			return true
		}
	}
	return false
}

func isBackupName(name string) bool {
	return slices.Contains([]string{"old", "backup", "backups", "bak", "백업"}, strings.ToLower(name))
}

func (p *placement) notePlace(id string, v version) {
	outer, inOwnFolder := strings.CutSuffix("/"+p.within(v.dir), "/"+id+"/")
	if !inOwnFolder {
		p.noteOn(id, "took its files from {folder}", p.show(v.dir))
		return
	}
	if outer = strings.TrimPrefix(strings.TrimSuffix(outer, "/lessons"), "/"); outer != "" {
		if note := repair("found the lessons inside {folder}", outer); !slices.Contains(p.notes, note) {
			p.notes = append(p.notes, note)
		}
	}
}
