package program

import (
	"errors"

	"golang.org/x/sys/windows"
)

func isRunning(pid int) bool {
	process, err := windows.OpenProcess(windows.PROCESS_QUERY_LIMITED_INFORMATION, false, uint32(pid))
	if err == nil {
		_ = windows.CloseHandle(process)
	}
	return !errors.Is(err, windows.ERROR_INVALID_PARAMETER)
}
