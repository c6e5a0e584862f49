package demo

import (
	"context"
	"slices"
	"strings"

	"hanpan/internal/app/steps"
	"hanpan/internal/app/verdict"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/trace"
)

// plainSteps is how many steps of each run the whole talk has room for as text.
const plainSteps = 24

// Plain shows the whole talk as text, a part at a time. The slides are left to their
// headings, unless the solution cannot run and they are most of what there is.
func (d *Demo) Plain(ctx context.Context, width int, show func(...md.Line)) error {
	d.showTitle(width, show)
	headed := -1
	for _, item := range d.Items {
		if item.Aside || item.Kind == End || item.Kind == Text && d.CanRun {
			continue
		}
		lines, err := d.plainItem(ctx, item, width, plainSteps)
		if err != nil {
			return err
		}
		switch {
		case item.Kind == Text:
		case item.Kind == Picture || item.Kind == Source || item.Kind == Session:
			lines = md.Paragraphs(ruled(item.Title, width), lines)
		case headed != item.Slide && d.CanRun:
			lines = md.Paragraphs(ruled(d.Slides[item.Slide].Title, width), lines)
		}
		headed = item.Slide
		show(append([]md.Line{nil}, lines...)...)
	}
	show(append([]md.Line{nil}, d.more(width)...)...)
	return nil
}

// PlainItem shows one item as text, with all its steps. It reports whether the code ran to its end.
func (d *Demo) PlainItem(ctx context.Context, item Item, width int, show func(...md.Line)) (ended bool, err error) {
	lines, err := d.plainItem(ctx, item, width, trace.MostSteps)
	if err != nil {
		return false, err
	}
	d.showTitle(width, show)
	show(append([]md.Line{nil}, lines...)...)
	run, err := d.Run(ctx, item)
	return err == nil && (run.Outcome.Failure == "" || len(run.Trace.Steps) > 0), err
}

func (d *Demo) showTitle(width int, show func(...md.Line)) {
	if show(heading(lang.With("Demo of {lesson}: {title}", d.Lesson.ID, d.Lesson.Title))...); d.Notice != "" {
		show(verdict.Paragraph(d.Notice, md.Strong, width)...)
	}
}

func ruled(title string, width int) []md.Line {
	lines := md.Line{{Text: title, Style: md.Heading}}.Wrap(width)
	return append(lines, md.Line{{Text: strings.Repeat("-", lines[0].Width()), Style: md.Faint}})
}

func (d *Demo) plainItem(ctx context.Context, item Item, width, mostSteps int) (lines []md.Line, err error) {
	switch item.Kind {
	case Text:
		return md.Render(d.Slides[item.Slide].Text, width), nil
	case Source:
		return d.Code(width), nil
	case Picture:
		var text strings.Builder
		err := d.Figure.Write(ctx, &text, d.runner.Seed)
		for line := range strings.Lines(text.String()) {
			lines = append(lines, md.Line{{Text: strings.TrimSuffix(line, "\n")}})
		}
		return lines, err
	}
	run, err := d.Run(ctx, item)
	if err != nil {
		return nil, err
	}
	// In the whole talk, a session and a mistake are shown for their results.
	if mostSteps == trace.MostSteps || item.Kind != Session && item.Kind != Mistake {
		lines = listing(run.Trace, mostSteps, width)
	}
	return md.Paragraphs(d.Opening(item, run, width), lines, d.Result(item, run, width)), nil
}

func listing(t *trace.Trace, most, width int) []md.Line {
	if len(t.Steps) == 0 {
		return nil
	}
	part := *t
	if len(t.Steps) > most+most/4 {
		part.Steps, part.Cut = t.Steps[:most], true
	}
	lines := steps.Listing(&part)
	for i := 0; i < len(lines) && most < trace.MostSteps; i++ {
		lines[i] = lines[i].Cut(2 * width) // a shoe or a chart would fill the screen at each step
	}
	if part.Cut {
		lines = append(lines, md.Line{{Text: lang.Text("(The steps after the first {steps} are left out.)", len(part.Steps)), Style: md.Faint}})
	}
	return lines
}

// more says how to see what the talk has passed by.
func (d *Demo) more(width int) []md.Line {
	short := d.Lesson.Short()
	lines := []md.Line{{{Text: lang.Text("To read the lesson: hanpan show {lesson}", short)}}}
	if d.CanRun {
		lines = append(lines, md.Line{{Text: lang.Text(`For every step of a call: hanpan demo {lesson} "CODE" --plain`, short)}})
	}
	if ids := d.MistakeIDs(); ids != nil {
		lines = slices.Concat(lines,
			[]md.Line{{{Text: lang.Text("For every step of a mistake: hanpan demo {lesson} --mistake NAME --plain", short)}}},
			verdict.Paragraph(lang.Text("Its mistakes are: {ids}", strings.Join(ids, ", ")), md.Plain, width))
	}
	return lines
}

// MistakeIDs returns the names of the mistakes, in the order of [Demo.Mistakes].
func (d *Demo) MistakeIDs() (ids []string) {
	for _, i := range d.Mistakes() {
		ids = append(ids, d.Items[i].Mistake.ID)
	}
	return ids
}
