package term

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/platform"
	"hanpan/checker/grade/internal/review"
)

// folder is what one run of grade or merge wrote.
type folder struct {
	*marks.Results
	path string
	// name tells it from the term's other folders.
	name    string
	from    *platform.Platform
	records []*record
}

func readFolders(paths []string, out string) (folders []*folder, err error) {
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case err != nil:
			return nil, fmt.Errorf("there is no folder %s; give the --out folder of each assignment that you have graded", path)
		case !info.IsDir() && filepath.Base(path) != marks.File:
			return nil, fmt.Errorf("%s is a file; give the --out folder of each assignment that you have graded", path)
		case !info.IsDir():
			path = filepath.Dir(path)
		case isSame(path, out) && !exists(filepath.Join(path, marks.File)):
			continue // a pattern such as marks/* takes it in from the second run on
		}
		if i := slices.IndexFunc(folders, func(f *folder) bool { return isSame(f.path, path) }); i >= 0 {
			return nil, fmt.Errorf("%s and %s are the same folder, which would count twice; give it once", folders[i].path, path)
		}
		results, err := marks.Read(path)
		if err != nil {
			return nil, err
		}
		if shard := results.Shard; shard != nil {
			return nil, fmt.Errorf("%s holds only shard %d/%d of a class; join all the shards with hanpan merge, and give the folder that it writes", path, shard.Index, shard.Count)
		}
		if lagsBehindReview(path, results) {
			return nil, fmt.Errorf("the marks in %s do not yet follow from its reviewers' files. First run: hanpan review %[1]s --update", path)
		}
		folders = append(folders, &folder{Results: results, path: path, from: platform.Named(results.Platform)})
	}
	if len(folders) == 0 {
		return nil, errors.New("give the --out folder of each assignment that you have graded")
	}
	nameFolders(folders)
	return folders, nil
}

// lagsBehindReview reports whether a reviewer's file that would change a mark came after the results were written.
func lagsBehindReview(path string, results *marks.Results) bool {
	files := review.Load(path, results)
	if files.IsEmpty() {
		return false
	}
	reviewed := *results
	reviewed.Students = slices.Clone(results.Students)
	review.NewClass(&reviewed).Apply(files)
	return !slices.EqualFunc(results.Students, reviewed.Students, func(a, b marks.Student) bool {
		return markText(a) == markText(b) && hasConflict(a) == hasConflict(b)
	})
}

func hasConflict(s marks.Student) bool {
	return slices.ContainsFunc(s.Notes, func(n marks.Note) bool { return n.Kind == marks.NoteReviewConflict })
}

func isSame(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// nameFolders gives each the shortest end of its path that no other has. What
// all of them end in is left off, so week1/marks and week2/marks are week1 and week2.
func nameFolders(folders []*folder) {
	parts := make([][]string, len(folders))
	for i, f := range folders {
		full, _ := filepath.Abs(f.path) // it has just been read
		parts[i] = strings.Split(norm.NFC.String(filepath.ToSlash(full)), "/")
	}
	end := func(path []string, n int) string { return strings.Join(path[max(0, len(path)-n):], "/") }
	for len(parts) > 1 && !slices.ContainsFunc(parts, func(p []string) bool { return len(p) < 3 || end(p, 1) != end(parts[0], 1) }) {
		for i, p := range parts {
			parts[i] = p[:len(p)-1]
		}
	}
	for i, f := range folders {
		others := slices.Delete(slices.Clone(parts), i, i+1)
		for n := 1; n <= len(parts[i]); n++ {
			f.name = end(parts[i], n)
			if !slices.Contains(fixedColumns, f.name) && !slices.ContainsFunc(others, func(p []string) bool { return strings.EqualFold(end(p, n), f.name) }) {
				break
			}
		}
	}
}

// hasLessonsOf reports whether two folders were graded on the same lessons.
func (f *folder) hasLessonsOf(other *folder) bool {
	return slices.EqualFunc(f.Lessons, other.Lessons, func(a, b marks.Assigned) bool { return a.ID == b.ID })
}

// hasOtherStudentsThan reports whether few of those with work in the smaller of two folders
// have work in both. Here a name is enough, as it only keeps the folders apart.
func (f *folder) hasOtherStudentsThan(other *folder) bool {
	working := func(f *folder) []*record {
		return slices.DeleteFunc(slices.Clone(f.records), func(r *record) bool { return !r.hasWork() })
	}
	ours, theirs := working(f), working(other)
	smaller := min(len(ours), len(theirs))
	names := map[string]bool{}
	for _, r := range theirs {
		for _, key := range byName(r) {
			names[key] = true
		}
	}
	shared := slices.DeleteFunc(ours, func(r *record) bool {
		return !r.person.hasWorkIn(other) && !slices.ContainsFunc(byName(r), func(key string) bool { return names[key] })
	})
	return 2*len(shared) < smaller
}
