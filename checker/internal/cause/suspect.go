// Package cause finds the line of a student's code that makes a task fail. Rules
// suspect places in the source, each with an edit that would mend it. All the
// edits are built into one program, and the failing check says which of them does.
package cause

import (
	"go/ast"
	"slices"

	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/runner"
	"hanpan/internal/lang"
	"hanpan/internal/syntax"
)

// strength is what it takes for a suspect to be named.
type strength int

const (
	// sure is a fault in any program. It is named if the failing call ran it.
	sure strength = iota
	// likely is a beginner's habit. It is named if its edit mends the failing check and breaks no other.
	likely
	// guess is any small change. It is named if the whole task then passes.
	guess
	// witnessed is a fault only for some inputs. It is named if its edit sees the failing call meet one.
	witnessed
)

// suspect is a place that may be at fault.
type suspect struct {
	id string
	// text may have a hole, for the value that mended it.
	text     lang.Message
	strength strength
	file     *syntax.File
	line     int
	// statement must have run.
	statement ast.Stmt
	edits     []syntax.Edit
	// values, if set, are what the edit is tried with.
	values func(failed *runner.Trial) []value
	// when, if set, must agree.
	when func(failed *runner.Trial) bool

	in *function
	// rank orders the suspects of one strength.
	rank int
	// number is its edit's in the program, or 0 if that has none.
	number int
}

// value is one for an edit to try, with the way to write it.
type value struct {
	hooks.Value
	shown string
}

// hole stands for the value in a suspect's text and edits.
const hole = "\x00"

// rule looks at one node of a function.
type rule func(f *function, n ast.Node)

// on makes a rule for one kind of node.
func on[N ast.Node](look func(*function, N)) rule {
	return func(f *function, n ast.Node) {
		if n, ok := n.(N); ok {
			look(f, n)
		}
	}
}

// habits are what beginners do.
var habits = []rule{
	on(droppedResult), on(changedCopy), on(shadowed), on(overwritten), on(swapWithoutSpare), on(indexForValue),
	on(returnInLoop), on(emptyCase), on(breakInSwitch), on(waitInLoop),
	on(wholeDivision), on(lateConversion), on(andWithOr), on(bitEqualsOne),
	on(methodNotCalled), on(printed), on(numberAsText), on(codeInQuotes),
	on(ignoredError), on(uncheckedCall), on(errorNotWrapped), on(errorCompared), on(isReversed), on(typedNil),
	on(sharedSlice), on(sharedArgument), on(sharedField), on(madeFull), on(indexIntoEmpty), on(mapOrder),
	on(otherSource), on(addInGoroutine), on(noDone), on(ownMutex), on(lockHeld), on(race),
}

// guesses stand in the order in which they are believed.
var guesses = []rule{
	on(boundary), on(operator), on(assignment), on(negation), on(brackets),
	on(wrongText), on(wrongVariable), on(wrongSelector), on(wrongBuiltin), on(swappedOrder),
	on(extraOperand), on(termAcrossBracket), on(wrongNumber), on(offByOne), on(extraStatement), on(extraCall),
	on(wrongBranch), on(wrongLoop), on(statementOrder), on(wrongBlock), on(caseOrder),
	on(missingExit), on(missingReset), on(missingCall), on(otherExpression), on(missingCondition), on(missingTerm),
}

// suspectsIn returns what the habits find in functions, and then what the guesses do in those that are guessed at.
func suspectsIn(functions []*function) (all []*suspect) {
	for _, f := range functions {
		rules := habits
		if f.guessed {
			rules = slices.Concat(habits, guesses)
		}
		for rank, look := range rules {
			for _, n := range f.nodes {
				look(f, n)
			}
			for _, s := range f.found {
				s.rank = rank
			}
			all, f.found = append(all, f.found...), nil
		}
	}
	slices.SortStableFunc(all, func(a, b *suspect) int { return a.rank - b.rank })
	return all
}

// suspect records a fault at a node.
func (f *function) suspect(level strength, id string, at ast.Node, text lang.Message, edits ...syntax.Edit) *suspect {
	s := &suspect{id: id, text: text, strength: level, file: f.file, line: f.file.Line(at.Pos()), statement: f.statement(at), edits: edits, in: f}
	if s.statement != nil {
		f.found = append(f.found, s)
	}
	return s
}

// replace guesses that other code belongs in n's place. why is a sentence.
func (f *function) replace(id string, n ast.Node, with string, why lang.Message) *suspect {
	return f.change(id, n, why, syntax.Replace(n, with))
}

// change is replace for edits within n.
func (f *function) change(id string, n ast.Node, why lang.Message, edits ...syntax.Edit) *suspect {
	shown := f.phrase(n)
	after := apply(f.file, shown.Pos(), shown.End(), edits)
	return f.suspect(guess, id, n, lang.With("{why} With {mended} in place of {code}, the task passes.", why, quote(after), f.quote(shown)), edits...)
}
