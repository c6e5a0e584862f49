package sandbox

import (
	"os"
	"runtime"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

func seccompAvailable() bool {
	return (runtime.GOARCH == "amd64" || runtime.GOARCH == "arm64") && seccomp.Supported()
}

// callFilter leaves the system calls that the Go runtime needs to compute
// and to use the descriptors that it has. All others fail with EPERM.
func callFilter() (*unix.SockFprog, error) {
	names := []string{
		"read", "write", "close", "pipe2", "fstat",
		"mmap", "munmap", "madvise", "mprotect", "mincore",
		"futex", "nanosleep", "clock_nanosleep", "clock_gettime", "gettimeofday", "sched_yield", "sched_getaffinity",
		"rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "sigaltstack", "restart_syscall",
		"epoll_create1", "epoll_ctl", "epoll_pwait", "eventfd2",
		"getpid", "gettid", "getrandom", "exit", "exit_group",
		// The shim has yet to become the program. Landlock lets it run no other.
		"execve",
	}
	if runtime.GOARCH == "amd64" {
		names = append(names, "arch_prctl")
	}
	only := func(name string, argument uint32, operation seccomp.Operation, value int) seccomp.NameWithConditions {
		return seccomp.NameWithConditions{Name: name, Conditions: seccomp.ArgumentConditions{{Argument: argument, Operation: operation, Value: uint64(value)}}}
	}
	policy := seccomp.Policy{
		DefaultAction: seccomp.ActionErrno,
		Syscalls: []seccomp.SyscallGroup{{
			Action: seccomp.ActionAllow,
			Names:  names,
			NamesWithCondtions: []seccomp.NameWithConditions{
				only("clone", 0, seccomp.BitsSet, unix.CLONE_THREAD), // threads, but no processes
				only("tgkill", 0, seccomp.Equal, os.Getpid()),        // its own threads
				only("fcntl", 1, seccomp.Equal, unix.F_GETFD),
				only("fcntl", 1, seccomp.Equal, unix.F_GETFL),
			},
		}},
	}
	instructions, err := policy.Assemble()
	if err != nil {
		return nil, err
	}
	raw, err := bpf.Assemble(instructions)
	if err != nil {
		return nil, err
	}
	filter := make([]unix.SockFilter, len(raw))
	for i, r := range raw {
		filter[i] = unix.SockFilter{Code: r.Op, Jt: r.Jt, Jf: r.Jf, K: r.K}
	}
	return &unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}, nil
}
