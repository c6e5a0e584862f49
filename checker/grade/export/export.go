// Package export sets an assignment up on a platform that grades each
// submission as it comes in: Gradescope, Autolab or GitHub Actions.
package export

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"context"
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"hanpan/checker/grade/internal/marks"
)

//go:embed files
var templates embed.FS

// Options describe the assignment.
type Options struct {
	// Course is the path of a course file. Without one, Lessons picks the
	// lessons (empty means all), and a fresh private seed is made.
	Course  string
	Lessons []string
	// Binary is the path of a hanpan built for Linux, for Gradescope and Autolab.
	// It may be empty on Linux, or in a checkout of Hanpan.
	Binary string
	// Repository is where a workflow finds Hanpan, as OWNER/NAME or OWNER/NAME@REF.
	Repository string
	// Shards, if set, makes the workflow grade a whole class on that many machines.
	Shards int
}

// A Bundle is what to give to a platform.
type Bundle struct {
	Files []File
	// Notes tell the instructor what to do next, and what was left out.
	Notes []string
}

// File is one file of a bundle.
type File struct {
	Name string
	Data []byte
}

// Gradescope returns the autograder zip.
func Gradescope(ctx context.Context, o Options) (*Bundle, error) {
	k, err := newKit(ctx, o)
	if err != nil {
		return nil, err
	}
	data, err := k.zip()
	next := fmt.Sprintf("Upload it under Configure Autograder, and set Autograder Points to %s.", marks.Number(k.course.MaxPoints()))
	return &Bundle{Files: []File{{"autograder.zip", data}}, Notes: append(k.notes, next)}, err
}

// Autolab returns autograde.tar and autograde-Makefile.
func Autolab(ctx context.Context, o Options) (*Bundle, error) {
	k, err := newKit(ctx, o)
	if err != nil {
		return nil, err
	}
	data, err := k.tar()
	next := "Upload both under Autograder Settings. The image needs Go " + language(k.goVersion) + " or later. Add these problems, with these maximum scores:"
	for _, lesson := range k.course.Lessons {
		next += fmt.Sprintf("\n  %-16s %s", lesson.ID, marks.Number(lesson.Weight))
	}
	return &Bundle{Files: []File{{"autograde.tar", data}, {"autograde-Makefile", fill("autolab.mk")}}, Notes: append(k.notes, next)}, err
}

// A kit is what a platform's machine needs in order to grade.
type kit struct {
	program
	assignment
	notes []string
}

func newKit(ctx context.Context, o Options) (*kit, error) {
	a, err := loadAssignment(o)
	if err != nil {
		return nil, err
	}
	if err := a.checkCases(ctx); err != nil {
		return nil, fmt.Errorf("%s: %w", o.Course, err)
	}
	p, err := findProgram(ctx, o.Binary)
	if err != nil {
		return nil, err
	}
	k := &kit{program: p, assignment: a, notes: []string{"Keep this from students: it holds the seed and any private cases."}}
	if a.hasClassSettings() {
		k.notes = append(k.notes, "The deadline, extensions and marks by hand are left out: set them on the platform.")
	}
	if a.course.Seed == nil {
		k.notes = append(k.notes, "The course file sets no seed, so students can work out the generated inputs. Add a line such as seed = 918273.")
	}
	if p.dynamic {
		k.notes = append(k.notes, "This hanpan uses the system's C library. For an image older than this machine, build one with CGO_ENABLED=0 and give --binary.")
	}
	if p.arch != "amd64" {
		k.notes = append(k.notes, "This hanpan is built for "+p.arch+", and most platforms run amd64.")
	}
	return k, nil
}

type entry struct {
	name string
	mode fs.FileMode
	data []byte
}

func (k *kit) entries() ([]entry, error) {
	settings, err := k.private()
	return []entry{{"hanpan", 0o755, k.data}, {"course.toml", 0o600, settings}}, err
}

func (k *kit) zip() ([]byte, error) {
	entries, err := k.entries()
	if err != nil {
		return nil, err
	}
	setup := fill("setup.sh", "@GO@", k.goVersion, "@LANGUAGE@", language(k.goVersion), "@ARCH@", k.arch)
	entries = append(entries, entry{"setup.sh", 0o755, setup}, entry{"run_autograder", 0o755, fill("run_autograder")})
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, e := range entries {
		header := &zip.FileHeader{Name: e.name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(e.mode)
		w, err := archive.CreateHeader(header)
		if err == nil {
			_, err = w.Write(e.data)
		}
		if err != nil {
			return nil, err
		}
	}
	err = archive.Close()
	return out.Bytes(), err
}

func (k *kit) tar() ([]byte, error) {
	entries, err := k.entries()
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	archive := tar.NewWriter(&out)
	for _, e := range entries {
		err := archive.WriteHeader(&tar.Header{Name: ".hanpan-grader/" + e.name, Mode: int64(e.mode), Size: int64(len(e.data)), ModTime: time.Now()})
		if err == nil {
			_, err = archive.Write(e.data)
		}
		if err != nil {
			return nil, err
		}
	}
	err = archive.Close()
	return out.Bytes(), err
}

// fill returns an embedded file with each placeholder replaced by the text after it.
func fill(name string, replacements ...string) []byte {
	text, _ := templates.ReadFile("files/" + name) // the names are constants
	// A checkout on Windows may have added CRs, which a shell cannot read.
	return []byte(strings.NewReplacer(append(replacements, "\r\n", "\n")...).Replace(string(text)))
}
