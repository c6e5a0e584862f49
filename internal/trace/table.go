package trace

import "slices"

// Table is one run of a loop.
type Table struct {
	Loop Loop
	// Columns are the loop's own variables, and those that it changes.
	Columns []string
	Turns   []Turn
}

// Turn is a row: the loop's own variables as it began, and the others as it ended.
type Turn struct {
	// Step is the one that starts it.
	Step   int
	Values []string
}

// LoopNear returns a step in a loop: at itself, or else the nearest, in its own call if that has one. It is -1 if no loop has had a turn.
func (t *Trace) LoopNear(at int) int {
	for _, inCall := range []bool{true, false} {
		for distance := range len(t.Steps) {
			for _, i := range []int{at + distance, at - distance} {
				if i >= 0 && i < len(t.Steps) && len(t.Steps[i].Loops) > 0 && (!inCall || t.Steps[i].Call == t.Steps[at].Call) {
					return i
				}
			}
		}
	}
	return -1
}

// Table returns the innermost loop that is under way at a step, which must be in one.
func (t *Trace) Table(at int) Table {
	loops := t.Steps[at].Loops
	table := Table{Loop: loops[len(loops)-1]}
	inLoop := func(i int) bool { return slices.Contains(t.Steps[i].Loops, table.Loop) }
	var own []int
	for i, s := range t.Steps {
		if s.Call == t.Steps[at].Call {
			own = append(own, i)
		}
	}
	from := slices.Index(own, at)
	for from > 0 && inLoop(own[from-1]) {
		from--
	}
	starts := func(i int) bool { return t.Steps[i].Event == Turns && len(t.Steps[i].Loops) == len(loops) }
	var rows []map[string]string
	for first := from; first < len(own) && inLoop(own[first]); {
		end := first + 1
		for end < len(own) && inLoop(own[end]) && !starts(own[end]) {
			end++
		}
		// The test that ends a loop starts no turn.
		if end > first+1 || end < len(own) && inLoop(own[end]) {
			rows = append(rows, t.row(&table, own[first:end], own[end:]))
			table.Turns = append(table.Turns, Turn{Step: own[first]})
		}
		first = end
	}
	for i, row := range rows {
		for _, name := range table.Columns {
			table.Turns[i].Values = append(table.Turns[i].Values, row[name])
		}
	}
	return table
}

// row returns the variables of one turn, and adds to the table's columns.
func (t *Trace) row(table *Table, steps, after []int) map[string]string {
	values, start := map[string]string{}, t.Steps[steps[0]]
	note := func(v Var, isColumn bool) {
		if values[v.Name] = v.Value; isColumn && !slices.Contains(table.Columns, v.Name) {
			table.Columns = append(table.Columns, v.Name)
		}
	}
	for _, v := range start.Vars {
		note(v, v.OfLoop)
	}
	isOwn := func(name string) bool {
		return slices.ContainsFunc(start.Vars, func(v Var) bool { return v.OfLoop && v.Name == name })
	}
	for _, i := range steps[1:] {
		for _, v := range t.Steps[i].Vars {
			if !isOwn(v.Name) && len(t.Steps[i].Loops) == len(start.Loops) {
				note(v, v.Changed)
			}
		}
	}
	// What the last statement did shows only in the step after it.
	for _, i := range after[:min(len(after), 1)] {
		for _, v := range t.Steps[i].Vars {
			if before, wasThere := start.Value(v.Name); wasThere && !isOwn(v.Name) {
				note(v, v.Value != before)
			}
		}
	}
	return values
}
