package atomicfile

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"

	"hanpan/internal/program"
)

const tempPrefix, tempSuffix = ".hanpan-", ".tmp"

// CreateTemp makes a file in dir that the next write there removes, if this process is killed first.
func CreateTemp(dir string) (*os.File, error) {
	name := fmt.Sprint(tempPrefix, program.Mark(), "-", strconv.FormatUint(rand.Uint64(), 36), tempSuffix)
	// os.CreateTemp would ignore the umask.
	return os.OpenFile(filepath.Join(dir, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// TryWriting finds out whether dir takes a new file, before work is done that would be lost.
func TryWriting(dir string) error {
	f, err := CreateTemp(dir)
	if err != nil {
		return err
	}
	_, err = f.WriteString("room") // a full disk still takes an empty file
	return firstOf(err, f.Close(), os.Remove(f.Name()))
}

// IsTemp reports whether CreateTemp gave the name.
func IsTemp(name string) bool {
	return strings.HasPrefix(name, tempPrefix) && strings.HasSuffix(name, tempSuffix)
}

var swept sync.Map // of folders

// sweep removes, once for each folder, what killed commands left.
func sweep(dir string) {
	if _, done := swept.LoadOrStore(dir, true); !done {
		program.RemoveLeftovers(dir, tempPrefix, tempSuffix)
	}
}
