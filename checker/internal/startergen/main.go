// Startergen copies the given code of the solutions into the starters. It is run from the folder lessons.
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"hanpan/internal/course"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

func main() {
	log.SetFlags(0)
	if err := generate(".", "../solutions"); err != nil {
		log.Fatal(err)
	}
}

func generate(lessons, solutions string) error {
	for _, l := range course.New(os.DirFS(lessons), os.DirFS(solutions)).Lessons() {
		changes, err := changesOf(l)
		if err != nil {
			return err
		}
		for _, f := range changes {
			path := filepath.Join(lessons, l.ID, f.Name)
			if f.Data == nil {
				err = os.Remove(path)
			} else {
				err = os.WriteFile(path, f.Data, 0o644)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// changesOf returns the starter's stale files as they should be. One without data is to be removed.
func changesOf(l *course.Lesson) ([]source.File, error) {
	starter, solution := syntax.Parse(l.Starter()...), syntax.Parse(l.Solution()...)
	for _, f := range solution {
		if f.Err != nil {
			return nil, fmt.Errorf("solutions/%s/%w", l.ID, f.Err)
		}
	}
	var changes []source.File
	for _, f := range solution {
		if have := named(starter, f.Name); isGiven(f) && (have == nil || !bytes.Equal(have.Data, f.Data)) {
			if have != nil && bytes.Contains(have.Data, []byte(course.TodoMark)) {
				return nil, fmt.Errorf("solutions/%s/%s is given whole, and would overwrite the tasks in the starter's file of that name; move one of them", l.ID, f.Name)
			}
			changes = append(changes, f.File)
		}
	}
	for _, f := range starter {
		switch original := named(solution, f.Name); {
		case original != nil && isGiven(original):
		case original == nil && isGiven(f):
			changes = append(changes, source.File{Name: f.Name})
		default:
			data, err := withGivenDecls(f, syntax.Decls(solution...))
			if err != nil {
				return nil, fmt.Errorf("%s/%w", l.Dir(), err)
			}
			if !bytes.Equal(data, f.Data) {
				changes = append(changes, source.File{Name: f.Name, Data: data})
			}
		}
	}
	return changes, nil
}

// withGivenDecls returns a starter's file with the solution's text, and comment, for each declaration that has no TODO.
func withGivenDecls(f *syntax.File, solution []syntax.Decl) ([]byte, error) {
	if f.Err != nil {
		return nil, f.Err
	}
	data := slices.Clone(f.Data)
	for _, d := range slices.Backward(syntax.Decls(f)) {
		if d.HasTodo() || d.Names[0] == "_" {
			continue
		}
		i := slices.IndexFunc(solution, func(s syntax.Decl) bool {
			return slices.ContainsFunc(s.Names, func(name string) bool { return name != "_" && slices.Contains(d.Names, name) })
		})
		if i < 0 {
			return nil, fmt.Errorf("%s:%d: %s has no TODO, and the solution lacks it; rename or delete it here too", f.Name, f.Line(d.Node.Pos()), d.Names[0])
		}
		from, to := span(solution[i])
		given := solution[i].File.Data[from:to]
		from, to = span(d)
		data = slices.Replace(data, from, to, given...)
	}
	return data, nil
}

func span(d syntax.Decl) (from, to int) {
	return d.File.Offset(d.Start()), d.File.Offset(d.Node.End())
}

func isGiven(f *syntax.File) bool { return bytes.HasPrefix(f.Data, []byte(course.GivenMark)) }

func named(files []*syntax.File, name string) *syntax.File {
	if i := slices.IndexFunc(files, func(f *syntax.File) bool { return f.Name == name }); i >= 0 {
		return files[i]
	}
	return nil
}
