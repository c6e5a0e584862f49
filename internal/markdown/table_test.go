package markdown

import "testing"

func TestTables(t *testing.T) {
	for _, test := range []struct{ name, page, want string }{
		{"no outer bars", "a | b\n--|--\n1 | 2\n", "a  b\n----\n1  2\n"},
		{"bars in cells", "| a | b |\n|:--|--:|\n| `x\\|\\|y` | 1\\|2 |\n", "a     b\n---------\nx||y  1|2\n"},
		{"short and long rows", "| a | b |\n|---|---|\n| 1 |\n| | 2 |\n| 3 | 4 | 5 |\n", "a  b\n----\n1\n   2\n3  4\n"},
		{"Hangul and CRLF", "| 땡 | b |\r\n|---|---|\r\n| 1 | 2 |\r\n", "땡  b\n-----\n1   2\n"},
	} {
		if got := Text(Render(test.page, 79), false); got != test.want {
			t.Errorf("%s: got\n%swant\n%s", test.name, got, test.want)
		}
	}
}
