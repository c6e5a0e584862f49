package verify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/runner"
	"hanpan/checker/internal/wire"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/markdown"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// example is a Go block of the text that is run.
type example struct {
	program
	// page and line say where it stands.
	page string
	line int
	// broken is the message that it must fail with, or "".
	broken string
}

// checkExamples checks the Go blocks of the text, in each language. It returns those that only go test can.
func (p *proof) checkExamples(ctx context.Context) []example {
	tests := p.checkBlocks(ctx, course.TextFile, p.lesson.Original())
	for _, tag := range p.lesson.Translations() {
		if text := p.translated(tag).Text; text != p.lesson.Original() {
			tests = append(tests, p.checkBlocks(ctx, lang.FileIn(tag, course.TextFile), text)...)
		}
	}
	return tests
}

func (p *proof) checkBlocks(ctx context.Context, page, text string) (tests []example) {
	host := *p.lesson.ProgramAfter()

	var examples []example
	var units []build.Unit
	fences := markdown.Fences(text)
	for i, fence := range fences {
		e := example{page: page, line: fence.Line}
		switch {
		case !strings.HasPrefix(fence.Info+" ", "go "):
			continue
		case fence.Info == "go api":
			p.checkAPI(page, fence)
			continue
		case fence.Info == "go broken" && i+1 < len(fences) && fences[i+1].Info == "text":
			e.broken = fences[i+1].Code
		case fence.Info != "go":
			p.convention("%s:%d: a block is go, go api, or go broken with a text block after it", page, fence.Line)
			continue
		}
		p.Examples++
		if e.program = newProgram(p.lesson, fence.Code); e.isTest && e.broken == "" {
			tests = append(tests, e)
			continue
		}
		examples = append(examples, e)
		units = append(units, build.Unit{Lesson: &host, Files: []source.File{e.file}, Probe: []source.File{}, Exact: true})
	}
	session, err := p.runner.Load(ctx, units, p.Seed)
	if err != nil {
		p.problem("the examples: %v", err)
		return tests
	}
	defer session.Close()
	for i, e := range examples {
		answer, err := session.Ask(ctx, i, judge.ProgramProbe, wire.Marshal(struct{}{}))
		if wrong := p.judgeExample(e, session.Built(i), answer, err); wrong != "" {
			report := p.problem
			// A block that claims no result may be a sketch.
			if e.values == nil && e.output == nil && e.broken == "" {
				report = p.convention
			}
			report("%s:%d: the example %s", page, e.line, wrong)
		}
	}
	return tests
}

func (p *proof) judgeExample(e example, unit *build.Built, answer []byte, err error) string {
	if finding, failed := errors.AsType[*runner.Finding](err); failed {
		said := cmp.Or(finding.GoSaid, finding.Message)
		if unit.Problem != nil && unit.Problem.GoSaid != "" {
			said = unit.Problem.GoSaid
		}
		// Inside the lesson's package, Go leaves the package's name off its types.
		inside := strings.ReplaceAll(said, p.lesson.Package+".", "")
		if want := gist(e.broken); e.broken != "" && (strings.Contains(said, want) || strings.Contains(inside, want)) {
			return ""
		}
		return "fails with: " + said
	}
	switch {
	case err != nil:
		return fmt.Sprint("could not be run: ", err)
	case e.broken != "":
		return "is marked broken, but works"
	}
	all, _ := wire.Unmarshal[string](answer) // the probe returns a string
	var values []string
	printed := ""
	for i, part := range strings.Split(all, valueMark) {
		if i%2 == 1 {
			values = append(values, part)
		} else {
			printed += part
		}
	}
	if !slices.Equal(values, e.values) {
		return fmt.Sprintf("gives\n  %s\nbut the text says\n  %s", strings.Join(values, "\n  "), strings.Join(e.values, "\n  "))
	}
	if e.output != nil && trimLines(printed) != trimLines(*e.output) {
		return fmt.Sprintf("prints\n%s\nbut the text says\n%s", trimLines(printed), trimLines(*e.output))
	}
	return ""
}

// gist returns the first line of a message, without what Go puts before it.
func gist(message string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(message), "\n")
	for _, prefix := range []string{"panic: ", "fatal error: ", "runtime error: "} {
		line = strings.TrimPrefix(line, prefix)
	}
	return strings.TrimSpace(line)
}

func trimLines(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, strings.TrimRight(line, " \n"))
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

func (p *proof) checkAPI(page string, fence markdown.Fence) {
	shown := parseCode("package api\n" + fence.Code)
	if shown.Err != nil {
		p.problem("%s:%d: %v", page, fence.Line, shown.Err)
		return
	}
	for _, m := range syntax.Mismatches(p.parts.solution, []*syntax.File{shown}) {
		p.problem("%s:%d: the solution does not declare %s", page, fence.Line, m.Want.Text)
	}
}
