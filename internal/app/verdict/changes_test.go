package verdict

import (
	"testing"

	md "hanpan/internal/markdown"
)

func TestChangesKeepAFunctionsOwnBraceAndDropComments(t *testing.T) {
	before := "func f() int {\n\t// Why.\n\tfor {\n\t\tg()\n\t}\n\treturn 1\n}"
	want := "  func f() int {\n-     for {\n-         g()\n-     }\n-     return 1\n+     return 2\n  }\n"
	if got := md.Text(Changes(before, "func f() int {\n\treturn 2\n}", 80), false); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
