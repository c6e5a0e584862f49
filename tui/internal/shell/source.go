package shell

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"

	"hanpan/docs/rules"
	"hanpan/internal/course"
	"hanpan/internal/games"
	"hanpan/internal/markdown"
	"hanpan/internal/source"
	"hanpan/solutions"
	"hanpan/tui/internal/table"
)

// ShowRules opens a game's rules page.
func (a *App) ShowRules(id string) {
	page, err := rules.Pages.ReadFile(id + ".md")
	if err != nil {
		a.Alert("No rules page", err.Error())
		return
	}
	game, _ := games.ByID(id)
	a.ShowMarkdown("Rules", game.Title, string(page))
}

// ShowSource opens the solution's file that holds a rule, scrolled to it.
func (a *App) ShowSource(rule table.Rule) {
	file, from, to, err := FindRule(rule)
	if err != nil {
		a.Alert("No source", err.Error())
		return
	}
	a.Push(&reader{
		app:     a,
		name:    fmt.Sprintf("Lesson %d", course.NumberOf(rule.Lesson)),
		details: fmt.Sprintf("%s · solutions/%s/%s", rule.Func, rule.Lesson, file.Name),
		layout:  func(int) []markdown.Line { return markdown.Code(string(file.Data)) },
		from:    from, to: to, top: max(0, from-2),
	})
}

// FindRule returns a rule's file, and its first and last line with its comment.
func FindRule(rule table.Rule) (file source.File, from, to int, err error) {
	for _, file := range course.FilesIn(solutions.Files, rule.Lesson, course.IsCode) {
		fset := token.NewFileSet()
		parsed, err := parser.ParseFile(fset, file.Name, file.Data, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return file, 0, 0, err
		}
		for _, decl := range parsed.Decls {
			f, ok := decl.(*ast.FuncDecl)
			if !ok || funcName(f) != rule.Func {
				continue
			}
			start := f.Pos()
			if f.Doc != nil {
				start = f.Doc.Pos()
			}
			return file, fset.Position(start).Line, fset.Position(f.End()).Line, nil
		}
	}
	return file, 0, 0, fmt.Errorf("the solution of %s has no function %s", rule.Lesson, rule.Func)
}

func funcName(f *ast.FuncDecl) string {
	if f.Recv == nil {
		return f.Name.Name
	}
	return strings.TrimPrefix(types.ExprString(f.Recv.List[0].Type), "*") + "." + f.Name.Name
}
