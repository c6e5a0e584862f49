package judge

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hanpan/checker/internal/callkit"
	"hanpan/checker/internal/wire"
	"hanpan/internal/lang"
)

// Solved is a Subject that also knows what the solution gives for a function of an added lesson's calls.
type Solved interface {
	Subject
	Expected(function string, seed uint64) ([]callkit.Tried, error)
}

// Calls returns a check that a function of an added lesson's calls gives the
// solution's results. Its id is the function's name, and its subject must be Solved.
func Calls(task int, function string, name lang.Message, probe string) Check {
	return Custom(task, function, name, func(t *T) {
		want, err := t.subject.(Solved).Expected(function, t.seed)
		if err != nil || len(want) == 0 {
			panic(fmt.Sprint("it has no results to expect: ", err))
		}
		var positions [][]byte
		for i := range want {
			if positions = append(positions, wire.Marshal(wire.Position{Seed: t.seed, Index: i})); bytes.Equal(positions[i], t.only) {
				break
			}
		}
		if t.peeking {
			panic(&Verdict{Failure: Failure{Call: leadingTo(want[:1])}, Question: Question{probe, positions[0], showTried}})
		}
		answers, at, err := t.subject.Ask(probe, positions)
		if err != nil {
			v := &Verdict{Err: err, Question: Question{probe, nil, showTried}}
			if at >= 0 {
				v.Call, v.Input = leadingTo(want[:at+1]), positions[at]
			}
			panic(v)
		}
		got := make([]callkit.Tried, len(answers))
		for i, answer := range answers {
			var failure Failure
			if got[i], err = wire.Unmarshal[callkit.Tried](answer); err != nil {
				failure = Failure{Call: leadingTo(want[:i+1]), Why: "With your code, the calls end before they come to this one."}
			} else if !SameResults(got[i], want[i]) {
				failure = Failure{Call: leadingTo(got[:i+1]), Got: got[i].Got(), Want: want[i].Wanted()}
			} else {
				continue
			}
			panic(&Verdict{Failure: failure, Question: Question{probe, positions[i], showTried}})
		}
	})
}

func showTried(answer []byte) string {
	tried, _ := wire.Unmarshal[callkit.Tried](answer) // past the last call, there is nothing to show
	return tried.Shown
}

// SameResults reports whether got has every part of want. It may have more, as a student may add fields to a struct.
func SameResults(got, want callkit.Tried) bool {
	var gotParts, wantParts []part
	for path, text := range want.Results {
		if got.Results[path] != text {
			gotParts, wantParts = append(gotParts, partOf(got.Results[path])), append(wantParts, partOf(text))
		}
	}
	if gotParts == nil {
		return true
	}
	_, differs := firstDifference(gotParts, wantParts)
	return !differs
}

// part is a plain part of a result.
type part struct {
	Text  string
	Float float64
}

func partOf(text string) part {
	if digits, ok := strings.CutPrefix(text, callkit.Approximate); ok {
		number, _ := strconv.ParseFloat(digits, 64) // callkit wrote it
		return part{Text: callkit.Approximate, Float: number}
	}
	return part{Text: text}
}

// mostSteps is how many statements are shown for one call.
const mostSteps = 16

// leadingTo returns the last try's statement, after the earlier ones that made or used its variables.
func leadingTo(tries []callkit.Tried) string {
	var lines, needed []string
	for _, tried := range slices.Backward(tries) {
		for _, step := range slices.Backward(tried.Steps) {
			if lines == nil || slices.ContainsFunc(step.Uses, func(name string) bool { return slices.Contains(needed, name) }) {
				lines = append(lines, step.Text)
				needed = slices.Compact(slices.Sorted(slices.Values(append(needed, step.Uses...))))
				needed = slices.DeleteFunc(needed, func(name string) bool { return slices.Contains(step.Defines, name) })
			}
		}
	}
	slices.Reverse(lines)
	lines = countRepeats(lines)
	if over := len(lines) - mostSteps; over > 0 {
		lines = slices.Replace(lines, 2, 2+over+1, lang.Text("({steps} more steps)", over+1))
	}
	return strings.Join(lines, "\n")
}

// countRepeats writes a loop's many turns of one statement once.
func countRepeats(lines []string) (short []string) {
	for start, end := 0, 0; start < len(lines); start = end {
		for end < len(lines) && lines[end] == lines[start] {
			end++
		}
		if end-start > 3 {
			short = append(short, lang.Text("{statement}  // {turns} times", lines[start], end-start))
		} else {
			short = append(short, lines[start:end]...)
		}
	}
	return short
}
