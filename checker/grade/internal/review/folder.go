package review

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/gofrs/flock"

	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/atomicfile"
	"hanpan/internal/userfile"
)

// Dir is the reviewers' folder within a run's. It holds nothing secret.
const Dir = "review"

// Folder is the reviewers' files, as they were when it was loaded. The zero value is no review.
type Folder struct {
	out    string
	header header
	// files are those that count, by their paths within Dir.
	files map[string]*file
	// unread holds what was known of the files that are there, but do not count.
	unread   map[string][]*Change
	problems []string
}

// memory is what each file has held. With it, an older copy or a namesake's that
// is put over a file loses nothing. A file that is deleted is forgotten.
type memory struct {
	Version int                  `json:"version"`
	Files   map[string][]*Change `json:"files"`
}

func memoryPath(out string) string { return filepath.Join(out, marks.RecordsDir, "reviews.json") }

// Load reads the reviewers' files in a run's folder, and changes nothing. A file
// counts if it is on the assignment of one of the results, or has counted here before.
func Load(out string, results *marks.Results, earlier ...*marks.Results) *Folder {
	f := &Folder{out: out, header: headerOf(results), files: map[string]*file{}, unread: map[string][]*Change{}}
	accepted := []header{f.header}
	for _, r := range earlier {
		if r != nil {
			accepted = append(accepted, headerOf(r))
		}
	}
	var known memory
	if data, _ := userfile.ReadBytes(memoryPath(out), 4*mostFileBytes); json.Unmarshal(data, &known) != nil || known.Version != Version {
		known.Files = nil
	}
	counted := map[string]bool{}
	for name, changes := range known.Files {
		known.Files[name] = slices.DeleteFunc(changes, func(c *Change) bool { return c == nil || c.check() != nil })
		for _, c := range known.Files[name] {
			counted[c.ID] = true
		}
	}
	for _, name := range fileNames(out) {
		content, err := readFile(f.path(name))
		if err == nil && !slices.ContainsFunc(accepted, content.sameAssignment) && !slices.ContainsFunc(content.changes, func(c *Change) bool { return counted[c.ID] }) {
			err = fmt.Errorf("it is the review of another assignment (%s). Move it out or, if it does belong here, make its first line %s",
				strings.TrimSpace(content.Title+" "+strings.Join(content.Lessons, ", ")), strings.TrimSpace(jsonLine(f.header)))
		}
		if err != nil {
			f.problem("%s/%s is left out: %v", Dir, name, err)
			f.unread[name] = known.Files[name]
			continue
		}
		content.changes = append(content.changes, content.lacking(known.Files[name])...)
		f.files[name] = content
	}
	f.findGaps()
	f.findMisplaced()
	return f
}

func (f *Folder) path(name string) string { return filepath.Join(f.out, Dir, filepath.FromSlash(name)) }

func (f *Folder) problem(format string, args ...any) {
	f.problems = append(f.problems, marks.Line(fmt.Sprintf(format, args...)))
}

// fileNames takes any name, as copying and mail change names, but not what systems and editors leave about.
func fileNames(out string) (names []string) {
	_ = fs.WalkDir(os.DirFS(filepath.Join(out, Dir)), ".", func(name string, entry fs.DirEntry, err error) error {
		if errors.Is(err, fs.ErrNotExist) || name == "." && err == nil {
			return nil
		}
		base := strings.ToLower(filepath.Base(name))
		litter := err == nil && (strings.HasPrefix(base, ".") || strings.HasSuffix(base, "~") || strings.HasSuffix(base, ":zone.identifier") ||
			slices.Contains([]string{"thumbs.db", "desktop.ini", "__macosx"}, base))
		switch {
		case litter && entry.IsDir():
			return fs.SkipDir
		case err != nil || !litter && !entry.IsDir():
			names = append(names, name) // reading it tells of any error
		}
		return nil
	})
	return names
}

// findGaps tells of damaged lines that no other copy has whole, and of changes that are named but absent.
func (f *Folder) findGaps() {
	changes := f.changes()
	present := map[string]bool{}
	for _, c := range changes {
		present[c.ID] = true
	}
	for _, name := range slices.Sorted(maps.Keys(f.files)) {
		lost := slices.DeleteFunc(slices.Clone(f.files[name].damaged), func(line damagedLine) bool {
			return strings.Contains(line.text, `"kind"`) && slices.ContainsFunc(changes, func(c *Change) bool { return strings.HasPrefix(jsonLine(c), line.text) })
		})
		if len(lost) > 0 {
			f.problem("%s/%s:%d is cut short or damaged, and is left out (such lines: %d). The rest counts. Copy the file again, or delete the line", Dir, name, lost[0].number, len(lost))
		}
	}
	told := map[string]bool{}
	for _, c := range changes {
		if !told[c.from] && slices.ContainsFunc(c.Replaces, func(id string) bool { return !present[id] }) {
			told[c.from] = true
			f.problem("%s/%s builds on changes that are in no file here. Copy in every reviewer's newest file", Dir, c.from)
		}
	}
}

// findMisplaced tells of reviewers' files that were copied beside their folder, and hold what it lacks.
func (f *Folder) findMisplaced() {
	names, _ := fs.Glob(os.DirFS(f.out), "*.txt") // the pattern is sound
	for _, name := range names {
		if content, err := readFile(filepath.Join(f.out, name)); err == nil && len((&file{changes: f.changes()}).lacking(content.changes)) > 0 {
			f.problem("%s is a reviewer's file, and does not count where it is. Move it into %s/", name, Dir)
		}
	}
}

// changes returns each distinct change once, however many copies hold it.
func (f *Folder) changes() (all []*Change) {
	byName := map[string][]*Change{}
	maps.Copy(byName, f.unread)
	for name, content := range f.files {
		byName[name] = content.changes
	}
	seen := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		for _, c := range byName[name] {
			if line := jsonLine(c); !seen[line] {
				seen[line], c.from = true, name
				all = append(all, c)
			}
		}
	}
	return all
}

// IsEmpty reports whether nobody has put a file in the folder.
func (f *Folder) IsEmpty() bool { return len(f.files)+len(f.unread) == 0 }

// Remember notes what each file holds. The caller holds the [Lock], as it did for Load.
func (f *Folder) Remember() error {
	known := memory{Version, maps.Clone(f.unread)}
	for name, content := range f.files {
		known.Files[name] = content.changes
	}
	data, _ := json.Marshal(known) // it holds only plain values
	old, err := userfile.ReadBytes(memoryPath(f.out), len(data))
	if bytes.Equal(old, data) || errors.Is(err, fs.ErrNotExist) && f.IsEmpty() {
		return nil
	}
	return atomicfile.Write(memoryPath(f.out), data)
}

// Save writes a reviewer's own file, with all that it has ever held and any new
// changes. The caller holds the [Lock], as it did for Load.
func (f *Folder) Save(name string, changes ...*Change) error {
	content := file{changes: f.unread[name]}
	if own := f.files[name]; own != nil {
		content = *own
	}
	if content.changes = slices.Concat(content.changes, changes); len(content.changes) == 0 {
		return nil
	}
	content.header = f.header
	data := content.bytes()
	if old, _ := userfile.ReadBytes(f.path(name), len(data)); bytes.Equal(old, data) {
		return nil
	}
	if _, foreign := f.unread[name]; foreign {
		if _, err := atomicfile.Keep(f.path(name), data); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(filepath.Join(f.out, Dir), 0o777); err != nil {
		return err
	}
	if err := atomicfile.Write(f.path(name), data); err != nil {
		return err
	}
	f.files[name] = &content
	delete(f.unread, name)
	_ = f.Remember() // the change is safe, and the next load notes it
	return nil
}

// Prepare makes the reviewers' folder, and finds out whether it can be written.
func Prepare(out string) error {
	dir := filepath.Join(out, Dir)
	if err := cmp.Or(os.MkdirAll(dir, 0o777), atomicfile.TryWriting(dir)); err != nil {
		return fmt.Errorf("no review can be saved in %s: %w; copy %s to a place of your own, or mend that", dir, userfile.Cause(err), out)
	}
	return nil
}

// FileName returns the name of a reviewer's own file. It differs between computers
// and folders, so that the files of two people of one name can lie side by side.
func FileName(out, reviewer string) string {
	host, _ := os.Hostname()
	dir, _ := filepath.Abs(out)
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		dir = resolved
	}
	words := strings.FieldsFunc(strings.ToLower(reviewer), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) })
	stem := cmp.Or(strings.Join(words, "-"), "reviewer")
	return fmt.Sprintf("%.40s-%.3x.txt", stem, sha256.Sum256(fmt.Appendf(nil, "%q %q %q", host, dir, reviewer)))
}

// Lock waits until no other program is saving a review in the run's folder.
func Lock(out string) (unlock func()) {
	lock := flock.New(filepath.Join(out, marks.RecordsDir, ".review-lock"))
	_ = lock.Lock() // a file system without locks is no reason to stop
	return func() { _ = lock.Unlock() }
}

// Signature changes whenever a file in the reviewers' folder does.
func Signature(out string) string {
	var b strings.Builder
	for _, name := range fileNames(out) {
		if info, err := os.Stat(filepath.Join(out, Dir, name)); err == nil {
			fmt.Fprintln(&b, name, info.Size(), info.ModTime().UnixNano())
		}
	}
	return b.String()
}
