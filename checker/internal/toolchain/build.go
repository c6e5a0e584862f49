package toolchain

import (
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"hanpan/checker/internal/sandbox"
	"hanpan/internal/lang"
	"hanpan/internal/source"
)

// Limits on one run of the compiler or the linker.
const (
	toolCPU    = 30 * time.Second
	toolMemory = 2 << 30
)

// Package is a package to compile. What it imports must have been compiled
// in the same Build, or be a standard package.
type Package struct {
	Path  string
	Files []source.File
	// Key, if set, identifies the package with all that it imports, and has
	// its archive kept in the cache.
	Key string
	// Glue is the checker's own code around a student's. It is compiled
	// without optimising, which is quicker, and with all errors reported.
	Glue bool
	// Brief code runs for less time than it compiles, and is not worth inlining.
	Brief bool
	// Alone means that nothing else is being compiled, so it may have all the cores.
	Alone bool
	Main  bool
}

// Build is a folder in which packages are compiled and linked. Different
// packages may be compiled at once.
type Build struct {
	// Deferred has the fallback leave all compiling to Link, which is then its
	// one run of go build. Compile finds no errors, and Link fails on any.
	Deferred bool

	g   *Go
	dir string

	mu       sync.Mutex
	archives map[string]string
	serial   int
}

// NewBuild starts a build, which must be closed.
func (g *Go) NewBuild() (*Build, error) {
	dir, err := g.TempDir()
	if err != nil {
		return nil, err
	}
	b := &Build{g: g, dir: dir, archives: map[string]string{}}
	if !g.Direct {
		err = WriteModule(dir)
	}
	return b, err
}

// Close removes the build's files, and its programs.
func (b *Build) Close() { _ = os.RemoveAll(b.dir) } // Sweep takes what stays

// Compile compiles p, in place of any earlier package of that path. It
// returns the errors in p's code, or else an error if the tools failed.
func (b *Build) Compile(ctx context.Context, p Package) ([]Diagnostic, error) {
	if !b.g.Direct {
		return b.goCompile(ctx, p)
	}
	if p.Key != "" {
		if archive, ok := b.g.kept(p.Key); ok {
			b.add(p.Path, archive)
			return nil, nil
		}
	}
	dir := b.newName()
	names, err := writeFiles(dir, p.Files)
	if err == nil {
		err = b.writeImports(filepath.Join(dir, "importcfg"))
	}
	if err != nil {
		return nil, err
	}
	symbols := p.Path
	if p.Main {
		symbols = "main"
	}
	archive := filepath.Join(dir, "package.a")
	args := []string{
		"-p", symbols, "-lang=" + Language, "-complete", "-nolocalimports", "-dwarf=false", "-pack",
		"-trimpath", dir + "=>" + p.Path, "-importcfg", "importcfg", "-o", archive,
	}
	if p.Glue {
		args = append(args, "-e", "-N", "-l")
	} else if p.Brief {
		args = append(args, "-l")
	}
	cores := 1 // idle threads would only spin
	if p.Alone {
		cores = min(runtime.GOMAXPROCS(0), 4)
	}
	cmd := b.tool("compile", dir, slices.Concat(args, []string{fmt.Sprint("-c=", cores)}, names))
	cmd.Env = append(cmd.Env, threadLimit(cores))
	if problems, err := diagnose(ctx, cmd, p.Files, toolCPU); problems != nil || err != nil {
		return problems, err
	}
	if p.Key != "" {
		archive = b.g.keep(p.Key, archive)
	}
	b.add(p.Path, archive)
	return nil, nil
}

// Link links the main package of that path, and returns the program's file.
func (b *Build) Link(ctx context.Context, mainPath string) (string, error) {
	name := b.newName()
	program := name + ExeSuffix()
	var cmd *exec.Cmd
	if b.g.Direct {
		if err := b.writeImports(name + ".importcfg"); err != nil {
			return "", err
		}
		b.mu.Lock()
		archive := b.archives[mainPath]
		b.mu.Unlock()
		cmd = b.tool("link", b.dir, []string{"-s", "-w", "-buildmode=exe", "-importcfg", name + ".importcfg", "-o", program, archive})
	} else {
		cmd = b.goBuild("-ldflags=-s -w", "-o", program, mainPath)
	}
	output, err := runTool(ctx, cmd, 10*toolCPU)
	if err != nil && ctx.Err() == nil {
		err = &LinkError{strings.TrimSpace(output + "\n" + err.Error())}
	}
	return program, err
}

// LinkError is a failure of the linker.
type LinkError struct{ Output string }

func (e *LinkError) Error() string { return lang.Text("linking failed: {output}", e.Output) }

// TooLarge reports whether the code was at fault, by declaring more data than a program can hold.
func (e *LinkError) TooLarge() bool {
	// The system's own "file too large" is the machine's fault.
	signs := []string{"too much data", "symbol too large", "segment too large", "program too large", errOverLimit.Error()}
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(e.Output, sign) })
}

func (b *Build) add(path, archive string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.archives[path] = archive
}

func (b *Build) newName() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.serial++
	return filepath.Join(b.dir, strconv.Itoa(b.serial))
}

// allArchives returns the archive of every package that can be imported.
func (b *Build) allArchives() map[string]string {
	b.mu.Lock()
	archives := maps.Clone(b.archives)
	b.mu.Unlock()
	for _, path := range b.g.Packages {
		archives[path] = b.g.stdArchive(path)
	}
	return archives
}

func (b *Build) writeImports(file string) error {
	var list strings.Builder
	for path, archive := range b.allArchives() {
		list.WriteString("packagefile " + path + "=" + archive + "\n")
	}
	return cacheError(os.WriteFile(file, []byte(list.String()), 0o600))
}

func (b *Build) tool(name, dir string, args []string) *exec.Cmd {
	cmd := exec.Command(b.g.tool(name), args...)
	// The tools live too briefly to gain from collecting garbage.
	cmd.Dir, cmd.Env = dir, append(neutralEnv(), "GOGC=off", "GOMEMLIMIT=512MiB", "GOROOT="+b.g.Root, threadLimit(8))
	// With no folder for settings they keep no telemetry, which costs each run a millisecond.
	cmd.Env = append(cmd.Env, "HOME=", "XDG_CONFIG_HOME=", "APPDATA=")
	return cmd
}

// writeFiles writes files under names that no tool ignores or takes for a flag.
func writeFiles(dir string, files []source.File) ([]string, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, cacheError(err)
	}
	names := make([]string, len(files))
	for i, f := range files {
		names[i] = fileName(i)
		if err := os.WriteFile(filepath.Join(dir, names[i]), f.Data, 0o600); err != nil {
			return nil, cacheError(err)
		}
	}
	return names, nil
}

var errOverLimit = lang.Error("it takes too much time or memory to compile")

func runTool(ctx context.Context, cmd *exec.Cmd, limit time.Duration) (string, error) {
	output := sandbox.NewOutput(256 << 10)
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = output, output, time.Second
	process, err := sandbox.Start(cmd, sandbox.Options{Memory: toolMemory})
	if err != nil {
		return "", err
	}
	breach, err := process.Watch(ctx, process.Exited(), &sandbox.Budget{CPU: limit, Idle: 2 * limit})
	state := process.Stop()
	switch {
	case err != nil:
	case breach != sandbox.None:
		err = errOverLimit
	case !state.Success():
		err = fmt.Errorf("%s: %v", filepath.Base(cmd.Path), state)
	}
	return output.String(), err
}

// Export opens the compiler's description of a package that can be imported.
func (b *Build) Export(ctx context.Context, path string) (io.ReadCloser, error) {
	if b.g.Direct {
		return os.Open(b.allArchives()[path])
	}
	list := b.g.Command("list", "-trimpath", "-export", "-f", "{{.Export}}", path)
	list.Dir = b.dir
	archive, err := outputOf(ctx, list)
	if err != nil {
		return nil, err
	}
	return os.Open(strings.TrimSpace(string(archive)))
}
