package runner

import (
	"cmp"
	"go/ast"
	"slices"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/explain"
	"hanpan/checker/internal/wire"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// spinningAt returns the innermost loop that every look found under way, or
// failing that the line of the first look.
func spinningAt(u *build.Built, stacks [][]wire.Frame) (at explain.Place, isLoop bool) {
	var shared []explain.Place
	for _, stack := range stacks {
		places := placesOf(u, stack)
		if len(places) == 0 {
			continue
		}
		loops := loopsAround(places)
		if at.File == "" {
			at, shared = places[0], loops
		}
		shared = slices.DeleteFunc(shared, func(p explain.Place) bool {
			return !slices.ContainsFunc(loops, sameLine(p))
		})
	}
	if len(shared) > 0 {
		return shared[0], true
	}
	return at, false
}

// loopsAround returns the loops under way at places, the innermost first. A
// range loop ends by itself, so it is left out.
func loopsAround(places []explain.Place) []explain.Place {
	var all []explain.Place
	for _, place := range places[:min(len(places), 8)] {
		f := parseAt(place)
		start := len(all)
		for n := range ast.Preorder(f.Tree) {
			if _, ok := n.(*ast.ForStmt); ok && f.Holds(n, place.Line) {
				all = slices.Insert(all, start, explain.Place{File: place.File, Line: f.Line(n.Pos()), Source: place.Source, Owner: place.Owner})
			}
		}
	}
	return all
}

func parseAt(place explain.Place) *syntax.File {
	return syntax.Parse(source.File{Name: place.File, Data: place.Source})[0]
}

// emptyLoopIn finds the line of a loop that the compiler has reduced to a
// single jump, which a trace puts at line 1. It is the function's first loop
// with no step, or else its first loop.
func emptyLoopIn(place explain.Place, function string) int {
	f := parseAt(place)
	search := ast.Node(f.Tree)
	for _, d := range f.Tree.Decls {
		if d, ok := d.(*ast.FuncDecl); ok && d.Name.Name == function {
			search = d
		}
	}
	stepless, first := 0, 0
	for n := range ast.Preorder(search) {
		if loop, ok := n.(*ast.ForStmt); ok {
			if first = cmp.Or(first, f.Line(loop.Pos())); loop.Post == nil {
				stepless = cmp.Or(stepless, f.Line(loop.Pos()))
			}
		}
	}
	return cmp.Or(stepless, first, f.Line(search.Pos()))
}
