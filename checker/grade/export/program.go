package export

import (
	"bytes"
	"context"
	"debug/buildinfo"
	"errors"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"hanpan/internal/userfile"
)

// A program is a hanpan that runs on Linux.
type program struct {
	data      []byte
	arch      string
	goVersion string // the release that built it, which a platform's machine installs
	dynamic   bool
}

const buildAdvice = "In a checkout of Hanpan, set GOOS=linux, GOARCH=amd64 and CGO_ENABLED=0, run go build -o hanpan-linux, and give --binary hanpan-linux"

func findProgram(ctx context.Context, path string) (program, error) {
	switch {
	case path != "":
		return readProgram(path)
	case runtime.GOOS == "linux" && runtime.GOARCH == "amd64":
		self, err := os.Executable()
		if err != nil {
			return program{}, err
		}
		return readProgram(self)
	}
	if _, err := os.Stat(filepath.Join("checker", "grade", "export")); err != nil {
		return program{}, errors.New("the platform needs a hanpan built for Linux. Run this command in a checkout of Hanpan, which builds one, or give --binary")
	}
	return buildProgram(ctx)
}

func buildProgram(ctx context.Context) (program, error) {
	dir, err := scratchDir()
	if err != nil {
		return program{}, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "hanpan")
	build := exec.CommandContext(ctx, "go", "build", "-o", path, ".")
	build.Env = append(os.Environ(), "GOOS=linux", "GOARCH=amd64", "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		return program{}, fmt.Errorf("building hanpan for Linux: %w\n%s", err, out)
	}
	return readProgram(path)
}

func readProgram(path string) (program, error) {
	data, err := userfile.ReadBytes(path, 256<<20)
	if err != nil {
		return program{}, fmt.Errorf("%s: %w. %s", path, err, buildAdvice)
	}
	info, err := buildinfo.Read(bytes.NewReader(data))
	if err != nil || info.Main.Path != "hanpan" {
		return program{}, fmt.Errorf("%s is not hanpan. %s", path, buildAdvice)
	}
	built := map[string]string{}
	for _, setting := range info.Settings {
		built[setting.Key] = setting.Value
	}
	if built["GOOS"] != "linux" {
		return program{}, fmt.Errorf("%s is built for %s, and the platform runs Linux. %s", path, built["GOOS"], buildAdvice)
	}
	release := info.GoVersion
	if suffix := strings.IndexAny(release, " -"); suffix >= 0 {
		release = release[:suffix] // an experiment's or a vendor's
	}
	if !version.IsValid(release) {
		return program{}, fmt.Errorf("%s was built by %s, which a platform cannot install. Build it with a release of Go", path, info.GoVersion)
	}
	return program{data: data, arch: built["GOARCH"], goVersion: release, dynamic: built["CGO_ENABLED"] == "1"}, nil
}
