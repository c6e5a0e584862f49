package toolchain

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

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
	cmd.Env = append(cmd.Env, threadLimit(8))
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

// threadLimit keeps a tool to the cores that hanpan may use, and to at most so many: a host may limit processes and threads.
func threadLimit(most int) string { return fmt.Sprint("GOMAXPROCS=", min(runtime.GOMAXPROCS(0), most)) }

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
