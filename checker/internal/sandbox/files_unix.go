//go:build !windows

package sandbox

import (
	"os"
	"os/exec"
)

// Inherit passes f to cmd, and returns the descriptor that it has there.
func Inherit(cmd *exec.Cmd, f *os.File) (uintptr, error) {
	cmd.ExtraFiles = append(cmd.ExtraFiles, f)
	return uintptr(2 + len(cmd.ExtraFiles)), nil
}
