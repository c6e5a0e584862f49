package probekit

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"hanpan/internal/lang"
)

// Say prints a message as a line.
func (e Env) Say(m lang.Message, values ...any) {
	_, _ = fmt.Fprintln(e.Out, lang.Text(m, values...))
}

// Ask prints the prompt and returns the next line, without the space around
// it. It returns false for q, for quit and at the end of the input.
func (e Env) Ask(prompt lang.Message) (string, bool) {
	_, _ = fmt.Fprint(e.Out, prompt)
	// A byte at a time, as Env has nowhere to keep what is read ahead.
	var line []byte
	for b := make([]byte, 1); b[0] != '\n'; {
		n, err := e.In.Read(b)
		line = append(line, b[:n]...)
		if err != nil && len(line) == 0 {
			e.Say("")
			return "", false
		}
		if err != nil {
			break
		}
	}
	answer := strings.TrimSpace(strings.TrimPrefix(string(line), "\ufeff"))
	if strings.EqualFold(answer, "q") || strings.EqualFold(answer, "quit") {
		return "", false
	}
	return answer, true
}

// Answers asks again and again, until Ask returns false.
func (e Env) Answers(prompt lang.Message) iter.Seq[string] {
	return func(yield func(string) bool) {
		for {
			if answer, ok := e.Ask(prompt); !ok || !yield(answer) {
				return
			}
		}
	}
}

// AskRowCol asks until it has two numbers, on one line or on two. It returns
// false when Ask does.
func (e Env) AskRowCol(prompt lang.Message) (row, col int, ok bool) {
	for answer := range e.Answers(prompt) {
		if _, err := strconv.Atoi(answer); err == nil {
			column, ok := e.Ask("Column: ")
			if !ok {
				break
			}
			answer += " " + column
		}
		if parts := strings.Fields(strings.ReplaceAll(answer, ",", " ")); len(parts) == 2 {
			row, badRow := strconv.Atoi(parts[0])
			col, badCol := strconv.Atoi(parts[1])
			if badRow == nil && badCol == nil {
				return row, col, true
			}
		}
		e.Say("Please type a row and a column, such as 2 3, or q to quit.")
	}
	return 0, 0, false
}

// Ready reports whether got equals want, and if not says which task the game
// waits for. It keeps a game from passing off a starter's results as the rules.
func Ready[T comparable](e Env, task int, what lang.Message, got, want T) bool {
	if got == want {
		return true
	}
	show := func(v T) string {
		if text, isText := any(v).(string); isText {
			return strconv.Quote(text)
		}
		return fmt.Sprint(v)
	}
	e.Say("\nThis runs on your code. To go on, finish task {task}.\n  {what}\n  got   {got}\n  want  {want}", task, what, show(got), show(want))
	return false
}
