package sandbox

import (
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Available returns no protection: Windows has limits only.
func Available() Protection { return Protection{} }

// Inherit passes f to cmd, and returns the handle that it has there.
func Inherit(cmd *exec.Cmd, f *os.File) (uintptr, error) {
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	cmd.SysProcAttr.AdditionalInheritedHandles = append(cmd.SysProcAttr.AdditionalInheritedHandles, syscall.Handle(f.Fd()))
	return f.Fd(), windows.SetHandleInformation(windows.Handle(f.Fd()), windows.HANDLE_FLAG_INHERIT, windows.HANDLE_FLAG_INHERIT)
}

// handle holds the job object that limits the process, and kills it when hanpan ends.
type handle struct{ process, job windows.Handle }

func start(cmd *exec.Cmd, o Options) (handle, error) {
	if err := cmd.Start(); err != nil {
		return handle{}, err
	}
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_QUERY_INFORMATION | windows.PROCESS_VM_READ
	var h handle
	h.process, _ = windows.OpenProcess(access, false, uint32(cmd.Process.Pid)) // it may have ended already
	// Where jobs are not to be had, Watch still enforces the limits.
	if job, err := windows.CreateJobObject(nil, nil); err == nil {
		h.job = job
		var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
		limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
		if o.Memory > 0 {
			limits.BasicLimitInformation.LimitFlags |= windows.JOB_OBJECT_LIMIT_PROCESS_MEMORY
			limits.ProcessMemoryLimit = uintptr(o.Memory + 64<<20)
		}
		_, _ = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
		_ = windows.AssignProcessToJobObject(job, h.process)
	}
	return h, nil
}

var getProcessMemoryInfo = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")

func (h handle) usage() usage {
	var created, exited, kernel, user windows.Filetime
	if windows.GetProcessTimes(h.process, &created, &exited, &kernel, &user) != nil {
		return usage{}
	}
	span := func(t windows.Filetime) time.Duration {
		return 100 * time.Duration(int64(t.HighDateTime)<<32|int64(t.LowDateTime))
	}
	// PROCESS_MEMORY_COUNTERS.
	var counters struct {
		size, pageFaults           uint32
		peakWorkingSet, workingSet uintptr
		_                          [6]uintptr
	}
	counters.size = uint32(unsafe.Sizeof(counters))
	_, _, _ = getProcessMemoryInfo.Call(uintptr(h.process), uintptr(unsafe.Pointer(&counters)), uintptr(counters.size))
	return usage{cpu: span(kernel) + span(user), memory: int64(counters.workingSet)}
}

// runnable is not known here, so a tick without progress counts as idle.
func (handle) runnable() bool { return false }

func (h handle) close() {
	_ = windows.CloseHandle(h.job)
	_ = windows.CloseHandle(h.process)
}
