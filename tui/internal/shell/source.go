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
	"hanpan/internal/games/catalog"
	"hanpan/internal/markdown"
	"hanpan/internal/source"
	"hanpan/tui/internal/table"
)

// ShowRules opens a game's rules page.
func (a *App) ShowRules(id string) {
	page, err := rules.Pages.ReadFile(id + ".md")
	if err != nil {
		a.Alert("No rules page", err.Error())
		return
	}
	game, _ := catalog.ByID(id)
	a.ShowMarkdown("Rules", game.Title, string(page))
}

// ShowSource opens the solution's file that holds a rule, scrolled to it.
func (a *App) ShowSource(rule table.Rule) {
	if !a.Course.ByID(rule.Lesson).HasSolution() {
		a.Alert("Not released", fmt.Sprintf("This rule is %s, in lesson %s, whose solution has not been released to you. To read the lesson: hanpan show %[2]s", rule.Func, rule.Lesson))
		return
	}
	file, from, to, err := FindRule(a.Course, rule)
	if err != nil {
		a.Alert("No source", err.Error())
		return
	}
	a.Push(&reader{
		app:     a,
		name:    fmt.Sprintf("Lesson %s", course.ShortOf(rule.Lesson)),
		details: fmt.Sprintf("%s · solutions/%s/%s", rule.Func, rule.Lesson, file.Name),
		layout:  func(int) []markdown.Line { return markdown.Code(string(file.Data)) },
		from:    from, to: to, top: max(0, from-2),
	})
}

// FindRule returns a rule's file, and its first and last line with its comment.
func FindRule(c *course.Course, rule table.Rule) (file source.File, from, to int, err error) {
	for _, file := range c.ByID(rule.Lesson).SolutionSource() {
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
