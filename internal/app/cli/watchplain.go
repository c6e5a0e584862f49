package cli

import (
	"context"
	"fmt"
	"io"
	"strings"

	"hanpan/checker"
	"hanpan/internal/app/steps"
	"hanpan/internal/app/verdict"
	"hanpan/internal/app/watch"
	"hanpan/internal/course"
	"hanpan/internal/games/prompt"
	"hanpan/internal/jamo"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/workspace"
	ask "hanpan/solutions/10-ask"
)

const plainKeys lang.Message = `Type a key and Enter: h hint, e edit, r run, l lessons, t text, s solution,
c check again, p trace the failing call, x run the text's next example,
n next or skip, q quit. A lesson's number opens that lesson.`

// plainWatch is hanpan watch as lines of text, which are never redrawn.
type plainWatch struct {
	*app
	workspace *workspace.Workspace
	watcher   *watch.Watcher
	state     watch.State
	// pending is the key that will be obeyed if it is typed again.
	pending string
	// examples counts those that have been run.
	examples int
}

func (a *app) watchPlainly(ctx context.Context, w *workspace.Workspace, l *course.Lesson, options watch.Options) error {
	p := &plainWatch{app: a, workspace: w, watcher: watch.Start(w, l, options), state: watch.State{Lesson: l, Checking: true}}
	defer p.watcher.Close()
	p.printText()
	typed := readLine(a.in)
	for {
		// Keys wait for the verdict that they are about.
		keys := typed
		if p.state.Checking {
			keys = nil
		}
		select {
		case <-ctx.Done():
			return nil
		case state := <-p.watcher.States():
			p.show(state)
		case line, ok := <-keys:
			switch {
			case !ok && !isTerminal(a.in):
				typed = nil // there are no keys, but there are still saves
			case !ok || p.obey(ctx, keyIn(line)):
				return nil
			default:
				typed = readLine(a.in)
			}
		}
	}
}

// keyIn returns a typed line in lower case, and a lone jamo as the letter on its key.
func keyIn(line string) string { return strings.Join(jamo.Keys(ask.Clean(line)), "") }

// readLine takes one line and not a byte more, since an editor or a game may
// read next. At the end of input it closes the channel.
func readLine(in io.Reader) <-chan string {
	result := make(chan string, 1)
	go func() {
		defer close(result)
		var line strings.Builder
		for b := make([]byte, 1); ; line.Write(b) {
			if _, err := io.ReadFull(in, b); err != nil || b[0] == '\n' {
				if err == nil || line.Len() > 0 {
					result <- line.String()
				}
				return
			}
		}
	}()
	return result
}

func (p *plainWatch) show(state watch.State) {
	before := p.state
	if state.Lesson != before.Lesson || before.Checking && !state.Checking && state.Verdicts == before.Verdicts {
		return // it is from before the last key
	}
	if p.state = state; state.Result != nil {
		fromHere := verdict.WithPaths(*state.Result, p.workspace.FromHere)
		p.state.Result = &fromHere
	}
	if state.Verdicts > before.Verdicts && !state.Checking {
		before.Advice, before.Notice, p.pending = nil, "", ""
		p.printVerdict()
	} else if state.Result != nil && before.Result != nil && verdict.Causes(*before.Result, p.width()) == nil {
		p.print(verdict.Causes(*p.state.Result, p.width())...)
	}
	if len(before.Advice) == 0 {
		p.print(verdict.Advice(state.AdviceFrom(p.workspace), p.width())...)
	}
	if state.Notice != "" && state.Notice != before.Notice {
		p.say(state.Notice)
	}
}

func (p *plainWatch) printVerdict() {
	l := p.state.Lesson
	if p.state.Err != nil {
		p.tell("\n{id} could not be checked: {err}\nTo try again, type c. To look for the cause: hanpan doctor", l.ID, p.state.Err)
		return
	}
	p.print(nil)
	p.print(verdict.Lines(p.state.Lesson, *p.state.Result, p.width())...)
	if p.state.Passed() {
		way := lang.Text("\nPassed! Type n and Enter to go on.")
		if l.HasSolution() {
			way = lang.Text("\nPassed! Type n and Enter to go on, or s to compare with the solution.")
		}
		fmt.Fprintln(p.out, way)
		return
	}
	p.tell("\nEdit {fromHere} and save it. Type h for a hint, or ? for all keys.", p.workspace.FromHere(p.state.FileToEdit()))
	if p.state.Result.Status == checker.LessonTodo {
		if later := p.workspace.UncheckedAfter(l.ID); later != nil {
			p.tell("You have edited {id}. To watch that lesson, type {short}.", later.ID, later.Short())
		}
	}
}

func (p *plainWatch) printText() {
	p.printMarkdown(p.state.Lesson.Text)
	p.println("\n" + plainKeys.String())
}

func (p *plainWatch) obey(ctx context.Context, key string) (quit bool) {
	l, confirmed := p.state.Lesson, key == p.pending || p.state.Passed()
	p.pending = ""
	if key == "exit" || prompt.Is(key, prompt.Quit) {
		return true
	}
	switch key {
	case "h":
		p.hint()
	case "e":
		if err := watch.Edit(p.workspace, p.state, func(run func()) { run() }); err != nil {
			p.say("hanpan: " + err.Error())
		}
	case "r":
		if !checker.HasGame(l.ID) {
			fmt.Fprintln(p.out, verdict.NoGame(l))
			break
		}
		p.watcher.Play(ctx, l, p.in, p.out)
		if ctx.Err() == nil {
			p.tell("\nThe game has ended. Watching {id} again.", l.ID)
		}
	case "l":
		p.print(standingLines(l, p.workspace.Standings())...)
		p.tell("\nType a lesson's number to open it.")
	case "p", "x":
		p.experiment(ctx, key == "p")
	case "t":
		p.printText()
	case "c":
		p.open(l)
	case "s", "n":
		if !confirmed && (key == "n" || l.HasSolution()) {
			p.pending = key
			p.tell(map[string]lang.Message{
				"s": "You have not passed {lesson}. To see its solution all the same, type s again.",
				"n": "You have not passed {lesson}. To skip it all the same, type n again.",
			}[key], l.ID)
		} else if key == "n" {
			p.goOn()
		} else {
			files, _ := p.workspace.Files(l.ID) // the verdict has said why they cannot be read
			p.print(verdict.Solution(l, files, p.width()-1)...)
		}
	default:
		if other, err := p.course.Find(key); err == nil {
			p.open(other)
		} else {
			p.tell(plainKeys)
		}
	}
	return false
}

// experiment traces the failing call, or else runs the text's next example.
func (p *plainWatch) experiment(ctx context.Context, failing bool) {
	l, code, run, layout := p.state.Lesson, "", p.watcher.Trace, steps.Plain
	if all := watch.Examples(l); !failing && len(all) == 0 {
		p.tell("This lesson's text has no example to run.")
		return
	} else if !failing {
		code, run, layout = all[p.examples%len(all)], p.watcher.Try, steps.Outcome
		p.tell("\nExample {examples} of {all}\n", p.examples%len(all)+1, len(all))
		p.print(md.Code(code)...)
		p.examples++
	}
	if t, err := run(ctx, l, code, true); err != nil {
		p.say("hanpan: " + err.Error())
	} else {
		p.print(append([]md.Line{nil}, layout(t, p.width()-1)...)...)
	}
}

func (p *plainWatch) open(l *course.Lesson) {
	// Whatever is waiting to be shown is about the lesson that is being left.
	select {
	case state := <-p.watcher.States():
		p.state.Verdicts = state.Verdicts
	default:
	}
	other := l != p.state.Lesson
	if p.state = (watch.State{Lesson: l, Checking: true, Verdicts: p.state.Verdicts}); other {
		p.examples = 0
		p.printText()
	}
	p.watcher.Open(l)
}

func (p *plainWatch) hint() {
	if p.state.Result == nil {
		p.printVerdict()
		return
	}
	wayOut := lang.Text("Type n to skip the lesson.")
	if p.state.Lesson.HasSolution() {
		wayOut = lang.Text("Type s for the solution, or n to skip the lesson.")
	}
	lines := p.watcher.Hint(p.state, wayOut)
	p.print(append([]md.Line{nil}, lines(p.columns())...)...)
}

func (p *plainWatch) goOn() {
	next, err := p.watcher.GoOn(p.state)
	if err != nil {
		p.say("hanpan: " + err.Error())
	}
	if next != nil {
		p.open(next)
	} else if p.state.Passed() {
		p.tell("That was the last one: you have finished the course.")
	} else {
		p.tell("This is the only lesson that is left.")
	}
}
