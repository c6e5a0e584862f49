package build

import (
	"go/token"
	"maps"
	"slices"

	"hanpan/internal/course"
	"hanpan/internal/syntax"
)

// Tasks tells how the tasks of a student's lesson rest on each other. It goes
// by names, so it can see a use that never happens.
type Tasks struct {
	unit *Built
	// owned are the declarations that each task asks for.
	owned map[int][]string
	// entries are the keys of what each task's checks call.
	entries          map[int][]string
	starter, student []syntax.Part
	// marked is false if the starter has no TODO marks, as in a design lesson.
	marked bool
}

// Tasks reads the unit's code. asked holds the probe functions that each task's checks called.
func (u *Built) Tasks(asked map[int][]string) *Tasks {
	t := &Tasks{unit: u, owned: map[int][]string{}, entries: map[int][]string{}}
	t.starter = syntax.Parts(syntax.Parse(u.Lesson.Starter()...)...)
	t.student = syntax.Parts(syntax.Parse(u.readable...)...)
	for _, part := range t.starter {
		for _, task := range part.Tasks() {
			t.owned[task], t.marked = append(t.owned[task], part.Names...), true
		}
	}
	probe := u.parseProbe()
	graph := syntax.GraphOf(syntax.Parts(probe...))
	lesson := importNames(probe, course.LessonsPath+u.Lesson.ID)
	for _, task := range u.Lesson.Tasks {
		n := task.Number
		for key := range graph.Reach(asked[n]...) {
			for _, use := range graph[key] {
				if lesson[use.Qualifier] || lesson["."] && use.Key == use.Name {
					t.entries[n] = append(t.entries[n], use.Name)
				} else if use.Key != use.Name {
					t.entries[n] = append(t.entries[n], use.Key)
				}
			}
		}
		for _, part := range t.student {
			switch name := part.Names[0]; {
			case asked[n] == nil && part.RunsAtStart():
				// Nothing was asked, so the package may have failed to start.
				t.entries[n] = append(t.entries[n], name)
			case !t.marked && part.Keyword() == token.FUNC && slices.Contains(t.entries[n], syntax.KeyOf(name)) && t.owners(name) == nil:
				// Without marks, a function belongs to the first task that calls it.
				t.owned[n] = append(t.owned[n], name)
			}
		}
	}
	return t
}

// importNames returns the names under which files import a package.
func importNames(files []*syntax.File, path string) map[string]bool {
	names := map[string]bool{}
	for _, f := range files {
		for _, spec := range f.Tree.Imports {
			if syntax.ImportPath(spec) == path {
				names[syntax.ImportName(spec)] = true
			}
		}
	}
	return names
}

func (t *Tasks) owners(name string) (tasks []int) {
	for task, names := range t.owned {
		if slices.Contains(names, name) {
			tasks = append(tasks, task)
		}
	}
	return tasks
}

func keysOf(names []string) []string {
	keys := make([]string, len(names))
	for i, name := range names {
		keys[i] = syntax.KeyOf(name)
	}
	return keys
}

// calledUnseen are the methods that a package calls on the values that it is given.
var calledUnseen = map[string][]string{"fmt": {".String", ".Error"}, "json": {".MarshalJSON", ".UnmarshalJSON", ".MarshalText", ".UnmarshalText"}}

// others returns the declarations of other tasks that code reaches from a task's own and from entries.
func (t *Tasks) others(code []syntax.Part, task int, entries []string) map[int][]string {
	graph, roots := syntax.GraphOf(code), slices.Concat(keysOf(t.owned[task]), entries)
	reached := graph.Reach(roots...)
	for pkg, methods := range calledUnseen {
		if reached[pkg] {
			roots = append(roots, methods...)
		}
	}
	reached = graph.Reach(roots...)
	others := map[int][]string{}
	for other, names := range t.owned {
		for _, name := range names {
			if reached[syntax.KeyOf(name)] && !slices.Contains(t.owned[task], name) {
				others[other] = append(others[other], name)
			}
		}
	}
	return others
}

// RestsOn returns, in order, those of the failed tasks whose declarations a task uses.
func (t *Tasks) RestsOn(task int, failed []int) []int {
	used := slices.Sorted(maps.Keys(t.others(t.student, task, t.entries[task])))
	return slices.DeleteFunc(used, func(other int) bool { return !slices.Contains(failed, other) })
}

// Started reports whether any of a task's declarations is there, and is not the starter's.
func (t *Tasks) Started(task int) bool {
	for _, part := range t.student {
		isOwn := slices.ContainsFunc(part.Names, func(name string) bool { return slices.Contains(t.owned[task], name) })
		if isOwn && !slices.ContainsFunc(t.starter, func(given syntax.Part) bool { return given.Names[0] == part.Names[0] && given.Code() == part.Code() }) {
			return true
		}
	}
	return t.HasCompileError(task)
}

// HasCompileError reports whether there is one in a task's own declarations.
func (t *Tasks) HasCompileError(task int) bool {
	return slices.ContainsFunc(t.owned[task], func(name string) bool { return t.unit.atFault[name] })
}

// Loan is a student's lesson with some of the solution in it, made to judge one task.
type Loan struct {
	Unit
	// Tasks are the failed ones that the task rests on, and Names what it uses of them.
	Tasks []int
	Names []string
}

// Loan returns the lesson with the solution's declarations for the other failed
// tasks. It is nil if the task uses none of those, or they cannot be had.
//
// Where the solution does not build the one task on the other, the student must
// have worked on the other, and not made it call back. Else two tasks with the
// same results could be passed by handing each to the other.
func (t *Tasks) Loan(task int, failed []int) *Loan {
	solution := syntax.Parts(syntax.Parse(t.unit.Lesson.Solution()...)...)
	// In a design lesson, the solution's functions fit only the solution's types.
	if !t.marked || len(solution) == 0 {
		return nil
	}
	loan := &Loan{Unit: t.unit.Unit}
	loan.PreferOwn = len(t.unit.Own) > 0
	used, intended := t.others(t.student, task, t.entries[task]), t.others(solution, task, t.entries[task])
	for _, other := range failed {
		if used[other] != nil && intended[other] == nil && (!t.Started(other) || t.others(t.student, other, nil)[task] != nil) {
			continue
		}
		for _, name := range t.owned[other] {
			if !slices.Contains(t.owned[task], name) {
				loan.Borrow = append(loan.Borrow, name)
			}
		}
		if used[other] != nil {
			loan.Tasks = append(loan.Tasks, other)
		}
		for _, name := range used[other] {
			if !slices.Contains(loan.Names, name) {
				loan.Names = append(loan.Names, name)
			}
		}
	}
	if loan.Tasks == nil {
		return nil
	}
	return loan
}
