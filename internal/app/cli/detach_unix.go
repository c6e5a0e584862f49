//go:build !windows

package cli

import "syscall"

// detached keeps a process from ending with the terminal, or with Ctrl-C in it.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }
