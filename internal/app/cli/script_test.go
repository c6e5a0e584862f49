package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"hanpan": func() { os.Exit(Main()) }})
}

// TestScripts plays the stories in testdata. Beside testscript's own commands
// they have "exits N ARGS...", which runs hanpan and expects that status.
func TestScripts(t *testing.T) {
	// A script's home folder does not exist, and a cache of its own would be cold.
	caches, err := exec.Command("go", "env", "GOCACHE", "GOMODCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	buildCache, moduleCache, _ := strings.Cut(strings.TrimSpace(string(caches)), "\n")
	cache := os.Getenv("HANPAN_CACHE")
	if user, err := os.UserCacheDir(); err == nil && cache == "" {
		cache = filepath.Join(user, "hanpan")
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("GOCACHE", strings.TrimSpace(buildCache))
			env.Setenv("GOMODCACHE", moduleCache)
			env.Setenv("HANPAN_CACHE", cache)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

func exits(ts *testscript.TestScript, _ bool, args []string) {
	want, err := strconv.Atoi(args[0])
	ts.Check(err)
	got := "exit status 0"
	if err := ts.Exec("hanpan", args[1:]...); err != nil {
		got = err.Error()
	}
	if got != fmt.Sprint("exit status ", want) {
		ts.Fatalf("hanpan ended with %s, want status %d", got, want)
	}
}
