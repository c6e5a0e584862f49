package toolchain

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// WriteModule makes dir the root of a module like a workspace's, with no dependencies.
func WriteModule(dir string) error {
	return cacheError(os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module hanpan\n\ngo "+Language[2:]+"\n"), 0o600))
}

// goCompile is Compile for a Go whose tools are not called directly.
func (b *Build) goCompile(ctx context.Context, p Package) ([]Diagnostic, error) {
	dir := filepath.Join(b.dir, filepath.FromSlash(strings.TrimPrefix(p.Path, "hanpan/")))
	_ = os.RemoveAll(dir)
	// A package with a key is no student's, and go build compiles it with what imports it.
	if _, err := writeFiles(dir, p.Files); err != nil || b.Deferred || p.Key != "" {
		return nil, err
	}
	args := []string{"-o", os.DevNull}
	if p.Glue {
		args = append(args, "-gcflags=-e")
	}
	// The go command's own children do the work, so only the clock can limit it.
	return diagnose(ctx, b.goBuild(append(args, p.Path)...), p.Files, 5*time.Minute)
}

func (b *Build) goBuild(args ...string) *exec.Cmd {
	cmd := b.g.Command(append([]string{"build", "-trimpath"}, args...)...)
	cmd.Dir = b.dir
	return cmd
}
