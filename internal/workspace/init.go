package workspace

import (
	"embed"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/source"
)

//go:embed template
var template embed.FS

func readTemplate(name string) []byte {
	data, _ := template.ReadFile("template/" + name) // a language may have no page
	return data
}

func readme(tag string) []byte { return lang.Page(tag, "README.md", readTemplate) }

func readmeTranslations() (tags []string) {
	entries, _ := template.ReadDir("template") // it is embedded
	for _, entry := range entries {
		if _, tag := lang.OriginalOf(entry.Name()); tag != "" {
			tags = append(tags, tag)
		}
	}
	return tags
}

// contents returns the files of a new workspace, by their path from its root.
func contents(c *course.Course, solved bool) map[string][]byte {
	files := map[string][]byte{"README.md": readme(c.Language), "go.mod": readTemplate("go.mod.txt"), "go.sum": readTemplate("go.sum.txt")}
	for _, l := range c.Lessons() {
		code := l.Starter()
		if solved && l.HasSolution() {
			code = markedSolution(l)
		}
		for _, f := range slices.Concat(l.Pages(), code, l.VisibleTests()) {
			files[l.Dir()+"/"+f.Name] = f.Data
		}
	}
	return files
}

// markedSolution returns a lesson's solution with the mark by which grade knows it.
func markedSolution(l *course.Lesson) []source.File {
	files, starter := l.Solution(), l.Starter()
	for i, f := range files {
		if !slices.ContainsFunc(starter, func(given source.File) bool { return source.SameText(f, given) }) {
			files[i] = course.MarkSolved(f)
		}
	}
	return files
}

// Init makes a workspace in dir, with the solutions in place of the starters
// if solved is set. It overwrites nothing, and if it fails it leaves nothing.
func Init(c *course.Course, dir string, solved bool) (err error) {
	if solved && slices.ContainsFunc(c.Lessons(), func(l *course.Lesson) bool { return !l.HasSolution() }) {
		return lang.Error("this edition of hanpan holds no solutions, so nothing was made. Leave out --solved")
	}
	files := contents(c, solved)
	record := manifest{Version: formatVersion, Edition: edition, Solved: solved, Language: c.Language, Files: map[string]string{}}
	for path, data := range files {
		record.Files[path] = digest(data)
	}
	files[stateDir+"/"+manifestFile] = encode(record)

	if exists(dir) && !isDir(dir) {
		return lang.Error("{dir} is a file, and was left as it is. Choose another name for the course's folder", dir)
	}
	tops := map[string]bool{}
	for path := range files {
		top, _, _ := strings.Cut(path, "/")
		tops[filepath.Join(dir, top)] = true
	}
	if exists(filepath.Join(dir, stateDir, manifestFile)) {
		return lang.Error("{dir} already holds a course, and nothing was changed. Go on with it there (hanpan list), or choose another folder", dir)
	}
	for _, top := range slices.Sorted(maps.Keys(tops)) {
		if exists(top) {
			return lang.Error("{top} already exists, and nothing was changed. Choose a new or empty folder: hanpan init course", top)
		}
	}

	var made []string
	defer func() {
		if err != nil {
			// Only files of ours, and folders that are then empty.
			for _, path := range slices.Backward(made) {
				_ = os.Remove(path)
			}
			err = lang.Error("cannot make the course: {err:w}. Choose a folder that you can write to, on a disk with room", err)
		}
	}()
	for _, path := range slices.Sorted(maps.Keys(files)) {
		if err := create(filepath.Join(dir, filepath.FromSlash(path)), files[path], &made); err != nil {
			return err
		}
	}
	return nil
}

// create writes a new file and its folders, and adds them to made.
func create(path string, data []byte, made *[]string) error {
	if err := createDir(filepath.Dir(path), made); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	*made = append(*made, path)
	_, err = f.Write(data)
	return errors.Join(err, f.Close())
}

func createDir(dir string, made *[]string) error {
	if isDir(dir) || dir == filepath.Dir(dir) {
		return nil
	}
	if err := createDir(filepath.Dir(dir), made); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	*made = append(*made, dir)
	return nil
}
