package explain

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestLayout(t *testing.T) {
	source := []byte("func f() {\r\n\tlast := deck[len(deck)]\r\n}\r\n")
	for _, c := range []struct{ why, got, want string }{
		{
			"place, excerpt, advice and Go's words",
			Panic(Place{File: "decks.go", Line: 2, Source: source}, "runtime error: index out of range [52] with length 52"),
			`decks.go:2: your code asked for position 52 of deck, whose length is 52

  2 |     last := deck[len(deck)]

Positions start at 0, so the last one is len(deck)-1.
Go said: index out of range [52] with length 52`,
		},
		{"no place", CompileError(Place{}, "odd\n\tmore"), "this code does not compile\n\nGo said: odd\n         more"},
		{"a line past the end", Excerpt(Place{Line: 9, Source: source}), ""},
		{"an escape is shown, not obeyed", Excerpt(Place{Line: 1, Source: []byte("a\x1b[2J")}), "  1 | a<U+001B>[2J"},
		{
			"a long line is cut around the column",
			Excerpt(Place{Line: 1, Column: 501, Source: []byte(strings.Repeat("a", 500) + strings.Repeat("b", 500))}),
			"  1 | ..." + strings.Repeat("a", 60) + strings.Repeat("b", 60) + "...",
		},
	} {
		if diff := cmp.Diff(c.want, c.got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", c.why, diff)
		}
	}
}

func FuzzMessagesEndWithGosWords(f *testing.F) {
	f.Add("a := b[1]", "undefined: b", 1, 6)
	f.Add("if a => 1", "syntax error: unexpected >", 1, 99)
	f.Add(".[", "index out of range [1] with length 1", 1, -1)
	f.Fuzz(func(t *testing.T, source, said string, line, column int) {
		at := Place{File: "a.go", Line: line, Column: column, Source: []byte(source)}
		for _, message := range []string{CompileError(at, said), Panic(at, said)} {
			if !strings.Contains(message, "\nGo said: ") || strings.ContainsRune(message, '\x1b') {
				t.Errorf("got %q", message)
			}
		}
	})
}

// An unknown name is the slowest case: the whole file is searched for its like.
func BenchmarkCompileError(b *testing.B) {
	at := Place{File: "a.go", Line: 150, Source: []byte(strings.Repeat("total += card.Rank // the sum so far\n", 200))}
	for b.Loop() {
		CompileError(at, "undefined: missing")
	}
}
