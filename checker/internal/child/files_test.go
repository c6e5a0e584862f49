package child

import (
	"errors"
	"io/fs"
	"os"
	"testing"

	"hanpan/checker/internal/wire"
)

func TestAGameKeepsOnlyDataFilesInItsFolder(t *testing.T) {
	outer := t.TempDir()
	dir := outer + "/course"
	if err := os.MkdirAll(dir+"/lessons", 0o700); err != nil {
		t.Fatal(err)
	}
	if _, err := useFile(dir, wire.FileRequest{Name: "tally.txt"}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gives %v", err)
	}
	if _, err := useFile(dir, wire.FileRequest{Name: "./tally.txt", Write: true, Data: "3 1"}); err != nil {
		t.Fatal(err)
	}
	if data, err := useFile(dir, wire.FileRequest{Name: "tally.txt"}); string(data) != "3 1" || err != nil {
		t.Errorf("read %q, %v", data, err)
	}
	for _, name := range []string{"", ".", "go.mod", "main.go", "../up.txt", outer + "/up.txt", "lessons/in.txt", `lessons\in.txt`, ".hidden.txt", "a:b.txt"} {
		if _, err := useFile(dir, wire.FileRequest{Name: name, Write: true}); err == nil {
			t.Errorf("%q was written", name)
		}
	}
}
