// Package program knows the running executable and its process.
package program

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"sync"
)

// ID differs between any two builds of hanpan. It is much quicker than the
// checker's fingerprint, and changes whenever that does.
var ID = sync.OnceValue(func() string {
	hash := sha256.New()
	path, _ := os.Executable()
	if f, err := os.Open(path); err == nil {
		defer f.Close()
		// On every system, Go puts its digest of the build within this much of the start.
		_, _ = io.CopyN(hash, f, 32<<10)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:10])
})
