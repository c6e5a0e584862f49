package talk

import (
	"slices"
	"strings"

	"hanpan/internal/app/demo"
	"hanpan/internal/app/verdict"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/stepper"
)

const (
	// slideWidth holds a lesson's code and pictures unfolded, with the frame.
	slideWidth = 82
	// leastForCode and leastForText are what each needs when they stand side by side.
	leastForCode, leastForText = 76, 38
)

// Draw implements shell.Screen.
func (s *screen) Draw(c paint.Canvas) {
	c.Fill(c.Theme.Panel)
	l := s.demo.Lesson
	shell.TitleBar(c, lang.Text("Demo {lesson}", l.Short()), l.Title, s.titleKeys())
	top := 1
	if s.demo.Notice != "" {
		top = c.Inset(1, 0).Paragraph(top, s.demo.Notice, c.Theme.Info)
	}
	body := c.Sub(0, top, c.W, c.H-top).Middle(200, c.H)
	s.wide = body.W >= leastForCode+leastForText

	switch beside := min(body.W-leastForCode, body.W*2/5, slideWidth); {
	case s.item.Kind == demo.Text && s.wide:
		body = body.Middle(slideWidth+60, body.H)
		s.drawSlide(body.Sub(0, 0, slideWidth, body.H))
		s.drawOutline(body.Sub(slideWidth, 0, body.W-slideWidth, body.H))
	case s.item.Kind == demo.Text || !s.wide && s.textOn:
		s.drawSlide(body)
	case s.showsText():
		s.drawSlide(body.Sub(0, 0, beside, body.H))
		s.drawItem(body.Sub(beside, 0, body.W-beside, body.H))
	default:
		s.drawItem(body)
	}
}

// drawOutline is for the room to see, so it has only the clicker's stops, and names no mistake.
func (s *screen) drawOutline(c paint.Canvas) {
	var items []demo.Item
	var places []int
	for at, item := range s.demo.Items {
		if item.Kind == demo.Mistake {
			item.Title = lang.Text("A mistake to predict")
		}
		if !item.Aside {
			items, places = append(items, item), append(places, at)
		}
	}
	drawItems(c.Panel(lang.Text("The talk")), items, slices.Index(places, s.at), func(i int) { s.goTo(places[i]) })
}

func (s *screen) drawSlide(c paint.Canvas) {
	title := lang.Text("Slide {slide} of {slides}", s.slide+1, len(s.demo.Slides))
	drawPage(c, title, &s.slidePages, func(width int) []md.Line {
		lines := md.Render(s.demo.Slides[s.slide].Text, width)
		// Where room is short, code does without its margin.
		for i, line := range lines {
			if width < leastForCode && len(line) > 0 {
				lines[i][0].Text = strings.TrimPrefix(line[0].Text, "    ")
			}
		}
		return lines
	})
}

// drawPage draws the present page of some text in a frame.
func drawPage(c paint.Canvas, title string, p *pager, layout func(width int) []md.Line) {
	page := c.Panel(title)
	pages := demo.Pages(md.FoldAll(layout(page.W), page.W), page.H)
	p.count = len(pages)
	at := min(p.page, p.count-1)
	for y, line := range pages[at] {
		row := page.Row(y)
		// A changed line must be seen from the back of a room.
		if len(line) > 0 && line[0] == verdict.Added {
			row.Fill(c.Theme.Button)
		}
		shell.DrawLine(row, 0, line)
	}
	if p.count > 1 {
		c.Inset(2, 0).Right(c.H-1, lang.Text(" page {page} of {pages} ", at+1, p.count), c.Theme.Accent)
	}
}

// title leaves out a mistake's name, which would answer the question.
func (s *screen) title() string {
	switch all := s.demo.Mistakes(); s.item.Kind {
	case demo.Mistake:
		return lang.Text("Mistake {mistake} of {mistakes}, in task {task}", slices.Index(all, s.at)+1, len(all), s.item.Mistake.Task)
	case demo.Example:
		return lang.Text("Example")
	}
	return s.item.Title
}

func (s *screen) drawItem(c paint.Canvas) {
	if s.stage != stepping || s.steps == nil {
		drawPage(c.Sub(0, 0, c.W, c.H-1), s.title(), &s.pages, s.lines)
		c.Text(1, c.H-1, s.advice().String(), c.Theme.Text)
		return
	}
	head := c.Row(0).Inset(1, 0)
	place := lang.Text("step {step} of {steps}", s.steps.At()+1, len(s.run.Trace.Steps))
	head.Right(0, place, c.Theme.Dim)
	x := head.Text(0, 0, s.title(), c.Theme.Accent) + 2
	shell.DrawLine(head, x, stepper.OneLine(md.Code(s.run.Call)).Cut(head.W-x-c.Width(place)-2))
	s.steps.Draw(c.Sub(0, 1, c.W, c.H-1))
	if s.steps.At() == s.lastStep(true) && s.steps.At() < s.lastStep(false) {
		foot := c.Row(c.H - 1)
		foot.Fill(c.Theme.Panel)
		foot.Text(1, 0, lang.Text("From here PgDn goes to the result, and → takes the next step."), c.Theme.Accent)
	}
}

// lines lays out an item, apart from its steps.
func (s *screen) lines(width int) []md.Line {
	switch {
	case s.item.Kind == demo.Source:
		return s.demo.Code(width)
	case s.item.Kind == demo.Picture:
		return verdict.Paragraph(s.demo.Figure.Question.String(), md.Strong, width)
	case s.item.Kind == demo.End:
		lines := verdict.Paragraph(lang.Text("That is the end of lesson {lesson}.", s.demo.Lesson.Short()), md.Strong, width)
		if next := s.demo.Neighbour(1); next != nil {
			lines = md.Paragraphs(lines, verdict.Paragraph(lang.Text("Next is lesson {lesson}: {title}", next.Short(), next.Title), md.Plain, width))
		}
		return lines
	case s.err != nil:
		return verdict.Paragraph(lang.Text("This cannot be run: {err}", s.err), md.Plain, width)
	case s.run == nil:
		return []md.Line{{{Text: lang.Text("Running…"), Style: md.Faint}}}
	case s.stage == opening:
		return s.demo.Opening(s.item, s.run, width)
	}
	return s.demo.Ending(s.item, s.run, width)
}

// advice says what the next keys do.
func (s *screen) advice() lang.Message {
	switch {
	case s.item.Kind == demo.Picture:
		return "4 shows the picture again, and PgDn goes on."
	case s.item.Kind == demo.End:
		return "0 goes to Home."
	case s.run == nil:
		return ""
	case s.pages.page < s.pages.count-1:
		return "PgDn turns the page."
	case s.stage == opening:
		return "PgDn shows the result, → steps through it, and 3 takes another mistake."
	case s.steps == nil:
		return "PgDn goes on."
	case s.item.Kind == demo.Session:
		return "PgDn goes on, Home steps through the code, and 2 changes the input."
	}
	return "PgDn goes on, Home steps from the start, and 3 swaps in a mistake."
}
