package checker

import (
	"io/fs"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

func TestTheFingerprintCoversAllThatTheCheckerIsBuiltFrom(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", "-f", `{{$p := .ImportPath}}{{range .GoFiles}}{{$p}}/{{.}} {{end}}`).Output()
	if err != nil {
		t.Fatal(err)
	}
	// These decide no verdict.
	exempt := []string{"internal/atomicfile", "internal/builtin", "internal/lang", "internal/program", "internal/result", "internal/suggest", "internal/trace", "checker/internal", "lessons", "solutions"}
	covered := 0
files:
	for file := range strings.FieldsSeq(string(out)) {
		file, ours := strings.CutPrefix(file, "hanpan/")
		if !ours || slices.Contains(exempt, path.Dir(file)) {
			continue
		}
		for dir, files := range sources {
			if _, err := fs.Stat(files, strings.TrimPrefix(file, dir+"/")); err == nil && strings.HasPrefix(file, dir+"/") {
				covered++
				continue files
			}
		}
		t.Errorf("%s is not in sources", file)
	}
	if covered == 0 {
		t.Error("go list named no file")
	}
}
