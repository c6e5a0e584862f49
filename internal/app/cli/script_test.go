package cli

import (
	"archive/zip"
	"fmt"
	"os"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"hanpan/internal/app/scripttest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"hanpan": func() { os.Exit(Main()) }})
}

// TestScripts plays the stories in testdata. Beside testscript's own commands
// they have "exits N ARGS...", which runs hanpan and expects that status,
// "korean N ARGS...", which also expects no English, and "unzip FILE DIR".
func TestScripts(t *testing.T) {
	caches := scripttest.Caches(t)
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, caches...)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "korean": korean, "unzip": unzip},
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

func unzip(ts *testscript.TestScript, _ bool, args []string) {
	archive, err := zip.OpenReader(ts.MkAbs(args[0]))
	ts.Check(err)
	defer archive.Close()
	ts.Check(os.CopyFS(ts.MkAbs(args[1]), archive))
}
