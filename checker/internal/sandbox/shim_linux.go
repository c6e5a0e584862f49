package sandbox

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"sync"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// shimName is the program name under which hanpan acts as the shim.
const shimName = "hanpan-confine"

// Available returns the protection that this kernel gives.
var Available = sync.OnceValue(func() Protection {
	return Protection{Landlock: landlockVersion() > 0, Seccomp: seccompAvailable()}
})

// The shim runs from init, so that every program that has this package, its
// tests too, can be one, and so that it skips most other packages' start-up.
func init() {
	if len(os.Args) < 3 || os.Args[0] != shimName {
		return
	}
	var (
		report int
		memory int64
		p      Protection
	)
	_, err := fmt.Sscan(os.Args[1], &report, &memory, &p.Landlock, &p.Seccomp)
	if err == nil {
		unix.CloseOnExec(report)
		err = become(os.Args[2:], memory, p)
	}
	_, _ = unix.Write(report, []byte(err.Error()))
	os.Exit(3)
}

// become confines this thread, which alone lives on as the program.
func become(args []string, memory int64, p Protection) error {
	runtime.LockOSThread()
	if p.Landlock || p.Seccomp {
		if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
			return fmt.Errorf("no_new_privs: %w", err)
		}
	}
	if p.Landlock {
		if err := restrictFiles(args[0]); err != nil {
			return fmt.Errorf("landlock: %w", err)
		}
	}
	var filter *unix.SockFprog
	argv, err := syscall.SlicePtrFromStrings(args)
	if err == nil && p.Seccomp {
		filter, err = callFilter()
	}
	if err != nil {
		return err
	}
	var data unix.Rlimit
	if err := errors.Join(unix.Setrlimit(unix.RLIMIT_CORE, &unix.Rlimit{}), unix.Getrlimit(unix.RLIMIT_DATA, &data)); err != nil {
		return fmt.Errorf("resource limits: %w", err)
	}
	if memory > 0 {
		// The Go runtime needs this much beside its heap.
		data.Max = min(data.Max, uint64(memory)+64<<20)
		data.Cur = data.Max
	}
	step, errno := limitAndExec(&data, filter, argv)
	return fmt.Errorf("%s %s: %w", step, args[0], errno)
}

// limitAndExec neither allocates nor yields. Hanpan itself may be over the
// program's memory limit, and its death would be taken for the program's.
func limitAndExec(data *unix.Rlimit, filter *unix.SockFprog, argv []*byte) (failedStep string, errno unix.Errno) {
	if _, _, errno = unix.RawSyscall6(unix.SYS_PRLIMIT64, 0, unix.RLIMIT_DATA, uintptr(unsafe.Pointer(data)), 0, 0, 0); errno != 0 {
		return "limiting the memory of", errno
	}
	if filter != nil {
		if _, _, errno = unix.RawSyscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, 0, uintptr(unsafe.Pointer(filter))); errno != 0 {
			return "setting seccomp for", errno
		}
	}
	noEnvironment := &argv[len(argv)-1] // the nil that ends the arguments
	_, _, errno = unix.RawSyscall(unix.SYS_EXECVE, uintptr(unsafe.Pointer(argv[0])), uintptr(unsafe.Pointer(&argv[0])), uintptr(unsafe.Pointer(noEnvironment)))
	return "starting", errno
}

func landlockVersion() int {
	version, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	if errno != 0 {
		return 0
	}
	return int(version)
}

// restrictFiles takes away all that this kernel's Landlock knows of, but for
// running the program. One thread is enough, which spares us go-landlock's cgo.
func restrictFiles(program string) error {
	version := landlockVersion()
	// Each version knows a few more of the low bits.
	fileRights := []int{13, 14, 15, 15, 16}[min(version, 5)-1]
	rules := unix.LandlockRulesetAttr{Handled_access_fs: 1<<fileRights - 1}
	if version >= 4 {
		rules.Handled_access_net = unix.LANDLOCK_ACCESS_NET_BIND_TCP | unix.LANDLOCK_ACCESS_NET_CONNECT_TCP
	}
	if version >= 6 {
		rules.Scoped = unix.LANDLOCK_SCOPE_ABSTRACT_UNIX_SOCKET | unix.LANDLOCK_SCOPE_SIGNAL
	}
	ruleset, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, uintptr(unsafe.Pointer(&rules)), unsafe.Sizeof(rules), 0)
	if errno != 0 {
		return errno
	}
	file, err := unix.Open(program, unix.O_PATH|unix.O_CLOEXEC, 0)
	if err != nil {
		return err
	}
	rule := unix.LandlockPathBeneathAttr{Allowed_access: unix.LANDLOCK_ACCESS_FS_EXECUTE | unix.LANDLOCK_ACCESS_FS_READ_FILE, Parent_fd: int32(file)}
	if _, _, errno := unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE, ruleset, unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0); errno != 0 {
		return errno
	}
	if _, _, errno := unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, ruleset, 0, 0); errno != 0 {
		return errno
	}
	return nil
}
