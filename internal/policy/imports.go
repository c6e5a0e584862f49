package policy

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"hanpan/internal/course"
	"hanpan/internal/suggest"
	"hanpan/internal/syntax"
)

// explainImport tells a slip in an import's path from a package that is off the list.
func explainImport(l *course.Lesson, importPath string) (reason, advice string) {
	if strings.HasPrefix(importPath, course.SolutionsPath) {
		return "a lesson may not import a solution", "Import your own earlier lesson instead, from " + course.LessonsPath + "."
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
		return fmt.Sprintf("there is no package %q", importPath), fmt.Sprintf("Did you mean %q?", meant)
	}
	reason = fmt.Sprintf("package %q is not among those that a lesson may import", importPath)
	for _, choice := range slices.Backward(choices) {
		if name := syntax.PackageName(choice); name == syntax.PackageName(importPath) && strings.HasPrefix(choice, course.LessonsPath) {
			return reason, fmt.Sprintf("An editor may have chosen it by its name. For the lesson's own %s, write:\n    %[1]s %q", name, choice)
		}
	}
	if importPath == "github.com/google/go-cmp/cmp" {
		return reason, `For cmp.Compare and cmp.Or, import the standard "cmp" instead.` +
			"\nThis one is for tests, which belong in a file whose name ends in _test.go."
	}
	if importPath == "testing" || strings.HasPrefix(importPath, "github.com/google/go-cmp") {
		return reason, "Tests belong in a file whose name ends in _test.go."
	}
	return reason, "Check its spelling. A lesson may import earlier lessons and most of the standard library.\n" + computeOnly
}

func piecesAdvice(l *course.Lesson) string {
	advice := "The game is yours to write here, so remove this import."
	if len(l.Pieces) > 0 {
		advice += "\nOf your lessons, it may use " + strings.Join(l.Pieces, ", ") + "."
	}
	return advice
}
