package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"

	"hanpan/checker"
	"hanpan/internal/app/practice"
	"hanpan/internal/app/steps"
	"hanpan/internal/app/verdict"
	"hanpan/internal/drill"
	"hanpan/internal/games/prompt"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/trace"
	"hanpan/tui"
)

// plainPractice sets drills one under the other, and reads the answers line by line.
type plainPractice struct {
	*app
	session *practice.Session
	look    tui.Options
	input   *bufio.Scanner
	// opened is nil until some code has to run, as a prediction needs no Go.
	opened *checker.Checker
}

func (a *app) practise(ctx context.Context, session *practice.Session, look tui.Options) error {
	p := &plainPractice{app: a, session: session, look: look, input: bufio.NewScanner(a.in)}
	p.input.Buffer(nil, mostTyped)
	defer func() {
		if p.opened != nil {
			p.opened.Close()
		}
	}()
	var err error
	for p.tellNotice(); !session.Done(); session.Next() {
		if err = p.drill(ctx); err != nil {
			break
		}
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	p.paragraph(session.Summary(), md.Plain)
	return nil
}

func (p *plainPractice) paragraph(text string, style md.Style) {
	p.print(verdict.Paragraph(text, style, p.columns())...)
}

func (p *plainPractice) show(lines []md.Line) { p.print(append(lines, nil)...) }

func (p *plainPractice) tellNotice() {
	if p.session.Notice != "" {
		p.say(p.session.Notice)
		p.session.Notice = ""
	}
}

func (p *plainPractice) record(right bool) {
	p.session.Record(right)
	p.tellNotice()
}

func (p *plainPractice) open(ctx context.Context) (err error) {
	if p.opened == nil {
		p.opened, err = p.checker(ctx)
	}
	return err
}

func (p *plainPractice) try(ctx context.Context, e checker.Experiment) (*trace.Trace, error) {
	if err := p.open(ctx); err != nil {
		return nil, err
	}
	t, err := p.opened.Try(ctx, e)
	return t, fault(err)
}

func (p *plainPractice) trace(ctx context.Context, attempt *practice.Attempt) error {
	if err := p.open(ctx); err != nil {
		return err
	}
	t, err := p.opened.Trace(ctx, attempt.Experiment())
	if err != nil {
		return fault(err)
	}
	if !p.hasScreen() || len(t.Steps) == 0 {
		p.show(steps.Plain(t, p.columns()))
		return nil
	}
	p.look.Trace, p.look.Checker = t, p.checkerOptions()
	return tui.Run(ctx, p.look)
}

// drill sets the present one. It returns io.EOF if the student has had enough.
func (p *plainPractice) drill(ctx context.Context) error {
	d := p.session.Drill()
	// traced is the code that t steps through.
	var traced *practice.Attempt
	if d.Kind == drill.Mend {
		traced = practice.Unmended(d)
		if err := traced.Judge(ctx, p.try); err != nil {
			return err
		}
	}
	p.paragraph(p.session.Title(), md.Heading)
	if reason := p.session.Reason(); reason != "" {
		p.paragraph(reason, md.Faint)
	}
	p.print(nil)
	p.show(practice.Question(d, traced, p.columns()))
	for {
		choices := lang.Text("Or: a answer, s skip, q quit")
		if traced != nil {
			choices = lang.Text("Or: t trace, a answer, s skip, q quit")
		}
		p.paragraph(practice.HowToAnswer(d), md.Strong)
		p.paragraph(choices, md.Faint)
		command, typed, err := p.readAnswer(ctx, d)
		switch {
		case err != nil || command == 's':
			return err
		case command == 'a':
			p.record(false)
			p.show(practice.Answer(d, p.columns()))
			return p.pause(ctx, practice.Solved(d))
		case command == 't' && traced == nil:
			p.paragraph(lang.Text("You can trace it once you have answered."), md.Plain)
			continue
		case command == 't':
			if err := p.trace(ctx, traced); err != nil {
				return err
			}
			continue
		}
		attempt, err := practice.NewAttempt(d, typed)
		if err != nil {
			p.paragraph(lang.Text("Please {request}.", err), md.Plain)
			continue
		}
		if err := attempt.Judge(ctx, p.try); err != nil {
			return err
		}
		p.record(attempt.Right)
		p.show(attempt.Feedback(p.columns()))
		// Piped answers can follow one another, with no line between them to go on.
		if attempt.Right && !isTerminal(p.in) {
			return nil
		}
		if traced = attempt; attempt.Right || d.Kind == drill.Predict {
			return p.pause(ctx, attempt)
		}
	}
}

// pause leaves an explanation in view, and offers its trace.
func (p *plainPractice) pause(ctx context.Context, attempt *practice.Attempt) error {
	for {
		p.paragraph(lang.Text("Press Enter to go on. Or: t trace, q quit"), md.Faint)
		line, err := p.readLine(ctx, "> ")
		p.print(nil)
		switch command := commandIn(line); {
		case err != nil || command == 'q':
			return quitOr(err)
		case command != 't':
			return nil
		}
		if err := p.trace(ctx, attempt); err != nil {
			return err
		}
	}
}

func quitOr(err error) error {
	if err == nil {
		return io.EOF
	}
	return err
}

// commandIn returns the first letter of the command that a line is, or 0.
func commandIn(line string) byte {
	for letter, words := range map[byte]lang.Message{'a': "a, answer{#typed}", 's': "s, skip{#typed}", 't': "t, trace{#typed}", 'q': prompt.Quit} {
		if prompt.Is(keyIn(line), words) {
			return letter
		}
	}
	return 0
}

// readAnswer reads a whole answer, or a command in place of its first line. To quit is io.EOF.
func (p *plainPractice) readAnswer(ctx context.Context, d drill.Drill) (command byte, typed []string, err error) {
	defer p.print(nil)
	if d.Kind == drill.Write {
		p.print(append(md.Line{{Text: "  "}}, md.Code(d.Signature())[0]...))
	}
	firstPrinted, _, _ := strings.Cut(d.Output, "\n")
	for !d.IsComplete(typed) {
		line, err := p.readLine(ctx, "> ")
		if errors.Is(err, io.EOF) && typed != nil {
			break
		}
		if typed == nil && (d.Kind != drill.Predict || !drill.SameWords(line, firstPrinted)) {
			command = commandIn(line)
		}
		switch {
		case err != nil || command == 'q':
			return 0, nil, quitOr(err)
		case command != 0:
			return command, nil, nil
		case typed != nil || strings.TrimSpace(line) != "":
			typed = append(typed, line)
		}
	}
	return 0, typed, nil
}

// readLine reads only while it is waiting, so that the screen of a trace can have the keyboard in between.
func (p *plainPractice) readLine(ctx context.Context, mark string) (line string, err error) {
	p.printf("%s", mark)
	scanned := make(chan bool, 1)
	go func() { scanned <- p.input.Scan() }()
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case ok := <-scanned:
		if line = strings.TrimPrefix(p.input.Text(), "\uFEFF"); !ok || !isTerminal(p.in) {
			p.println(line) // as a terminal would have
		}
		if err := p.input.Err(); err != nil {
			return "", lang.Error("the answer cannot be read: {err:w}. Type a shorter one", err)
		}
		if !ok {
			return "", io.EOF
		}
		return line, nil
	}
}
