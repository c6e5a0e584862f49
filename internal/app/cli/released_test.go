package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"hanpan/internal/builtin"
)

// commandLines has a line for the command, for each flag that it takes, and for all of the same below it.
func commandLines(cmd *cobra.Command) []string {
	cmd.InitDefaultHelpFlag()
	cmd.InitDefaultVersionFlag()
	lines := []string{cmd.CommandPath()}
	add := func(f *pflag.Flag) {
		line := fmt.Sprintf("%s --%s %s %q", cmd.CommandPath(), f.Name, f.Value.Type(), f.DefValue)
		lines = append(lines, line)
		if f.Shorthand != "" {
			lines = append(lines, fmt.Sprintf("%s -%s is --%s", cmd.CommandPath(), f.Shorthand, f.Name))
		}
	}
	cmd.LocalFlags().VisitAll(add)
	cmd.InheritedFlags().VisitAll(add)
	for _, sub := range cmd.Commands() {
		lines = append(lines, commandLines(sub)...)
	}
	return lines
}

// The list is what commandLines gives at the release, commit ffb881c. No line may leave it.
func TestReleasedCommandsAndFlagsStay(t *testing.T) {
	released, err := os.ReadFile("testdata/released-commands.list")
	if err != nil {
		t.Fatal(err)
	}
	have := commandLines((&app{course: builtin.Course()}).root())
	for line := range strings.Lines(string(released)) {
		if line = strings.TrimSpace(line); !slices.Contains(have, line) {
			t.Errorf("the release has this, and scripts may rely on it: %s", line)
		}
	}
}
