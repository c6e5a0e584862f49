package main

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"

	"hanpan/internal/lang"
)

// area is what one catalogue file is for.
type area struct {
	messages []string
	// loose is English that is no message, in the order of the source.
	loose []located
}

type located struct{ text, place string }

// areas are by their names.
type areas map[string]*area

func (all areas) of(dir string) *area {
	name := areaOf(dir)
	if all[name] == nil {
		all[name] = &area{}
	}
	return all[name]
}

func (a *area) add(messages ...string) {
	for _, english := range messages {
		if !lang.Wordless(english) && !slices.Contains(a.messages, english) {
			a.messages = append(a.messages, english)
		}
	}
}

func (j *job) extract() (areas, error) {
	packages, err := j.packages()
	if err != nil {
		return nil, err
	}
	found := areas{}
	for _, p := range packages {
		r := sourceReader{job: j, typed: p, area: found.of(p.dir)}
		for _, file := range p.files {
			ast.Inspect(file, r.visit)
		}
	}
	return found, j.extractData(found)
}

// sourceReader finds a package's messages: its constants of type lang.Message.
type sourceReader struct {
	*job
	typed
	*area
}

func isMessage(t types.Type) bool { return t != nil && t.String() == "hanpan/internal/lang.Message" }

func (r sourceReader) place(n ast.Node) string {
	at := r.set.Position(n.Pos())
	return fmt.Sprintf("%s/%s:%d", r.dir, filepath.Base(at.Filename), at.Line)
}

func (r sourceReader) constant(x ast.Expr) (text string, ok bool) {
	if value := r.info.Types[x].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value), true
	}
	return "", false
}

func (r sourceReader) visit(n ast.Node) bool {
	x, isExpression := n.(ast.Expr)
	if !isExpression {
		return true
	}
	if text, ok := r.constant(x); ok {
		_, isName := x.(*ast.Ident)
		_, isImported := x.(*ast.SelectorExpr)
		if isMessage(r.info.Types[x].Type) {
			r.add(text)
		} else if !isName && !isImported && isProse(text) {
			r.loose = append(r.loose, located{text, r.place(x)})
		}
		return false
	}
	switch x := x.(type) {
	case *ast.BinaryExpr:
		if x.Op == token.ADD && isMessage(r.info.Types[x].Type) {
			r.problem("%s: a message is joined to another. Write one with holes", r.place(x))
		}
	case *ast.CallExpr:
		return r.visitCall(x)
	}
	return true
}

func (r sourceReader) visitCall(call *ast.CallExpr) bool {
	switch name := types.ExprString(call.Fun); {
	case name == "panic" || name == "regexp.MustCompile":
		for _, arg := range call.Args {
			if _, ok := arg.(*ast.CompositeLit); ok {
				ast.Inspect(arg, r.visit)
			}
		}
		return false
	case name == "string" && isMessage(r.info.Types[call.Args[0]].Type) && r.dir != "internal/lang":
		r.problem("%s: a message is converted to a string. Call its String", r.place(call))
	case name == "lang.Count":
		r.visitCount(call)
		return false
	}
	// Any function whose last parameters are a message and its values is checked.
	if f, ok := r.info.Types[call.Fun].Type.(*types.Signature); ok && f.Variadic() && !call.Ellipsis.IsValid() {
		last := f.Params().Len() - 1
		if last > 0 && isMessage(f.Params().At(last-1).Type()) && f.Params().At(last).Type().String() == "[]any" && len(call.Args) >= last {
			if text, ok := r.constant(call.Args[last-1]); ok {
				r.checkValues(call, holeNames(text), len(call.Args)-last)
			}
		}
	}
	return true
}

// visitCount leaves out the singular, as a catalogue knows both forms by the plural.
func (r sourceReader) visitCount(call *ast.CallExpr) {
	one, _ := r.constant(call.Args[1])
	if other, ok := r.constant(call.Args[2]); ok && !call.Ellipsis.IsValid() {
		holes := slices.DeleteFunc(holeNames(other), func(name string) bool { return name == lang.CountHole })
		r.checkValues(call, holes, len(call.Args)-3)
		if slices.ContainsFunc(holeNames(one), func(name string) bool { return name != lang.CountHole && !slices.Contains(holes, name) }) {
			r.problem("%s: the singular has a hole that the plural lacks", r.place(call))
		}
	}
	for _, arg := range slices.Delete(slices.Clone(call.Args), 1, 2) {
		ast.Inspect(arg, r.visit)
	}
}

func (r sourceReader) checkValues(call *ast.CallExpr, holes []string, values int) {
	if len(holes) != values {
		r.problem("%s: %d values are given for the holes %v", r.place(call), values, holes)
	}
}

// holeNames returns each name once, sorted.
func holeNames(text string) (names []string) {
	for _, hole := range lang.Holes(text) {
		names = append(names, hole.Name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
