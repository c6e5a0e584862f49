//go:build !linux && !darwin && !windows

package sandbox

import "os/exec"

// Available returns no protection.
func Available() Protection { return Protection{} }

// With no way to look at a process here, only the idle backstop limits it.
type handle struct{}

func start(cmd *exec.Cmd, _ Options) (handle, error) { return handle{}, cmd.Start() }
func (handle) usage() usage                          { return usage{} }
func (handle) runnable() bool                        { return false }
func (handle) close()                                {}
