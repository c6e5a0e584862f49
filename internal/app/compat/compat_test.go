// Package compat tests, through the command line alone, that what users stored
// with the release still opens, and that the JSON which their scripts read is still there.
//
// The files in testdata/v1 are the release's own (see record.sh). When a story
// fails, change the program, not them.
package compat

import (
	"archive/zip"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"hanpan/internal/app/cli"
	"hanpan/internal/app/scripttest"
)

var release = flag.String("release", "", "play the stories on the release's program, which is called hanpan and is in this `folder`, and write "+fieldsFile)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"hanpan": func() { os.Exit(cli.Main()) }})
}

// TestStories plays the stories in testdata, each on its own copy of testdata/v1.
func TestStories(t *testing.T) {
	caches := scripttest.Caches(t)
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, caches...)
			if *release != "" {
				env.Setenv("PATH", *release+string(os.PathListSeparator)+env.Getenv("PATH"))
			}
			return os.CopyFS(env.WorkDir, os.DirFS("testdata/v1"))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"unzip": unzip, "strictly": strictly, "holds": holds, "fields": fields, "released-fields": releasedFields,
			"gains-columns": gainsColumns,
		},
	})
}

// strictly FILE has a course file ask for the release's marks, in which a fault costs all that it reaches.
func strictly(ts *testscript.TestScript, _ bool, args []string) {
	if *release == "" {
		ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte("strict = true\n"+ts.ReadFile(args[0])), 0o644))
	}
}

// unzip ZIP DIR unpacks an archive, over any files that are there.
func unzip(ts *testscript.TestScript, _ bool, args []string) {
	archive, err := zip.OpenReader(ts.MkAbs(args[0]))
	ts.Check(err)
	defer archive.Close()
	ts.Check(fs.WalkDir(archive, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		path := filepath.Join(ts.MkAbs(args[1]), name)
		if entry.IsDir() {
			return os.MkdirAll(path, 0o755)
		}
		data, err := fs.ReadFile(archive, name)
		if err != nil {
			return err
		}
		return os.WriteFile(path, data, 0o644)
	}))
}

// gains-columns GOT WANT expects each line of the CSV file GOT to be that of WANT, with more columns after it.
func gainsColumns(ts *testscript.TestScript, _ bool, args []string) {
	got, want := strings.Split(ts.ReadFile(args[0]), "\r\n"), strings.Split(ts.ReadFile(args[1]), "\r\n")
	if len(got) != len(want) {
		ts.Fatalf("%s has %d lines, want %d", args[0], len(got), len(want))
	}
	for i := range want {
		if !strings.HasPrefix(got[i]+",", want[i]+",") {
			ts.Fatalf("%s has the line %q, want it to start with %q", args[0], got[i], want[i])
		}
	}
}
