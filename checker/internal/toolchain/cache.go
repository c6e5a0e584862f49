package toolchain

import (
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"strings"

	"hanpan/internal/lang"
	"hanpan/internal/program"
)

// CacheVariable names the environment variable that moves the cache.
const CacheVariable = "HANPAN_CACHE"

// cacheLayout changes when what is cached is made in another way.
const cacheLayout = "3"

// cacheRoot returns a folder for things that can always be made again.
func cacheRoot() (string, error) {
	if dir := os.Getenv(CacheVariable); dir != "" {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return "", cacheError(err)
		}
		return filepath.Abs(dir)
	}
	if user, err := os.UserCacheDir(); err == nil && writable(filepath.Join(user, "hanpan")) {
		return filepath.Join(user, "hanpan"), nil
	}
	// Programs are run from here, so it must not be a folder that another user laid out.
	dir := filepath.Join(os.TempDir(), fmt.Sprint("hanpan-", os.Getuid()))
	err := os.MkdirAll(dir, 0o700)
	if err == nil {
		err = os.Chmod(dir, 0o700)
	}
	if info, _ := os.Lstat(dir); err == nil && (info == nil || !info.IsDir() || !ownedByUser(info)) {
		err = lang.Error("{folder} belongs to someone else", dir)
	}
	return dir, cacheError(err)
}

func writable(dir string) bool {
	return os.MkdirAll(dir, 0o700) == nil && mayWrite(dir)
}

func cacheError(err error) error {
	if err == nil {
		return nil
	}
	return lang.Error("cannot write hanpan's cache: {err:w}. Free some space, or set {variable} to a folder that you can write to", err, CacheVariable)
}

// Dir returns one of the cache's folders.
func (g *Go) Dir(name string) string { return filepath.Join(g.cache, name) }

func (g *Go) stdArchive(path string) string {
	return filepath.Join(g.cache, "std", strings.ReplaceAll(path, "/", "-")+".a")
}

// kept returns the archive of the package with that key, if the cache has it undamaged.
func (g *Go) kept(key string) (archive string, ok bool) {
	archive = filepath.Join(g.Dir("packages"), key+".a")
	sum, _ := os.ReadFile(archive + ".sum")
	return archive, len(sum) > 0 && string(sum) == checksum(archive)
}

// keep moves an archive into the cache if it can, and returns where it then is.
func (g *Go) keep(key, archive string) string {
	kept, sum := filepath.Join(g.Dir("packages"), key+".a"), checksum(archive)
	// On Windows, the rename fails while another run reads the same archive.
	if os.MkdirAll(g.Dir("packages"), 0o700) != nil || os.Rename(archive, kept) != nil {
		return archive
	}
	_ = os.WriteFile(kept+".sum", []byte(sum), 0o600) // without it, the package is compiled again
	return kept
}

// checksum is empty for a file that cannot be read.
func checksum(path string) string {
	f, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer f.Close()
	hash := crc32.NewIEEE()
	size, _ := io.Copy(hash, f) // a short read gives another sum
	return fmt.Sprint(size, hash.Sum32())
}

// TempDir makes a folder from which programs may be run. The caller removes it.
func (g *Go) TempDir() (string, error) {
	if err := os.MkdirAll(g.Dir("tmp"), 0o700); err != nil {
		return "", cacheError(err)
	}
	dir, err := os.MkdirTemp(g.Dir("tmp"), program.Mark()+"-")
	return dir, cacheError(err)
}

// Sweep removes what killed runs left behind.
func (g *Go) Sweep() { program.RemoveLeftovers(g.Dir("tmp"), "", "") }
