package cli

import (
	"syscall"

	"golang.org/x/sys/windows"
)

// detached gives a process a console of its own, which is never shown and which its children share.
func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW | windows.CREATE_NEW_PROCESS_GROUP}
}
