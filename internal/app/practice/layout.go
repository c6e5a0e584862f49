package practice

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hanpan/internal/app/verdict"
	"hanpan/internal/drill"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/trace"
	"hanpan/internal/userfile"
)

// mostPrinted is how many lines of a wrong output are shown.
const mostPrinted = 10

func indented(mark md.Span, lines []md.Line) (out []md.Line) {
	for _, line := range lines {
		if line.Width() > 0 {
			line = append(md.Line{mark}, line...)
		}
		out = append(out, line)
	}
	return out
}

func code(text string) []md.Line { return indented(md.Span{Text: "    "}, md.Code(text)) }

// labelled sets an output beside its label.
func labelled(label lang.Message, style md.Style, text string) (lines []md.Line) {
	all := strings.Split(strings.ReplaceAll(userfile.Printable(strings.TrimRight(text, "\n")), "\t", "    "), "\n")
	if strings.TrimSpace(text) == "" {
		all = []string{lang.Text("(nothing)")}
	} else if len(all) > mostPrinted {
		all = append(all[:mostPrinted], lang.Text("({all} lines in all)", len(all)))
	}
	for _, line := range all {
		lines, label = append(lines, md.Line{{Text: lang.Text("{label:-14s}", label), Style: style}, {Text: line}}), ""
	}
	return lines
}

// Question lays out a drill. unmended, if set, is the judged attempt that [Unmended] gave.
func Question(d drill.Drill, unmended *Attempt, width int) []md.Line {
	task, gap := lang.Message("What does this print?"), ""
	switch d.Kind {
	case drill.Mend:
		task, gap = "Mend the line that is marked.", d.Wrong
	case drill.Order:
		task = "Put the numbered lines in order."
		for i, line := range d.Shuffled() {
			gap += fmt.Sprintf("\n%d)  %s", i+1, line)
		}
		gap = gap[1:]
	case drill.Write:
		task, gap = "Write the function's body.", d.Signature()+"\n\t...\n}"
	}
	listing := code(d.Fill(gap))
	if at := d.GapLine(); at >= 0 {
		for _, line := range listing[at : at+strings.Count(gap, "\n")+1] {
			line[0] = md.Span{Text: "  > ", Style: md.Heading}
		}
	}
	var outputs []md.Line
	if d.Kind != drill.Predict {
		outputs = labelled("Should print", md.Good, d.Output)
	}
	if unmended != nil && unmended.ran != nil {
		outputs = append(outputs, unmended.briefly(width)...)
	}
	return md.Paragraphs(md.Render(lang.Text("{ask} **{task}**", lang.Message(d.Ask), task), width), listing, outputs)
}

// A drill has no file to name. A colon follows the place of a failure, and none that of a caller.
var (
	typedPlace  = regexp.MustCompile(regexp.QuoteMeta(trace.TypedFile) + `:(\d+):`)
	typedCaller = regexp.MustCompile(`(?m)\n.*` + regexp.QuoteMeta(trace.TypedFile) + `:\d+([^:\d\n].*)?$`)
)

// failure returns why the code did not compile or end, or "".
func (a *Attempt) failure() string {
	return typedPlace.ReplaceAllString(typedCaller.ReplaceAllString(a.ran.Failure, ""), lang.Text("Line {number}:{#drill}", "${1}"))
}

func (a *Attempt) briefly(width int) []md.Line {
	headline, _, _ := strings.Cut(a.failure(), "\n")
	if headline == "" {
		return labelled("Prints now", md.Bad, a.ran.Printed)
	}
	return labelled("Fails now", md.Bad, md.Text(md.Line{{Text: headline}}.Wrap(width-14), false))
}

func reason(d drill.Drill, width int) []md.Line {
	return md.Render(lang.Message(d.Why).String(), width)
}

// HowToAnswer says what to type.
func HowToAnswer(d drill.Drill) string {
	switch {
	case d.Kind == drill.Mend:
		return lang.Text("Type the line as it should be.")
	case d.Kind == drill.Order:
		return lang.Text("Type the lines' numbers in their right order, all on one line.")
	case d.Kind == drill.Write:
		return lang.Text("Type the body, and then the closing }.")
	case d.TakesOneLine():
		return lang.Text("Type what it prints.")
	}
	return lang.Text("Type the lines that it prints, and then an empty line.")
}

// Feedback lays out the verdict on a judged attempt, and the reason.
func (a *Attempt) Feedback(width int) []md.Line {
	d := a.Drill
	why, notYet := reason(d, width), md.Line{{Text: lang.Text("Not yet."), Style: md.Bad}}
	switch {
	case a.Right:
		return append([]md.Line{{{Text: lang.Text("Right."), Style: md.Good}}}, why...)
	case d.Kind == drill.Predict:
		return md.Paragraphs(slices.Concat([]md.Line{{{Text: lang.Text("Not quite."), Style: md.Bad}}},
			labelled("You said", md.Bad, a.prediction), labelled("It prints{#drill}", md.Good, d.Output)), why)
	}
	var ordered []md.Line
	if d.Kind == drill.Order {
		ordered = code(a.code)
	}
	if a.ran.Failure != "" {
		return md.Paragraphs([]md.Line{notYet}, ordered, verdict.Message(a.failure(), width), why)
	}
	if drill.SameWords(a.ran.Printed, d.Output) {
		notYet = append(notYet, md.Span{Text: " " + lang.Text("Only the spaces or the line breaks differ.")})
	}
	return md.Paragraphs([]md.Line{notYet}, ordered,
		slices.Concat(labelled("Yours prints", md.Bad, a.ran.Printed), labelled("Should print", md.Good, d.Output)), why)
}

// Answer lays out a drill's own answer, and the reason.
func Answer(d drill.Drill, width int) []md.Line {
	if d.Kind == drill.Predict {
		return md.Paragraphs(labelled("It prints{#drill}", md.Good, d.Output), reason(d, width))
	}
	return md.Paragraphs(append([]md.Line{{{Text: lang.Text("One right answer:"), Style: md.Good}}}, code(d.Answer)...), reason(d, width))
}
