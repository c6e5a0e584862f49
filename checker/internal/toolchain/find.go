// Package toolchain compiles and links Go packages that are held in memory.
// With a Go that it knows it calls the compiler and the linker directly, which
// is several times faster than the go command; with another, go build.
package toolchain

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"hanpan/internal/atomicfile"
)

// Language is the version of Go in which the course is written.
const Language = "go1.26"

// ErrNoGo means that Go is missing, broken or too old. Its text says how to get one.
var ErrNoGo = errors.New("hanpan needs Go " + Language[2:] + " or later. Get it from https://go.dev/dl/, then open a new terminal and try again")

// Go is an installed toolchain.
type Go struct {
	// Path is the go command.
	Path string
	installation
	// Direct reports whether the compiler and linker are called directly.
	Direct bool
	// cache is this toolchain's own folder.
	cache string
}

// installation is what is remembered of a toolchain, as asking go takes longer than a compile.
type installation struct {
	Format  int    `json:"version"`
	Version string `json:"GOVERSION"`
	Root    string `json:"GOROOT"`
	Tools   string `json:"GOTOOLDIR"`
	// Stamp identifies the compiler, which a version manager may swap behind the same go.
	Stamp string `json:"stamp"`
	// Packages are the standard packages that have an archive in the cache.
	Packages []string `json:"packages"`
}

// Options configure Find.
type Options struct {
	// Packages are the standard packages that will be imported.
	Packages []string
	// GoBuild forces the fallback.
	GoBuild bool
	// Progress is told of slow work, which happens once.
	Progress func(string)
}

// Find returns the Go on the PATH, ready to use.
func Find(ctx context.Context, o Options) (*Go, error) {
	path, err := exec.LookPath("go")
	if err != nil {
		return nil, fmt.Errorf("there is no go command on your PATH: %w", ErrNoGo)
	}
	root, err := cacheRoot()
	if err != nil {
		return nil, err
	}
	g := &Go{Path: path, cache: filepath.Join(root, digest(cacheLayout, stamp(path), strings.Join(o.Packages, " ")))}
	if !g.recall() {
		if err := g.survey(ctx, o); err != nil {
			return nil, err
		}
	}
	g.Direct = !o.GoBuild && len(g.Packages) > 0
	return g, nil
}

func (g *Go) recall() bool {
	data, err := os.ReadFile(filepath.Join(g.cache, "toolchain.json"))
	if err != nil || json.Unmarshal(data, &g.installation) != nil || g.Format != 1 || g.Stamp != stamp(g.tool("compile")) {
		return false
	}
	// A disk cleaner may have taken some of the archives.
	dir, err := os.Open(g.Dir("std"))
	if err != nil {
		return false
	}
	defer dir.Close()
	names, _ := dir.Readdirnames(0)
	return len(names) >= len(g.Packages)
}

func (g *Go) survey(ctx context.Context, o Options) error {
	g.installation = installation{}
	out, err := outputOf(ctx, g.Command("env", "-json", "GOVERSION", "GOROOT", "GOTOOLDIR"))
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil || json.Unmarshal(out, &g.installation) != nil {
		// A Go from before 1.16 knows no GOVERSION, but can still say what it is.
		out, _ = outputOf(ctx, g.Command("version"))
		return fmt.Errorf("%s does not work as expected (it says %q): %w", g.Path, bytes.TrimSpace(out), ErrNoGo)
	}
	language := ""
	for word := range strings.FieldsSeq(g.Version) {
		language = max(language, version.Lang(word))
	}
	if version.Compare(language, Language) < 0 {
		return fmt.Errorf("%s is too old (%s): %w", g.Path, g.Version, ErrNoGo)
	}
	for _, dir := range []string{"std", "packages", "programs", "tmp"} {
		if err := os.MkdirAll(g.Dir(dir), 0o700); err != nil {
			return cacheError(err)
		}
	}
	g.Format, g.Stamp = 1, stamp(g.tool("compile"))
	if o.Progress != nil {
		o.Progress("Preparing Go's standard library. This happens once, and may take a minute.")
	}
	if language == Language && g.Stamp != "" {
		if err := g.keepArchives(ctx, o.Packages); err != nil {
			return err
		}
	}
	data, _ := json.Marshal(g.installation) // it holds only strings and a number
	return cacheError(atomicfile.Write(filepath.Join(g.cache, "toolchain.json"), data))
}

// keepArchives has go compile the standard packages, and keeps them where go clean does not reach.
func (g *Go) keepArchives(ctx context.Context, packages []string) error {
	scratch, err := g.TempDir()
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	// With -work, go does not fail over a scratch file that Windows will not let it delete.
	// Without debug information the archives take longer to make, once, and every link is a fifth quicker.
	list := g.Command(append([]string{"list", "-work", "-gcflags=all=-dwarf=false", "-export", "-deps", "-f", "{{if .Export}}{{.ImportPath}}={{.Export}}{{end}}"}, packages...)...)
	list.Env = append(list.Env, "GOTMPDIR="+scratch)
	out, err := outputOf(ctx, list)
	if err != nil {
		return err
	}
	for line := range strings.Lines(string(out)) {
		path, archive, _ := strings.Cut(strings.TrimSpace(line), "=")
		g.Packages = append(g.Packages, path)
		kept := g.stdArchive(path)
		if os.Link(archive, kept) == nil {
			continue
		}
		data, err := os.ReadFile(archive)
		if err == nil {
			err = atomicfile.Write(kept, data)
		}
		if err != nil {
			return cacheError(err)
		}
	}
	return nil
}

func outputOf(ctx context.Context, cmd *exec.Cmd) ([]byte, error) {
	var out, problems bytes.Buffer
	cmd.Stdout, cmd.Stderr = &out, &problems
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	defer context.AfterFunc(ctx, func() { _ = cmd.Process.Kill() })()
	if err := cmd.Wait(); err != nil {
		return nil, errors.Join(ctx.Err(), fmt.Errorf("go %s: %w\n%s", cmd.Args[1], err, bytes.TrimSpace(problems.Bytes())))
	}
	return out.Bytes(), nil
}

// Command returns a go command that none of the user's Go settings reach, and
// that uses no network.
func (g *Go) Command(args ...string) *exec.Cmd {
	cmd := exec.Command(g.Path, args...)
	cmd.Dir = filepath.Dir(g.cache)
	cmd.Env = append(neutralEnv(), "GOENV=off", "GOWORK=off", "GOTOOLCHAIN=local", "GOPROXY=off", "GOFLAGS=-buildvcs=false", "CGO_ENABLED=0")
	buildCache := os.Getenv("GOCACHE")
	if user, err := os.UserCacheDir(); !filepath.IsAbs(buildCache) && err == nil {
		buildCache = filepath.Join(user, "go-build")
	}
	if !filepath.IsAbs(buildCache) || !writable(buildCache) {
		buildCache = filepath.Join(cmd.Dir, "go-build")
	}
	cmd.Env = append(cmd.Env, "GOCACHE="+buildCache, "GOPATH="+filepath.Join(cmd.Dir, "gopath"))
	return cmd
}

func neutralEnv() []string {
	var env []string
	for _, setting := range os.Environ() {
		if upper := strings.ToUpper(setting); !strings.HasPrefix(upper, "GO") && !strings.HasPrefix(upper, "CGO_") {
			env = append(env, setting)
		}
	}
	return env
}

func (g *Go) tool(name string) string { return filepath.Join(g.Tools, name+ExeSuffix()) }

// ExeSuffix returns how the name of a program ends on this system.
func ExeSuffix() string {
	if runtime.GOOS == "windows" {
		return ".exe"
	}
	return ""
}

func stamp(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprint(path, info.Size(), info.ModTime().UnixNano())
}

func digest(parts ...string) string {
	hash := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(hash, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(hash.Sum(nil)[:10])
}
