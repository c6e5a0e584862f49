// Package toolchain compiles and links Go packages that are held in memory.
// With a Go that passes a short trial it calls the compiler and the linker
// directly, which is several times faster than the go command; with another, go build.
package toolchain

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"hanpan/internal/lang"
)

// Language is the version of Go in which the course is written.
const Language = "go1.26"

// ErrNoGo means that Go is missing, broken or too old. Its text says how to get one.
var ErrNoGo = lang.Error("hanpan needs Go {version} or later. Get it from https://go.dev/dl/, then open a new terminal and try again", Language[2:])

// Go is an installed toolchain.
type Go struct {
	// Path is the go command.
	Path string
	installation
	options Options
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
	// Direct reports whether the compiler and linker are called directly.
	Direct bool `json:"direct"`
	// Packages are the standard packages that have an archive in the cache.
	Packages []string `json:"packages"`
	// Listing digests the archives' sizes and times, and Content their bytes.
	Listing string `json:"listing"`
	Content string `json:"content"`
}

const installationFile = "toolchain.json"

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
		return nil, lang.Error("there is no go command on your PATH: {advice:w}", ErrNoGo)
	}
	root, err := cacheRoot()
	if err != nil {
		return nil, err
	}
	g := &Go{Path: path, options: o, cache: filepath.Join(root, digest(cacheLayout, stamp(path), fmt.Sprint(o.Packages, o.GoBuild)))}
	if g.recall() {
		return g, nil
	}
	if err := g.prepareUnless(ctx, g.recall); err != nil {
		return nil, err
	}
	return g, nil
}

// Repair makes the cache again if it is damaged. It reads all of it, so it is
// for when a tool has failed.
func (g *Go) Repair(ctx context.Context) error {
	fresh := &Go{Path: g.Path, options: g.options, cache: g.cache}
	intact := func() bool { return fresh.recall() && fresh.Content == fresh.content() }
	if intact() {
		return nil
	}
	return fresh.prepareUnless(ctx, intact)
}

func (g *Go) recall() bool {
	data, err := os.ReadFile(filepath.Join(g.cache, installationFile))
	return err == nil && json.Unmarshal(data, &g.installation) == nil && g.Format == 1 &&
		g.Stamp == stamp(g.tool("compile")) && g.Listing == g.listing()
}

// identify asks go what it is, and refuses one that is too old.
func (g *Go) identify(ctx context.Context) error {
	g.installation = installation{Format: 1}
	out, err := outputOf(ctx, g.Command("env", "-json", "GOVERSION", "GOROOT", "GOTOOLDIR"))
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil || json.Unmarshal(out, &g.installation) != nil {
		// A Go from before 1.16 knows no GOVERSION, but can still say what it is.
		out, _ = outputOf(ctx, g.Command("version"))
		return lang.Error("{path} does not work as expected (it says {said:q}): {advice:w}", g.Path, bytes.TrimSpace(out), ErrNoGo)
	}
	language := ""
	for word := range strings.FieldsSeq(g.Version) {
		language = max(language, version.Lang(word))
	}
	if version.Compare(language, Language) < 0 {
		return lang.Error("{path} is too old ({version}): {advice:w}", g.Path, g.Version, ErrNoGo)
	}
	g.Stamp = stamp(g.tool("compile"))
	return nil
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
