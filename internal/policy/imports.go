package policy

import (
	"path"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/suggest"
	"hanpan/internal/syntax"
)

// explainImport tells a slip in an import's path from a package that is off the list.
func explainImport(l *course.Lesson, importPath string) (reason, advice lang.Message) {
	if strings.HasPrefix(importPath, course.SolutionsPath) {
		return "a lesson may not import a solution", lang.With("Import your own earlier lesson instead, from {path}.", course.LessonsPath)
	}
	choices := Packages()
	for _, id := range l.Course.IDs() {
		if l.Follows(id) {
			choices = append(choices, course.LessonsPath+id)
		}
	}
	meant := suggest.Nearest(importPath, choices)
	isSlip := strings.HasPrefix(importPath, course.LessonsPath) || !strings.Contains(importPath, "/") && len(importPath) > 3 && levenshtein.ComputeDistance(importPath, meant) <= 1
	for _, choice := range choices {
		sameName := strings.EqualFold(syntax.PackageName(choice), importPath) || strings.HasSuffix(choice, "/"+path.Base(importPath)) && strings.HasPrefix(importPath, ".")
		if sameName {
			meant, isSlip = choice, true
		}
	}
	if isSlip {
		return lang.With("there is no package {path:q}", importPath), lang.With("Did you mean {meant:q}?", meant)
	}
	reason = lang.With("package {path:q} is not among those that a lesson may import", importPath)
	for _, choice := range slices.Backward(choices) {
		if name := syntax.PackageName(choice); name == syntax.PackageName(importPath) && strings.HasPrefix(choice, course.LessonsPath) {
			return reason, lang.With("An editor may have chosen it by its name. For the lesson's own {package}, write:\n    {package} {path:q}", name, choice)
		}
	}
	if importPath == "github.com/google/go-cmp/cmp" {
		return reason, `For cmp.Compare and cmp.Or, import the standard "cmp" instead.` +
			"\nThis one is for tests, which belong in a file whose name ends in _test.go."
	}
	if importPath == "testing" || strings.HasPrefix(importPath, "github.com/google/go-cmp") {
		return reason, "Tests belong in a file whose name ends in _test.go."
	}
	return reason, lang.Join("\n", "Check its spelling. A lesson may import earlier lessons and most of the standard library.", computeOnly)
}

func piecesAdvice(l *course.Lesson) lang.Message {
	var advice lang.Message = "The game is yours to write here, so remove this import."
	if len(l.Pieces) > 0 {
		return lang.Join("\n", advice, lang.With("Of your lessons, it may use {lessons}.", strings.Join(l.Pieces, ", ")))
	}
	return advice
}
