package toolchain

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hanpan/internal/source"
)

func find(t *testing.T, o Options) *Go {
	t.Helper()
	g, err := Find(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func code(text string) []source.File { return []source.File{{Name: "code.go", Data: []byte(text)}} }

// greet builds and runs a program of two packages, of which one is kept in the cache.
func greet(ctx context.Context, g *Go) error {
	b, err := g.NewBuild()
	if err != nil {
		return err
	}
	defer b.Close()
	b.Deferred = true
	for _, p := range []Package{
		{Path: "hanpan/word", Key: "word", Files: code(`package word; func Get() string { return "hello" }`)},
		{Path: "hanpan/main", Main: true, Files: code(`package main; import ("fmt"; "hanpan/word"); func main() { fmt.Print(word.Get()) }`)},
	} {
		if problems, err := b.Compile(ctx, p); problems != nil || err != nil {
			return fmt.Errorf("compiling: %v, %w", problems, err)
		}
	}
	program, err := b.Link(ctx, "hanpan/main")
	if err != nil {
		return err
	}
	if printed, err := exec.Command(program).Output(); string(printed) != "hello" {
		return fmt.Errorf("it printed %q: %w", printed, err)
	}
	return nil
}

func TestThisGoPassesTheTrial(t *testing.T) {
	t.Setenv(CacheVariable, t.TempDir())
	if g := find(t, Options{}); !g.Direct {
		t.Errorf("%s is not called directly", g.Version)
	}
}

func TestAGoWhoseToolsDoNotWorkFailsTheTrial(t *testing.T) {
	g := find(t, Options{})
	g.Tools = t.TempDir()
	if passed, err := g.trial(t.Context()); passed || err != nil {
		t.Errorf("got %v, %v", passed, err)
	}
}

func TestBothWaysOfBuilding(t *testing.T) {
	for _, goBuild := range []bool{false, true} {
		t.Run(fmt.Sprint("go build ", goBuild), func(t *testing.T) {
			g := find(t, Options{GoBuild: goBuild})
			if g.Direct == goBuild {
				t.Fatalf("Direct is %v", g.Direct)
			}
			if err := greet(t.Context(), g); err != nil {
				t.Error(err)
			}
			b, err := g.NewBuild()
			if err != nil {
				t.Fatal(err)
			}
			defer b.Close()
			wrong := Package{Path: "hanpan/wrong", Files: append(code("package wrong"), code("package wrong\n\nvar n = m")...)}
			want := []Diagnostic{{File: 1, Line: 3, Column: 9, Message: "undefined: m"}}
			if got, err := b.Compile(t.Context(), wrong); !slices.Equal(got, want) || err != nil {
				t.Errorf("got %v, %v; want %v", got, err, want)
			}
			odd := Package{Path: "hanpan/odd", Files: code("package odd\nimport \"fmt\"\nfunc F() { fmt.Printf(\"%d\", \"text\") }")}
			if got := b.Vet(t.Context(), odd); len(got) != 1 || got[0].Line != 3 || !strings.Contains(got[0].Message, "wrong type") {
				t.Errorf("vet found %v, want the format in line 3", got)
			}
		})
	}
}

func TestADamagedCacheIsMadeAgain(t *testing.T) {
	t.Setenv(CacheVariable, t.TempDir())
	g := find(t, Options{})
	if err := greet(t.Context(), g); err != nil {
		t.Fatal(err)
	}
	// zero does what a power cut may: it keeps a file's size and time.
	zero := func(path string) error {
		info, err := os.Stat(path)
		if err != nil {
			return err
		}
		return errors.Join(os.WriteFile(path, make([]byte, info.Size()), 0o600), os.Chtimes(path, info.ModTime(), info.ModTime()))
	}
	word, _ := g.kept("word")
	for _, c := range []struct {
		why    string
		damage func() error
		// hidden damage shows only when a tool fails.
		hidden bool
	}{
		{"an empty archive", func() error { return os.Truncate(g.stdArchive("fmt"), 0) }, false},
		{"a record that is cut short", func() error { return os.Truncate(filepath.Join(g.cache, installationFile), 20) }, false},
		{"a kept package of zeros", func() error { return zero(word) }, false},
		{"an archive of zeros", func() error { return zero(g.stdArchive("fmt")) }, true},
	} {
		if err := c.damage(); err != nil {
			t.Fatal(err)
		}
		if g = find(t, Options{}); c.hidden {
			if greet(t.Context(), g) == nil {
				t.Fatalf("%s does no harm", c.why)
			}
			if err := g.Repair(t.Context()); err != nil {
				t.Fatal(err)
			}
		}
		if err := greet(t.Context(), g); err != nil {
			t.Errorf("%s: %v", c.why, err)
		}
	}
}
