package cli

import (
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"hanpan/checker"
	"hanpan/internal/builtin"
	"hanpan/internal/lang"
)

// release is set by the linker in a release build.
var release string

func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   lang.Text("Print the version of hanpan and of its course"),
		Example: "  hanpan version",
		Args:    arguments(0, 0, ""),
		Run: func(*cobra.Command, []string) {
			a.tell("hanpan {version} (course {fingerprint}, {version2}, {goos}/{goarch})", version(), checker.Fingerprint(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
			if builtin.Student {
				a.tell("This is the student edition, which holds no answers.")
			}
		},
	}
}
