// Package policy is the one list of what student code may use. It holds in
// check and in grade, on every system. See docs/security.md.
package policy

import (
	"fmt"
	"go/ast"
	"maps"
	"slices"
	"strings"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// harmless are the standard packages that only compute, or use the standard streams.
const harmless = `bufio bytes cmp container/heap container/list container/ring context
	crypto/md5 crypto/rand crypto/sha1 crypto/sha256 encoding encoding/base32 encoding/base64 encoding/binary encoding/csv encoding/hex encoding/json
	errors fmt hash hash/adler32 hash/crc32 hash/crc64 hash/fnv hash/maphash html io iter log maps
	math math/big math/bits math/cmplx math/rand math/rand/v2 path regexp slices sort strconv strings sync sync/atomic
	text/scanner text/tabwriter time unicode unicode/utf16 unicode/utf8 unique`

// partly are the packages of which only these names are harmless.
var partly = map[string]string{
	"os":      "Stdin Stdout Stderr Exit",
	"reflect": "DeepEqual",
	"runtime": "NumCPU GOMAXPROCS Gosched NumGoroutine GC",
}

// inProjects takes the place of partly in a project, whose os is package console.
// A package with no names is allowed whole.
var inProjects = map[string]string{
	"os":    "Stdin Stdout Stderr Exit Args ReadFile WriteFile ErrNotExist IsNotExist File FileMode ModePerm",
	"io/fs": "ErrNotExist FileMode ModePerm",
	"flag":  "",
}

// allowedNames returns all that a lesson may use of a package that is not harmless. With none it may use all, if ok.
func allowedNames(l *course.Lesson, path string) (names string, ok bool) {
	if names, ok = inProjects[path]; ok && l.Kind == course.Project {
		return names, true
	}
	names, ok = partly[path]
	return names, ok
}

// ProjectPackages returns the standard packages that only a project may import.
func ProjectPackages() []string { return []string{"flag", "io/fs"} }

// reaching are the methods of the standard streams that touch more than the stream.
const reaching = "Chdir Chmod Chown Truncate SyscallConn"

// Packages returns the standard packages that student code may import.
func Packages() []string {
	return slices.Concat(strings.Fields(harmless), slices.Sorted(maps.Keys(partly)))
}

func listed(list, name string) bool {
	for word := range strings.FieldsSeq(list) {
		if word == name {
			return true
		}
	}
	return false
}

// Refusal is a thing that student code may not use.
type Refusal struct {
	File   *syntax.File
	Line   int
	Reason lang.Message
	// Advice says what to do instead.
	Advice lang.Message
}

// Check returns the first thing in a lesson's files that is not allowed, or nil.
func Check(l *course.Lesson, files []*syntax.File) *Refusal {
	usesOS := slices.ContainsFunc(files, func(f *syntax.File) bool {
		return slices.ContainsFunc(f.Tree.Imports, func(spec *ast.ImportSpec) bool { return syntax.ImportPath(spec) == "os" })
	})
	for _, f := range files {
		var refusal *Refusal
		refuse := func(n ast.Node, reason, advice lang.Message) {
			if refusal == nil {
				refusal = &Refusal{f, f.Line(n.Pos()), reason, advice}
			}
		}
		checkDirectives(f, refuse)
		checkNames(l, f, checkImports(l, f, refuse), usesOS, refuse)
		if refusal != nil {
			return refusal
		}
	}
	return nil
}

type refuser func(n ast.Node, reason, advice lang.Message)

const computeOnly lang.Message = "Checked code computes and prints. It may not use files, processes, the network or unsafe code.\nA lesson that saves or loads is given a reader or a writer."

func checkDirectives(f *syntax.File, refuse refuser) {
	for _, group := range f.Tree.Comments {
		for _, comment := range group.List {
			word, _, _ := strings.Cut(strings.ReplaceAll(comment.Text, "\t", " "), " ")
			// A comment such as "//line up the cards" is no directive: one needs a colon.
			isLine := (word == "//line" || word == "/*line") && strings.Contains(comment.Text, ":")
			if isLine || strings.HasPrefix(word, "//go:") && !listed("//go:build //go:generate //go:noinline //go:fix", word) {
				refuse(comment, lang.With("the directive {directive} is not allowed in a lesson", word), "Remove this comment, or put a space after its slashes.")
			}
		}
	}
}

// checkImports returns the partly allowed packages, by the name that the file gives them.
func checkImports(l *course.Lesson, f *syntax.File, refuse refuser) map[string]string {
	limited := map[string]string{}
	for _, spec := range f.Tree.Imports {
		path := syntax.ImportPath(spec)
		id, isLesson := strings.CutPrefix(path, course.LessonsPath)
		names, isAllowed := allowedNames(l, path)
		switch {
		case syntax.ImportName(spec) == "." && (names != "" || l.Kind == course.Project && syntax.ReachesConsole(path)):
			refuse(spec, lang.With("package {path} may not be imported with a dot", path), lang.With("Remove the dot, and write {package}. before its names.", syntax.PackageName(path)))
		case path == "", isAllowed && names == "", listed(harmless, path):
			// The compiler explains a malformed import.
		case isAllowed:
			limited[syntax.ImportName(spec)] = path
		case isLesson && l.Course.Has(id) && !l.Follows(id):
			refuse(spec, "a lesson may import only earlier lessons", lang.With("Remove this import: {lesson} needs nothing from {later}.", l.ID, id))
		case isLesson && l.Course.Has(id):
			if l.Course.ByID(id).Package == "main" {
				refuse(spec, lang.With("{lesson} is a program, which cannot be imported", id), "Remove this import.")
			} else if l.Kind == course.Project && !slices.Contains(l.Pieces, id) {
				refuse(spec, lang.With("this project may not import {lesson}", id), piecesAdvice(l))
			}
		default:
			reason, advice := explainImport(l, path)
			refuse(spec, reason, advice)
		}
	}
	return limited
}

func checkNames(l *course.Lesson, f *syntax.File, limited map[string]string, usesOS bool, refuse refuser) {
	if len(limited) == 0 && len(l.Bans) == 0 && !usesOS {
		return
	}
	for n := range ast.Preorder(f.Tree) {
		selector, ok := n.(*ast.SelectorExpr)
		if !ok {
			continue
		}
		name := selector.Sel.Name
		owner, _ := selector.X.(*ast.Ident)
		path := ""
		if owner != nil {
			path = limited[owner.Name]
		}
		switch allowed, _ := allowedNames(l, path); {
		case path != "" && !listed(allowed, name) && l.Kind == course.Project:
			refuse(n, lang.With("{name} is not allowed in a project", syntax.PackageName(path)+"."+name), mayUse(path, allowed))
		case path != "" && !listed(allowed, name):
			refuse(n, lang.With("{name} is not allowed in a lesson", path+"."+name), lang.Join("\n", mayUse(path, allowed), computeOnly))
		case usesOS && listed(reaching, name):
			refuse(n, lang.With("{name} is not allowed together with package os", name), computeOnly)
		case slices.Contains(l.Bans, name), owner != nil && slices.Contains(l.Bans, owner.Name+"."+name):
			refuse(n, lang.With("{name} is not allowed in this lesson", name), "It would do the task for you. Write those steps yourself; later lessons may use it.")
		}
	}
}

func mayUse(path, names string) lang.Message {
	return lang.With("Of package {path} you may use {names}.", path, strings.ReplaceAll(names, " ", ", "))
}

// CheckTests is Check for a lesson's tests, or for its calls. They may also use
// what the lesson bans, and tests the packages that go test needs.
func CheckTests(l *course.Lesson, files []source.File) *Refusal {
	free := *l
	free.Bans = nil
	parsed := syntax.Parse(files...)
	for _, f := range parsed {
		f.Tree.Imports = slices.DeleteFunc(f.Tree.Imports, func(spec *ast.ImportSpec) bool {
			path := syntax.ImportPath(spec)
			return !course.IsCode(f.Name) && (listed(forTests, path) || path == course.LessonsPath+l.ID)
		})
	}
	return Check(&free, parsed)
}

const forTests = "testing testing/iotest github.com/google/go-cmp/cmp github.com/google/go-cmp/cmp/cmpopts"

func (r *Refusal) Error() string {
	return fmt.Sprintf("%s:%d: %s. %s", r.File.Name, r.Line, r.Reason, r.Advice)
}
