// Package langtest lets a test see what a Korean reader would.
package langtest

import (
	"regexp"
	"strings"
	"testing"

	"hanpan/internal/lang"
	"hanpan/internal/lang/catalog"
)

// Korean is the tag of the language that must be whole.
const Korean = "ko"

// UseKorean puts the program into Korean until the test ends. So the test cannot be a parallel one.
func UseKorean(t *testing.T) {
	t.Setenv("HANPAN_LANG", Korean)
	if err := catalog.Builtin().Use(Korean); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { lang.Use(nil) })
}

// smallWords are those that English prose cannot do without, and Go can.
var smallWords = regexp.MustCompile(`(?i)(^|[^\w.\-/` + "`" + `])(the|an|your|you|is|are|was|has|have|of|and|not|with|that|this|does|must|from|than|which|to|it|its|be|or|no) [a-z]`)

var quoted = regexp.MustCompile(`"(\\.|[^"\\\n])*"|` + "`[^`\n]*`")

// English returns the lines of a text that hold English prose outside quotes, other than those that have one of allowed in them.
func English(text string, allowed ...string) (lines []string) {
next:
	for line := range strings.Lines(text) {
		for _, words := range allowed {
			if strings.Contains(line, words) {
				continue next
			}
		}
		if smallWords.MatchString(quoted.ReplaceAllString(line, "")) {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return lines
}
