package sandbox

import (
	"os/exec"
	"sync"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Available returns no protection: macOS has limits only.
func Available() Protection { return Protection{} }

type handle struct{ pid int }

// macOS does not enforce resource limits on memory, so Watch does it all.
func start(cmd *exec.Cmd, _ Options) (handle, error) {
	if err := cmd.Start(); err != nil {
		return handle{}, err
	}
	return handle{cmd.Process.Pid}, nil
}

// nanosPerTick is 1 on Intel, and about 42 on Apple silicon.
var nanosPerTick = sync.OnceValue(func() float64 {
	if hertz, err := unix.SysctlUint64("hw.tbfrequency"); err == nil && hertz > 0 {
		return 1e9 / float64(hertz)
	}
	return 1
})

// taskInfo is struct proc_taskinfo.
type taskInfo struct {
	_, resident, user, system uint64
	_                         [2]uint64
	_                         [10]int32
	running, _                int32
}

// info is proc_pidinfo(pid, PROC_PIDTASKINFO), or zero if the process is gone.
func (h handle) info() (info taskInfo) {
	const sysProcInfo, callPIDInfo, flavourTaskInfo = 336, 2, 4
	_, _, _ = syscall.Syscall6(sysProcInfo, callPIDInfo, uintptr(h.pid), flavourTaskInfo, 0, uintptr(unsafe.Pointer(&info)), unsafe.Sizeof(info))
	return info
}

func (h handle) usage() usage {
	info := h.info()
	return usage{cpu: time.Duration(float64(info.user+info.system) * nanosPerTick()), memory: int64(info.resident)}
}

func (h handle) runnable() bool { return h.info().running > 0 }

func (handle) close() {}
