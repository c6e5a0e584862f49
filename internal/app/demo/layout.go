package demo

import (
	"cmp"
	"slices"
	"strings"

	"hanpan/checker"
	"hanpan/internal/app/steps"
	"hanpan/internal/app/verdict"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/source"
	"hanpan/internal/trace"
)

func heading(text lang.Message) []md.Line {
	return []md.Line{{{Text: text.String(), Style: md.Heading}}}
}

func code(text string, width int) (lines []md.Line) {
	for _, line := range md.Code(text) {
		lines = append(lines, line.FoldCode(width)...)
	}
	return lines
}

// asTheSolutions keeps an example's results from being taken for a mistake's.
func asTheSolutions(example string) string {
	return strings.NewReplacer("// =>", lang.Text("// solution:"), "// Output:", lang.Text("// The solution prints:")).Replace(example)
}

// call lays out what was run. Only an example or typed code is Go for certain: a check words its own calls.
func call(item Item, run *Run, width int) []md.Line {
	if run.Right != nil {
		return code(asTheSolutions(run.Call), width)
	} else if item.Kind == Example || item.Kind == Typed {
		return code(run.Call, width)
	}
	return verdict.Paragraph(strings.TrimSuffix(run.Call, "\n"), md.Strong, width)
}

// Opening lays out an item before its result is known. For a mistake that is the changed code, and the question to the class.
func (d *Demo) Opening(item Item, run *Run, width int) []md.Line {
	if item.Kind != Mistake {
		return call(item, run, width)
	}
	question := lang.Message("Predict: what does this give now?")
	if d.Lesson.Kind == course.Project {
		question = "Predict: which rule does the program break now?"
	}
	return md.Paragraphs(
		slices.Concat(heading("The mistake has the lines with + in place of those with -."), verdict.Changes(item.Mistake.Right, item.Mistake.Wrong, width)),
		slices.Concat(heading(question), call(item, run, width)))
}

// Ending is Result under the call that gave it.
func (d *Demo) Ending(item Item, run *Run, width int) []md.Line {
	return md.Paragraphs(call(item, run, width), d.Result(item, run, width))
}

// Result lays out what came of an item.
func (d *Demo) Result(item Item, run *Run, width int) []md.Line {
	t := run.Outcome
	switch item.Kind {
	case Session:
		return transcript(t, width)
	case FirstCall:
		if t.Failure == "" && d.Lesson.Package == "main" {
			return slices.Concat(heading("It prints"), transcript(t, width))
		}
		_, got, _ := steps.Summary(t)
		return got
	case Mistake:
		return md.Paragraphs(d.difference(run, width), fault(item.Mistake, width))
	}
	if t.Failure != "" {
		return slices.Concat(heading("It fails"), steps.Outcome(t, width))
	}
	return slices.Concat(heading("It gives"), steps.Outcome(t, width))
}

// fault says what a mistake gets wrong. A catalogue has that only within the checker's sentence, so a translation quotes the checker.
func fault(m checker.WrongVersion, width int) []md.Line {
	if lang.Translate(m.Text, 0) == "" {
		return md.Render(lang.Text("In this version, {fault}", escaped(m.Fault)), width)
	}
	return slices.Concat(heading("What the checker says of this mistake"), md.Render(escaped(lang.Message(m.Text).String()), width))
}

// escaped keeps a comment's stars and brackets from being read as Markdown.
var escaped = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "[", `\[`, "<", `\<`).Replace

// difference sets a mistake's result against what is right.
func (d *Demo) difference(run *Run, width int) []md.Line {
	t := run.Outcome
	wrong, right := []md.Line{{{Text: lang.Text("With the mistake"), Style: md.Bad}}}, []md.Line{{{Text: lang.Text("With the solution"), Style: md.Good}}}
	var why []md.Line
	if t.Why != "" {
		why = verdict.Message(t.Why, width)
	}
	switch {
	case run.Right != nil:
		return md.Paragraphs(append(wrong, outcome(t, width)...), append(right, outcome(run.Right, width)...))
	case t.Failure != "":
		wrong = append(wrong, verdict.Message(t.Failure, width)...)
	case t.Got == "" && t.Want == "" && t.Why != "":
		return append(wrong, why...)
	default:
		wrong = append(wrong, steps.Value(md.Span{}, cmp.Or(t.Got, trace.Plain(t.Result)), md.Strong)...)
	}
	if t.Want == "" {
		return md.Paragraphs(wrong, why)
	}
	want := append([]md.Line{{{Text: lang.Text("What is right"), Style: md.Good}}}, steps.Value(md.Span{}, t.Want, md.Strong)...)
	return md.Paragraphs(wrong, want, why)
}

// transcript lays out what a program printed, with what was typed standing out.
func transcript(t *trace.Trace, width int) (lines []md.Line) {
	opening, _, _ := strings.Cut(lang.Text("[typed: {line}]", "\n"), "\n")
	for text := range strings.Lines(t.Printed) {
		printed, typed, isTyped := strings.Cut(strings.TrimSuffix(text, "\n"), opening)
		line := md.Line{{Text: strings.ReplaceAll(printed, "\t", "    ")}}
		if isTyped {
			line = append(line, md.Span{Text: opening + typed, Style: md.Heading})
		}
		lines = append(lines, line)
	}
	if t.Failure != "" {
		return md.Paragraphs(lines, verdict.Message(t.Failure, width))
	}
	return lines
}

// Code lays out the solution's files, apart from those that are all given.
func (d *Demo) Code(width int) (lines []md.Line) {
	starter := d.Lesson.Starter()
	for _, f := range d.Lesson.Solution() {
		if !slices.ContainsFunc(starter, func(given source.File) bool { return given.Name == f.Name && string(given.Data) == string(f.Data) }) {
			lines = md.Paragraphs(lines, heading(lang.Literal(f.Name)), code(string(f.Data), width))
		}
	}
	return lines
}
