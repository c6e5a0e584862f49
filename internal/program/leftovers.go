package program

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Mark stands for this process in the name of a temporary file, so that a later one can tell when it is left over.
func Mark() string { return machine() + strconv.Itoa(os.Getpid()) }

// machine differs wherever one process id can mean two processes: a folder may be shared between hosts or containers.
var machine = sync.OnceValue(func() string {
	host, _ := os.Hostname()
	namespace, _ := os.Readlink("/proc/self/ns/pid") // only Linux has one
	return fmt.Sprintf("%08x.", crc32.ChecksumIEEE([]byte(host+namespace)))
})

// RemoveLeftovers removes from dir all that is named prefix, a [Mark], a hyphen, anything
// and suffix, if its process has ended. What another machine made must be a day old.
func RemoveLeftovers(dir, prefix, suffix string) {
	entries, _ := os.ReadDir(dir) // what stays only takes room
	for _, entry := range entries {
		rest, ours := strings.CutPrefix(entry.Name(), prefix)
		if !ours || !strings.HasSuffix(rest, suffix) {
			continue
		}
		mark, _, _ := strings.Cut(rest, "-")
		number, here := strings.CutPrefix(mark, machine())
		pid, _ := strconv.Atoi(number)
		info, err := entry.Info()
		if here && pid > 0 && !isRunning(pid) || !here && err == nil && time.Since(info.ModTime()) > 24*time.Hour {
			_ = os.RemoveAll(filepath.Join(dir, entry.Name()))
		}
	}
}
