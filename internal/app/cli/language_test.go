package cli

import (
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/rivo/uniseg"
	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"

	"hanpan/internal/builtin"
	"hanpan/internal/lang/langtest"
)

// korean is exits for a command that must show a Korean reader no English but Go's own.
func korean(ts *testscript.TestScript, neg bool, args []string) {
	exits(ts, neg, args)
	shown := ts.ReadFile("stdout") + ts.ReadFile("stderr")
	if args[1] == "show" {
		shown = regexp.MustCompile(`(?m)^    .*`).ReplaceAllString(shown, "") // a lesson's code, and what that prints
	}
	for _, line := range langtest.English(shown, "Go 원문:") {
		ts.Fatalf("this is English: %s", line)
	}
}

func isHangul(r rune) bool { return unicode.Is(unicode.Hangul, r) }

func TestHelpIsKoreanAndFits(t *testing.T) {
	langtest.UseKorean(t)
	root, err := (&app{course: builtin.Course()}).start(nil)
	if err != nil {
		t.Fatal(err)
	}
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	var check func(*cobra.Command)
	check = func(cmd *cobra.Command) {
		if cmd.Hidden || staysEnglish(cmd) {
			return
		}
		var page strings.Builder
		root.SetOut(&page)
		cmd.InitDefaultHelpFlag()
		cmd.InitDefaultVersionFlag()
		if err := cmd.Help(); err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(page.String()) {
			line = strings.TrimRight(line, "\n")
			isProse := line != "" && !strings.HasPrefix(line, " ") || strings.HasPrefix(strings.TrimSpace(line), "-")
			if langtest.English(line) != nil || strings.Contains(line, "(default") || isProse && !strings.ContainsFunc(line, isHangul) {
				t.Errorf("%s has English: %s", cmd.CommandPath(), line)
			}
			if uniseg.StringWidth(line) > 80 {
				t.Errorf("%s is too wide: %s", cmd.CommandPath(), line)
			}
		}
		for _, sub := range cmd.Commands() {
			check(sub)
		}
	}
	check(root)
}
