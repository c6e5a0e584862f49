package markdown

import "testing"

func TestFold(t *testing.T) {
	for text, want := range map[string]string{
		"got   15":        "got   15\n",
		"f(a, b, cde, f)": "f(a, b, \ncde, f)\n",
		"a 0123456789":    "a 01234567\n89\n",
		"a한글한글한":          "a한글한글\n한\n",
	} {
		if got := Text(Line{{Text: text}}.Fold(10), false); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
