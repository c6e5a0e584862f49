package cli

import (
	"os"
	"os/exec"
	"path/filepath"

	"github.com/spf13/cobra"

	"hanpan/checker"
)

const prepareName = "prepare"

// prepareCommand fills the cache. It is hidden, as any check would do the same.
func (a *app) prepareCommand() *cobra.Command {
	return &cobra.Command{
		Use:    prepareName,
		Hidden: true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			o, wasCold := a.checkerOptions(), false
			o.Progress = func(string) { wasCold = true }
			c, err := checker.New(cmd.Context(), o)
			if err != nil || !wasCold {
				return err
			}
			return tryChecker(cmd.Context(), c, a.course)
		},
	}
}

// startPreparing has the cache filled while the student reads. If that fails, the first check does it, or says why not.
func startPreparing() {
	self, err := os.Executable()
	if err != nil {
		return
	}
	cmd := exec.Command(self, prepareName)
	// Windows cannot remove a folder that a process is in.
	cmd.Dir, cmd.SysProcAttr = os.TempDir(), detached()
	if cache := os.Getenv(cacheVariable); cache != "" {
		cache, _ = filepath.Abs(cache)
		cmd.Env = append(os.Environ(), cacheVariable+"="+cache)
	}
	if cmd.Start() == nil {
		_ = cmd.Process.Release()
	}
}

const cacheVariable = "HANPAN_CACHE"
