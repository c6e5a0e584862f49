package probekit

import (
	"slices"
	"strings"
	"testing"
)

func typing(text string) (Env, *Page) {
	out := &Page{}
	return Env{In: Input(text), Out: out}, out
}

func TestAnswers(t *testing.T) {
	for typed, want := range map[string][]string{
		"":                  nil,
		"\n":                {""},
		" AS 6D \r\n한판":     {"AS 6D", "한판"},
		"\ufeffa\n Q\nb\n":  {"a"},
		"queen\nquit\nking": {"queen"},
	} {
		env, _ := typing(typed)
		if got := slices.Collect(env.Answers("? ")); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestAskRowCol(t *testing.T) {
	for typed, found := range map[string]bool{
		"2 3": true, "2,3\n": true, "2\n3\n": true, "x\n\n1 2 3\n1\ny\n2 3\n": true,
		"": false, "2\n": false, "2\nq\n2 3\n": false,
	} {
		env, _ := typing(typed)
		if row, col, ok := env.AskRowCol("? "); ok != found || ok && (row != 2 || col != 3) {
			t.Errorf("%q: got %d, %d, %v", typed, row, col, ok)
		}
	}
}

func TestReady(t *testing.T) {
	env, out := typing("")
	if !Ready(env, 1, "Sum()", 3, 3) || out.String() != "" {
		t.Errorf("a right result is not ready, or prints %q", out)
	}
	if Ready(env, 2, "Name()", "", "KD") || !strings.HasSuffix(out.String(), "task 2.\n  Name()\n  got   \"\"\n  want  \"KD\"\n") {
		t.Errorf("a wrong result is ready, or prints %q", out)
	}
}
