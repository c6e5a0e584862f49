package toolchain

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"hanpan/internal/atomicfile"
	"hanpan/internal/lang"
	"hanpan/internal/source"
)

// prepareUnless fills the cache, unless another run has done so by the time that it is this one's turn.
func (g *Go) prepareUnless(ctx context.Context, ready func() bool) error {
	if err := os.MkdirAll(g.cache, 0o700); err != nil {
		return cacheError(err)
	}
	if err := g.identify(ctx); err != nil {
		return err
	}
	if g.options.Progress != nil {
		g.options.Progress(lang.Text("Preparing Go's standard library. This happens once, and may take a minute."))
	}
	// Where there are no locks, two runs only do the same work.
	lock := flock.New(filepath.Join(g.cache, "lock"))
	_, _ = lock.TryLockContext(ctx, 20*time.Millisecond)
	defer lock.Close()
	identified := g.installation
	if ready() {
		return nil
	}
	g.installation = identified
	if !g.options.GoBuild && g.Stamp != "" {
		if err := g.keepArchives(ctx); err != nil {
			return err
		}
		passed, err := g.trial(ctx)
		if err != nil {
			return err
		}
		if g.Direct = passed; !passed {
			g.Packages = nil
		}
	}
	g.Listing, g.Content = g.listing(), g.content()
	data, _ := json.Marshal(g.installation) // it holds only plain values
	return cacheError(atomicfile.Write(filepath.Join(g.cache, installationFile), data))
}

// keepArchives has go compile the standard packages, and copies them to where go clean does not reach.
func (g *Go) keepArchives(ctx context.Context) error {
	scratch, err := g.TempDir()
	if err == nil {
		defer os.RemoveAll(scratch)
		err = cacheError(os.MkdirAll(g.Dir("std"), 0o700))
	}
	if err != nil {
		return err
	}
	// With -work, go does not fail over a scratch file that Windows will not let it delete.
	// Without debug information the archives take longer to make, once, and every link is a fifth quicker.
	list := g.Command(append([]string{"list", "-work", "-gcflags=all=-dwarf=false", "-export", "-deps", "-f", "{{if .Export}}{{.ImportPath}}={{.Export}}{{end}}", "fmt"}, g.options.Packages...)...)
	list.Env = append(list.Env, "GOTMPDIR="+scratch)
	out, err := outputOf(ctx, list)
	if err != nil {
		return err
	}
	for line := range strings.Lines(string(out)) {
		path, archive, _ := strings.Cut(strings.TrimSpace(line), "=")
		g.Packages = append(g.Packages, path)
		data, err := os.ReadFile(archive)
		if err == nil {
			err = atomicfile.Write(g.stdArchive(path), data)
		}
		if err != nil {
			return cacheError(err)
		}
	}
	return nil
}

// trial reports whether this Go's tools do, when called directly, all that a
// check relies on: name the line of an error, and build a program that knows its own files.
func (g *Go) trial(ctx context.Context) (passed bool, err error) {
	g.Direct = true
	b, err := g.NewBuild()
	if err != nil {
		return false, err
	}
	defer b.Close()
	compiles := func(p Package, code string, errorLines ...int) bool {
		p.Files = []source.File{{Name: "trial.go", Data: []byte(code)}}
		problems, err := b.Compile(ctx, p)
		return err == nil && slices.EqualFunc(problems, errorLines, func(d Diagnostic, line int) bool { return d.Line == line })
	}
	library, main := Package{Path: "hanpan/trial", Brief: true}, Package{Path: "hanpan/main", Glue: true, Main: true, Alone: true}
	if !compiles(library, "package trial\nvar wrong int = true", 2) ||
		!compiles(library, `package trial; import "runtime"; func File() string { _, file, _, _ := runtime.Caller(0); return file }`) ||
		!compiles(main, `package main; import ("fmt"; "hanpan/trial"); func main() { fmt.Print(trial.File()) }`) {
		return false, ctx.Err()
	}
	program, err := b.Link(ctx, main.Path)
	if err != nil {
		return false, ctx.Err()
	}
	printed, err := exec.CommandContext(ctx, program).Output()
	if _, ran := errors.AsType[*exec.ExitError](err); err != nil && !ran {
		// A folder in which nothing may run says nothing of this Go, and would stop go build's programs too.
		return false, errors.Join(ctx.Err(), lang.Error("cannot run a program in hanpan's cache: {err:w}. Set {variable} to a folder in which programs may run", err, CacheVariable))
	}
	return string(printed) == library.Path+"/"+fileName(0), ctx.Err()
}

// listing is quick enough for every run. It counts whole seconds, which a container's image keeps.
func (g *Go) listing() string {
	var all []byte
	for _, path := range g.Packages {
		if info, err := os.Stat(g.stdArchive(path)); err == nil {
			all = fmt.Appendln(all, info.Size(), info.ModTime().Unix())
		}
	}
	return digest(string(all))
}

func (g *Go) content() string {
	var sums []string
	for _, path := range g.Packages {
		sums = append(sums, checksum(g.stdArchive(path)))
	}
	return digest(sums...)
}
