// Release builds the archives of both editions for Linux, macOS and Windows,
// with their checksums. From the repository's root:
//
//	go run ./internal/release v1.0.0
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	out := flag.String("out", "dist", "the `folder` to write to")
	flag.Parse()
	if flag.NArg() != 1 || strings.ContainsAny(flag.Arg(0), ` /\'"`) {
		fmt.Fprintln(os.Stderr, "usage: go run ./internal/release [-out FOLDER] VERSION")
		os.Exit(2)
	}
	if err := release(flag.Arg(0), *out); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

type edition struct {
	name, tags string
	// without are the pages of the manual that its archive leaves out.
	without []string
}

var editions = []edition{
	{name: "hanpan"},
	// The pages for authors quote solutions.
	{name: "hanpan-student", tags: "student", without: []string{"authoring.md", "course-lessons.md"}},
}

func release(version, out string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var checksums []byte
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			for _, e := range editions {
				name, data, err := archive(e, version, system, arch)
				if err == nil {
					err = os.WriteFile(filepath.Join(out, name), data, 0o644)
				}
				if err != nil {
					return fmt.Errorf("%s for %s/%s: %w", e.name, system, arch, err)
				}
				checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(data), name)
				fmt.Println(filepath.Join(out, name))
			}
		}
	}
	return os.WriteFile(filepath.Join(out, "checksums.txt"), checksums, 0o644)
}

// archive builds the program for one system, and packs it with the manual.
func archive(e edition, version, system, arch string) (name string, data []byte, err error) {
	dir, err := os.MkdirTemp("", "hanpan-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(dir)
	if err := stage(dir, e); err != nil {
		return "", nil, fmt.Errorf("%w; run this from the repository's root", err)
	}
	build := exec.Command("go", "build", "-trimpath", "-tags="+e.tags, "-ldflags=-s -w -X hanpan/internal/app/cli.release="+version, "-o", dir, ".")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
	if err := build.Run(); err != nil {
		return "", nil, err
	}

	name = fmt.Sprintf("%s_%s_%s_%s", e.name, version, system, arch)
	var packed bytes.Buffer
	if system == "windows" {
		w := zip.NewWriter(&packed)
		err = errors.Join(w.AddFS(os.DirFS(dir)), w.Close())
		return name + ".zip", packed.Bytes(), err
	}
	compressed := gzip.NewWriter(&packed)
	err = errors.Join(writeTar(tar.NewWriter(compressed), dir), compressed.Close())
	return name + ".tar.gz", packed.Bytes(), err
}

// stage copies the licence and the manual into dir.
func stage(dir string, e edition) error {
	for _, name := range []string{"README.md", "README.ko.md", "LICENSE"} {
		data, err := os.ReadFile(name)
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name), data, 0o644)
		}
		if err != nil {
			return err
		}
	}
	if err := os.CopyFS(filepath.Join(dir, "docs"), os.DirFS("docs")); err != nil {
		return err
	}
	for _, name := range append([]string{"rules/rules.go"}, e.without...) {
		if err := os.Remove(filepath.Join(dir, "docs", filepath.FromSlash(name))); err != nil {
			return err
		}
	}
	return nil
}

// writeTar sets the modes itself, as a Windows host has no executable bit to copy.
func writeTar(w *tar.Writer, dir string) error {
	err := filepath.Walk(dir, func(path string, info os.FileInfo, err error) error {
		if err != nil || info.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		header := &tar.Header{Name: filepath.ToSlash(path[len(dir)+1:]), Mode: 0o644, Size: int64(len(data)), ModTime: info.ModTime()}
		if header.Name == "hanpan" {
			header.Mode = 0o755
		}
		if err := w.WriteHeader(header); err != nil {
			return err
		}
		_, err = w.Write(data)
		return err
	})
	return errors.Join(err, w.Close())
}
