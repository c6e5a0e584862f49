package program

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

func TestOnlyWhatAnEndedProcessLeftIsRemoved(t *testing.T) {
	ended := exec.Command(os.Args[0], "-test.run=^$")
	if err := ended.Run(); err != nil {
		t.Fatal(err)
	}
	dead, dir := fmt.Sprint(machine(), ended.Process.Pid), t.TempDir()
	const fresh, old = time.Minute, 48 * time.Hour
	for _, c := range []struct {
		name  string
		age   time.Duration
		stays bool
	}{
		{"job-" + dead + "-1.tmp", fresh, false},
		{"job-" + Mark() + "-1.tmp", old, true},
		{"job-elsewhere.7-1.tmp", fresh, true},
		{"job-elsewhere.7-2.tmp", old, false},
		{"job-" + dead + "-1.txt", old, true},
		{"mine-" + dead + "-1.tmp", old, true},
	} {
		path := filepath.Join(dir, c.name)
		if os.WriteFile(path, nil, 0o666) != nil || os.Chtimes(path, time.Time{}, time.Now().Add(-c.age)) != nil {
			t.Fatal("cannot write", path)
		}
		RemoveLeftovers(dir, "job-", ".tmp")
		if _, err := os.Stat(path); (err == nil) != c.stays {
			t.Errorf("%s, %v old: stays is %t", c.name, c.age, err == nil)
		}
	}
}
