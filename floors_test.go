package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// floors lists the folders from the bottom up. The longest that holds a package is its floor.
var floors = [][]string{
	{"lessons", "solutions", "docs"},
	{"internal"},
	{"checker"},
	{"checker/grade"},
	{"internal/app", "tui"},
}

// floorOf returns -1 for a package on no floor.
func floorOf(path string) int {
	for folder := strings.TrimPrefix(path, "hanpan/"); folder != ""; folder = folder[:max(0, strings.LastIndex(folder, "/"))] {
		if i := slices.IndexFunc(floors, func(folders []string) bool { return slices.Contains(folders, folder) }); i >= 0 {
			return i
		}
	}
	return -1
}

func TestNothingImportsUpward(t *testing.T) {
	// Nothing can import a program, so programs and tools are above all floors.
	const format = `{{if ne .Name "main"}}{{.ImportPath}} {{join .Imports " "}}{{end}}`
	out, err := exec.CommandContext(t.Context(), "go", "list", "-f", format, "./...").Output()
	if err != nil || len(out) == 0 {
		t.Fatalf("go list gave %q, %v", out, err)
	}
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		floor := floorOf(paths[0])
		if floor < 0 {
			t.Errorf("%s is on no floor", paths[0])
			continue
		}
		for _, imported := range paths[1:] {
			if strings.HasPrefix(imported, "hanpan/") && floorOf(imported) > floor {
				t.Errorf("%s imports %s, which is on a higher floor", paths[0], imported)
			}
		}
	}
}
