package trace

import "slices"

// Each of these takes the index of a step, and those that move return another.

// Stack returns the step, and those that its callers are at.
func (t *Trace) Stack(at int) (stack []Step) {
	for ; at >= 0; at = t.Steps[at].Caller {
		stack = append(stack, t.Steps[at])
	}
	return stack
}

// IsConcurrent reports whether several goroutines take steps.
func (t *Trace) IsConcurrent() bool {
	return slices.ContainsFunc(t.Steps, func(s Step) bool { return s.Goroutine > 1 })
}

// Over goes to the next step of the same call, or out of the call if it has none.
func (t *Trace) Over(at int) int {
	return t.next(at, func(Step) bool { return true })
}

// BackOver is Over, backwards.
func (t *Trace) BackOver(at int) int {
	for i := at - 1; i >= 0; i-- {
		if t.Steps[i].Call == t.Steps[at].Call {
			return i
		}
	}
	return max(t.Steps[at].Caller, 0)
}

// Out goes to the first step after the innermost loop, or after the call if no loop is under way.
func (t *Trace) Out(at int) int {
	loops := t.Steps[at].Loops
	return t.next(at, func(s Step) bool { return len(loops) > 0 && !slices.Contains(s.Loops, loops[len(loops)-1]) })
}

// next returns the first later step of the call that is accepted, or else the one after the call's last.
func (t *Trace) next(at int, accept func(Step) bool) int {
	from, last := t.Steps[at], at
	for i := at + 1; i < len(t.Steps); i++ {
		if t.Steps[i].Call == from.Call {
			if last = i; accept(t.Steps[i]) {
				return i
			}
		}
	}
	// What the last step calls belongs to it.
	for i := last + 1; i < len(t.Steps); i++ {
		if t.Steps[i].Goroutine == from.Goroutine && !slices.ContainsFunc(t.Stack(i), func(s Step) bool { return s.Call == from.Call }) {
			return i
		}
	}
	if t.Cut || from.Goroutine == 1 {
		return len(t.Steps) - 1
	}
	return min(last+1, len(t.Steps)-1)
}
