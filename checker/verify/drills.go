package verify

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"slices"
	"strings"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/runner"
	"hanpan/checker/internal/snippet"
	"hanpan/checker/internal/wire"
	"hanpan/internal/course"
	"hanpan/internal/drill"
	"hanpan/internal/markdown"
	"hanpan/internal/result"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// A drill must fit a small screen. These leave some room beyond what the docs ask for.
const mostDrillLines, mostDrillColumns, mostOutputLines = 22, 72, 8

// drillRuns is how often a drill's code runs, to bring out an output that varies.
const drillRuns = 5

// drillRun is a drill's code with its answer, or as it is shown.
type drillRun struct {
	drill.Drill
	isRight bool
}

// checkDrills runs all of a lesson's drills in one program.
func (p *proof) checkDrills(ctx context.Context, drills []drill.Drill) {
	var runs []drillRun
	var units []build.Unit
	add := func(d drill.Drill, gap string, isRight bool) {
		runs = append(runs, drillRun{d, isRight})
		units = append(units, build.Unit{Lesson: p.lesson.ProgramAfter(), Files: []source.File{drillFile(d.Fill(gap))}, Probe: []source.File{}, Exact: true})
	}
	for _, d := range drills {
		p.Drills++
		p.checkDrillForm(d)
		add(d, d.Answer, true)
		switch d.Kind {
		case drill.Mend:
			add(d, d.Wrong, false)
		case drill.Order:
			add(d, drill.Indent(d.Shuffled()), false)
		}
	}
	if units == nil {
		return
	}
	session, err := p.runner.Load(ctx, units, p.Seed)
	if err != nil {
		p.problem("the drills: %v", err)
		return
	}
	defer session.Close()
	for i, run := range runs {
		if wrong := run.judge(ctx, session, i); wrong != "" {
			p.drillProblem(run.Drill, "%s", wrong)
		}
	}
}

func (p *proof) drillProblem(d drill.Drill, format string, args ...any) {
	p.problem("%s: %s %s", course.DrillsFile, d.Name, fmt.Sprintf(format, args...))
}

// judge says what is wrong with the run, which is unit i, or returns "".
func (r drillRun) judge(ctx context.Context, session *runner.Session, i int) string {
	runs := drillRuns
	if hasPackageVariables(drillFile(r.Fill(r.Answer))) {
		runs = 1 // a second run would start from what the first has left
	}
	for range runs {
		answer, err := session.Ask(ctx, i, judge.ProgramProbe, wire.Marshal(struct{}{}))
		finding, failed := errors.AsType[*runner.Finding](err)
		switch {
		case failed && r.isRight:
			return "fails with: " + finding.Message
		case failed && finding.Status == result.Timeout && r.Kind == drill.Mend:
			return "never ends with its wrong line, and would keep the student waiting"
		case failed:
			return ""
		case err != nil:
			return fmt.Sprint("could not be run: ", err)
		}
		printed, _ := wire.Unmarshal[string](answer) // the probe returns a string
		switch {
		case r.IsPrinted(printed) == r.isRight:
		case r.isRight:
			return fmt.Sprintf("prints\n%s\nbut its output says\n%s", strings.TrimRight(printed, "\n"), r.Output)
		case r.Kind == drill.Mend:
			return "prints its output with the wrong line too"
		default:
			return "prints its output with the lines as they are shown, which is sorted. Rename something, so that they sort otherwise"
		}
	}
	return ""
}

func hasPackageVariables(file source.File) bool {
	return slices.ContainsFunc(syntax.Decls(syntax.Parse(file)...), func(d syntax.Decl) bool {
		return strings.HasPrefix(d.File.Text(d.Node), "var ")
	})
}

// drillFile returns code as a program that imports only standard packages.
func drillFile(code string) source.File {
	s := snippet.New(code)
	if s.Err != nil {
		return s.File.File
	}
	header := "main"
	for _, path := range s.StandardNeeds().Imports {
		header += fmt.Sprintf("; import %q", path)
	}
	return s.Apply(syntax.Replace(s.Tree.Name, header))
}

func (p *proof) checkDrillForm(d drill.Drill) {
	code := d.Fill(d.Answer)
	lines, output := markdown.Code(code), markdown.Code(d.Output)
	if len(lines) > mostDrillLines || len(output) > mostOutputLines {
		p.drillProblem(d, "is too long for a screen: keep it near 14 lines, and its output near 6")
	}
	if slices.ContainsFunc(slices.Concat(lines, output), func(l markdown.Line) bool { return l.Width() > mostDrillColumns }) {
		p.drillProblem(d, "has a line of more than %d columns", mostDrillColumns)
	}
	for _, id := range d.Mistakes {
		if !slices.ContainsFunc(hidden.Mistakes(p.lesson), func(m hidden.Mistake) bool { return m.ID == id }) {
			p.drillProblem(d, "lists the mistake %s, which this lesson does not have", id)
		}
	}
	taught := p.taught()
	// Before os is taught, the texts hand os.Stdout to whatever takes a writer.
	taught["os"] = taught["os"] || taught["io"] && strings.Count(code, "os.") == strings.Count(code, "os.Stdout")
	for _, feature := range drillFeatures(code) {
		if !taught[feature] {
			p.drillProblem(d, "uses %s, which no lesson up to this one introduces", feature)
		}
	}
}

// drillFeatures leaves out the types in signatures, which a student is given.
func drillFeatures(code string) (features []string) {
	for _, d := range syntax.Decls(syntax.Parse(drillFile(code))...) {
		features = append(features, featuresOf(d, true)...)
		if function, ok := d.Node.(*ast.FuncDecl); ok && d.Names[0] != "main" {
			features = append(features, featureOf(function), featureOf(function.Type))
		}
	}
	slices.Sort(features)
	return slices.DeleteFunc(slices.Compact(features), func(feature string) bool { return feature == "" })
}
