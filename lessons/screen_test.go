package lessons_test

import (
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hanpan/internal/markdown"
)

// The listing of lesson 42b imports tview, which verify cannot give to an example.

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func TestScreenListingCompiles(t *testing.T) {
	fences := markdown.Fences(read(t, "42b-screen/README.md"))
	i := slices.IndexFunc(fences, func(f markdown.Fence) bool { return f.Info == "golang" })
	if i < 0 {
		t.Fatal("the text has no golang block")
	}
	listing := strings.TrimSpace(fences[i].Code) + "\n"
	if formatted, err := format.Source([]byte(listing)); err != nil || string(formatted) != listing {
		t.Errorf("the listing is not as gofmt leaves it (error: %v)", err)
	}
	main := filepath.Join(t.TempDir(), "main.go")
	if err := os.WriteFile(main, []byte(strings.ReplaceAll(listing, "hanpan/lessons/", "hanpan/solutions/")), 0o600); err != nil {
		t.Fatal(err)
	}
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-o", os.DevNull, main).CombinedOutput(); err != nil {
		t.Errorf("the listing does not compile: %v\n%s", err, out)
	}
}

func TestScreenLessonFetchesTheVersionsInGoMod(t *testing.T) {
	fetched := regexp.MustCompile(`(?m)^go get (\S+)@(\S+)$`).FindAllStringSubmatch(read(t, "42b-screen/README.md"), -1)
	if len(fetched) != 2 {
		t.Fatalf("the text has %d go get lines, want those of tcell and tview", len(fetched))
	}
	goMod := read(t, "../go.mod")
	for _, line := range fetched {
		if !strings.Contains(goMod, line[1]+" "+line[2]+"\n") {
			t.Errorf("the text says %q, but its listing is compiled with another version; take the one in go.mod", line[0])
		}
	}
}
