package cause

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"hanpan/internal/lang"
	"hanpan/internal/syntax"
)

// These rules are about goroutines, and about what a function is handed to work with.

const waitGroup = "(*sync.WaitGroup)."

// otherSource finds random numbers or a context from elsewhere than the caller.
func otherSource(f *function, call *ast.CallExpr) {
	callee := f.callee(call)
	path, name, _ := strings.Cut(callee, ".")
	if own := f.termOf(call.Pos(), "*math/rand/v2.Rand"); own != "" && strings.HasPrefix(path, "math/rand") && !strings.HasPrefix(name, "New") {
		f.suspect(sure, "other-random-source", call, lang.With("{code} takes its numbers from the package's own source, which no seed repeats. Take them from {other}.", f.quote(call.Fun), quote(own)))
	} else if own != "" && callee == "math/rand/v2.New" {
		f.suspect(likely, "other-random-source", call, lang.With("This makes a new random source, where the caller has given you one. Take the numbers from {code}.", quote(own)), syntax.Replace(call, own))
	}
	if own := f.termOf(call.Pos(), "context.Context"); own != "" && (callee == "context.Background" || callee == "context.TODO") {
		f.suspect(sure, "other-context", call, lang.With("{code} is never cancelled, so the caller cannot stop this. Build on {other}.", f.quote(call), quote(own)))
	}
}

// goroutineAround returns the function literal that holds n, if that is started as a goroutine.
func (f *function) goroutineAround(n ast.Node) *ast.FuncLit {
	literal, _ := around[*ast.FuncLit](f, n)
	if call, ok := f.parents[literal].(*ast.CallExpr); ok {
		if _, started := f.parents[call].(*ast.GoStmt); started || f.callee(call) == waitGroup+"Go" {
			return literal
		}
	}
	return nil
}

func addInGoroutine(f *function, call *ast.CallExpr) {
	goroutine := f.goroutineAround(call)
	if f.callee(call) == waitGroup+"Add" && goroutine != nil && !has(goroutine.Body, func(*ast.GoStmt) bool { return true }) {
		f.suspect(sure, "add-in-goroutine", call, lang.With("{code} is inside the goroutine, so `Wait` can come first, find nothing to wait for, and go on. Call it before `go`, or use the WaitGroup's `Go`.", f.quote(call))).
			statement = f.statement(goroutine)
	}
}

func noDone(f *function, call *ast.CallExpr) {
	selector, _ := call.Fun.(*ast.SelectorExpr)
	if f.callee(call) != waitGroup+"Add" || selector == nil {
		return
	}
	group := f.local(selector.X)
	if group != nil && group.Kind() == types.LocalVar && !slices.ContainsFunc(f.uses[group], func(use *ast.Ident) bool {
		method, ok := f.parents[use].(*ast.SelectorExpr)
		return !ok || method.Sel.Name == "Done"
	}) {
		f.suspect(sure, "no-done", call, lang.With("{code} counts a goroutine, and nothing calls {other} for it, so `Wait` waits for ever. Start the goroutine with {mended}.", f.quote(call), quote(group.Name()+".Done()"), quote("defer "+group.Name()+".Done()")))
	}
}

// ownMutex finds a mutex that no other goroutine can come to.
func ownMutex(f *function, name *ast.Ident) {
	v, _ := f.Defs[name].(*types.Var)
	if v == nil || v.IsField() || !strings.HasSuffix(v.Type().String(), "sync.Mutex") && !strings.HasSuffix(v.Type().String(), "sync.RWMutex") {
		return
	}
	shared := slices.ContainsFunc(f.uses[v], func(use *ast.Ident) bool {
		_, isMethod := f.parents[use].(*ast.SelectorExpr)
		literal, inLiteral := around[*ast.FuncLit](f, use)
		return !isMethod || inLiteral && !holds(literal, v.Pos())
	})
	if !shared && !is[*types.Pointer](v.Type()) {
		f.suspect(sure, "own-mutex", name, lang.With("Every call makes a {code} of its own here, so nobody ever waits for it. Those who share the data must share one mutex: keep it beside that data.", quote(v.Name())))
	}
}

// lockHeld finds the caller's function being run under a mutex, which lets only one goroutine work.
func lockHeld(f *function, call *ast.CallExpr) {
	if f.local(call.Fun) == nil {
		return
	}
	var last *ast.ExprStmt
	for _, n := range f.nodes {
		if s, ok := n.(*ast.ExprStmt); ok && s.End() <= call.Pos() && holds(f.parents[s], call.Pos()) && (strings.HasSuffix(f.text(s), ".Lock()") || strings.HasSuffix(f.text(s), ".Unlock()")) {
			last = s
		}
	}
	if last == nil || !strings.HasSuffix(f.text(last), ".Lock()") {
		return
	}
	mutex, results, returns := strings.TrimSuffix(f.text(last), ".Lock()"), f.typeName(f.TypeOf(call)), "return"
	if results == "()" {
		returns = ""
	}
	f.suspect(likely, "lock-held", call, lang.With("{code} runs while line {line} keeps {other} locked, so the goroutines take turns and never work side by side. Lock only around what they share.", f.quote(call), f.line(last), quote(mutex)),
		syntax.Replace(call, fmt.Sprintf("func() %s { %s.Unlock(); defer %[2]s.Lock(); %s %s }()", results, mutex, returns, f.text(call))))
}

func race(f *function, body *ast.BlockStmt) {
	if body != f.decl.Body {
		return
	}
	for _, variable := range syntax.Races(f.file) {
		if holds(body, variable.Pos()) {
			f.suspect(sure, "data-race", variable, lang.With("Several goroutines change {code} with no lock, so some changes are lost. Guard it with a mutex, or give each goroutine a place of its own.", f.quote(variable)))
		}
	}
}
