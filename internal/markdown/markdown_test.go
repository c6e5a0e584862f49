package markdown

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestRender(t *testing.T) {
	const page = "# Pairs\n\nA **pair** is `a == b`, and it\nbeats 2 \\* 11 (섯다 too).\n\n1. First of all the pairs.\n2. Sums.\n\n" +
		"| Hand | Why |\n|---|---|\n| 땡 | two of one month |\n\n```go\nif a {\n\treturn \"a very long line that stays\"\n}\n```\n"
	const want = `Pairs
=====

A pair is a == b,
and it beats 2 * 11
(섯다 too).

1. First of all the
   pairs.
2. Sums.

Hand  Why
--------------------
땡    two of one
      month

    if a {
        return "a very long line that stays"
    }
`
	if diff := cmp.Diff(want, Text(Render(page, 20), false)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestCodeIsHighlightedAndKeepsItsText(t *testing.T) {
	const src = "return \"if\" + 1 // sum\n/* two\nlines */ “odd” `open"
	lines := Code(src)
	if got := strings.TrimSuffix(Text(lines, false), "\n"); got != src {
		t.Errorf("the text became %q", got)
	}
	for _, want := range []Span{{"return", Keyword}, {`"if"`, String}, {"1", Number}, {"// sum", Comment}, {"lines */", Comment}} {
		if !slices.Contains(slices.Concat(lines...), want) {
			t.Errorf("no span %v in %v", want, lines)
		}
	}
}

func TestFences(t *testing.T) {
	got := Fences("Text.\n\n```go broken\nx\n```\n\n```text\ny\n```\n")
	if diff := cmp.Diff([]Fence{{"go broken", "x\n", 4}, {"text", "y\n", 8}}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestTextSpellsOutWhatWouldCommandATerminal(t *testing.T) {
	if got, want := Text([]Line{{{Text: "a\x1b[2J\u009b\u202e\xff.go\t한"}}}, false), `a\x1b[2J\u009b\u202e\xff.go`+"\t한\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
