package platform

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// These tests run the scripts around stand-ins for hanpan and Go.

const standIn = `#!/bin/sh
[ "$1" = init ] && exit
[ -e "$4/fault" ] && exit 3
echo "$3 with $(go version) on $(ls "$4")"
`

func goOfVersion(version string) string {
	return fmt.Sprintf("#!/bin/sh\ncase $2 in GOROOT) cd \"$(dirname \"$0\")/..\" && pwd;; *) echo %s;; esac\n", version)
}

func testKit(t *testing.T, tools ...string) Kit {
	t.Helper()
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not on PATH", tool)
		}
	}
	return Kit{Files: []File{{"hanpan", 0o755, []byte(standIn)}, {"course.toml", 0o600, nil}}, Arch: "amd64", GoVersion: "go1.26.8"}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o755)); err != nil {
		t.Fatal(err)
	}
}

func run(dir string, env []string, name string, args ...string) (string, error) {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), env...)
	out, err := cmd.CombinedOutput()
	return string(out), err
}

// unpack lays the autograder out as Gradescope does, with a Go already
// installed and a folder that serves the pinned one.
func unpack(t *testing.T, installed string, damaged bool) (root string, env []string) {
	t.Helper()
	files, _, err := Gradescope.Autograder(testKit(t, "bash", "curl", "tar", "sha256sum"))
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(files[0].Data), int64(len(files[0].Data)))
	if err != nil {
		t.Fatal(err)
	}
	root, machine := t.TempDir(), t.TempDir()
	if err := os.CopyFS(filepath.Join(root, "source"), archive); err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(root, "submission", "sum.go"), "")
	write(t, filepath.Join(machine, "installed", "bin", "go"), goOfVersion(installed))
	write(t, filepath.Join(machine, "go", "bin", "go"), goOfVersion("go1.26.8"))
	pinned := filepath.Join(machine, "go1.26.8.linux-amd64.tar.gz")
	if out, err := run(machine, nil, "tar", "-czf", pinned, "go"); err != nil {
		t.Fatal(out)
	}
	content, err := os.ReadFile(pinned)
	if err != nil {
		t.Fatal(err)
	}
	if damaged {
		content = nil
	}
	write(t, pinned+".sha256", fmt.Sprintf("%x", sha256.Sum256(content)))
	path := filepath.Join(machine, "installed", "bin") + ":" + os.Getenv("PATH")
	return root, []string{"AUTOGRADER_ROOT=" + root, "GO_DOWNLOADS=file://" + machine, "PATH=" + path}
}

func TestGradescopesScripts(t *testing.T) {
	for installed, used := range map[string]string{"go1.9.7": "go1.26.8", "go1.18.1": "go1.26.8", "go1.26.0": "go1.26.0", "go1.27.1": "go1.27.1"} {
		root, env := unpack(t, installed, false)
		for _, script := range []string{"setup.sh", "run_autograder"} {
			if out, err := run("/", env, filepath.Join(root, "source", script)); err != nil {
				t.Fatalf("%s with %s: %v\n%s", script, installed, err, out)
			}
		}
		results := filepath.Join(root, "results", "results.json")
		if got, _ := os.ReadFile(results); string(got) != "gradescope with "+used+" on sum.go\n" {
			t.Errorf("with %s installed: got %q, want %s used", installed, got, used)
		}

		write(t, filepath.Join(root, "submission", "fault"), "")
		_, failed := run("/", env, filepath.Join(root, "source", "run_autograder"))
		if _, err := os.Stat(results); failed == nil || err == nil {
			t.Errorf("after a fault: the script gave %v, and the results file %v; want a failure and no file", failed, err)
		}
	}
}

func TestADamagedDownloadStopsTheSetup(t *testing.T) {
	root, env := unpack(t, "go1.18.1", true)
	if out, err := run("/", env, filepath.Join(root, "source", "setup.sh")); err == nil || !strings.Contains(out, "FAILED") {
		t.Errorf("got %v\n%s", err, out)
	}
}

func TestAutolabsMakefile(t *testing.T) {
	files, _, err := Autolab.Autograder(testKit(t, "make", "tar"))
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	write(t, filepath.Join(dir, "autograde.tar"), string(files[0].Data))
	write(t, filepath.Join(dir, "Makefile"), string(files[1].Data))
	write(t, filepath.Join(dir, "hand in.zip"), "")
	if out, err := run(dir, nil, "make"); err != nil || !strings.HasPrefix(out, "autolab with") || !strings.HasSuffix(out, " on hand in.zip\n") {
		t.Errorf("got %v and %q; want only the grader's output, on the student's file alone", err, out)
	}
}
