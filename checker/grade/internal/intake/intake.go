// Package intake reads a class's submissions, as a platform's download or a
// plain folder has them. It never changes its input, and unpacks nothing to disk.
package intake

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/platform"
	"hanpan/internal/course"
	"hanpan/internal/userfile"
	"hanpan/internal/workspace"
)

// Limits bound one submission.
type Limits struct {
	Bytes int64 // unpacked
	Files int
	Depth int // of archives in archives
}

// DefaultLimits are far above any honest submission.
var DefaultLimits = Limits{Bytes: 64 << 20, Files: 10_000, Depth: 3}

// Options say how to read a class. The zero value is ready to use.
type Options struct {
	// One treats the whole input as one student's submission.
	One bool
	// More are the paths of other sections' downloads.
	More []string
	// Assigned holds the ids of the lessons that count. Empty means all.
	Assigned []string
	// Zone is for times that a platform gives without one. Nil means UTC.
	Zone *time.Location
	// Limits that are zero take their defaults.
	Limits Limits
	// Encoding, unless nil, is that of the names of files that are not UTF-8.
	Encoding *userfile.Encoding
}

// Class is an opened download.
type Class struct {
	Platform    *platform.Platform
	Submissions []*Submission
	// Notes name whatever belongs to no submission.
	Notes []string

	*catalog
	options Options
	names   nameReader
	files   []io.Closer
	// reading lets one submission at a time hold its archives in memory.
	reading sync.Mutex
}

// Submission is what one student or group handed in, ready to be read.
type Submission struct {
	platform.Submission
	// Signature is what the student told hanpan submit, once Read has found it.
	Signature workspace.Signature

	class *Class
}

// Open lists the submissions in a folder or a zip, without reading them.
func Open(c *course.Course, path string, options Options) (*Class, error) {
	options.Zone = cmp.Or(options.Zone, time.UTC)
	options.Limits = Limits{
		Bytes: cmp.Or(options.Limits.Bytes, DefaultLimits.Bytes),
		Files: cmp.Or(options.Limits.Files, DefaultLimits.Files),
		Depth: cmp.Or(options.Limits.Depth, DefaultLimits.Depth),
	}
	class := &Class{catalog: newCatalog(c), options: options, names: nameReader{given: options.Encoding}}
	class.Platform = platform.Plain
	paths := append([]string{path}, options.More...)
	sections, err := sectionNames(paths)
	if err != nil {
		return nil, err
	}
	for i, path := range paths {
		root, err := class.openRoot(path)
		if err == nil {
			err = class.addSection(sections[i], root)
		}
		if err != nil {
			class.Close()
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	for _, s := range class.Submissions {
		s.class = class
	}
	slices.SortStableFunc(class.Submissions, func(a, b *Submission) int { return cmp.Compare(a.Label, b.Label) })
	for _, name := range class.names.taken {
		class.Notes = append(class.Notes, fmt.Sprintf("the names of files were read as %s; if they look wrong, give --encoding", name))
	}
	return class, nil
}

// Close releases the download, and the memory that lists it. No submission can
// be read afterwards. It may be called twice.
func (c *Class) Close() {
	for _, s := range c.Submissions {
		s.Entries = nil
	}
	for _, file := range c.files {
		file.Close()
	}
	c.files = nil
}

func (c *Class) openRoot(path string) (*node, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(path)
	if os.IsNotExist(err) {
		return nil, errors.New("there is no such folder or zip")
	}
	if err != nil {
		return nil, cause(err)
	}
	if info.IsDir() || c.options.One {
		root := diskNodes(filepath.Dir(path), []fs.FileInfo{info}, &c.names)[0]
		root.path = path // a drive's root is not its folder and its name
		return root, nil
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New("this is neither a folder nor a zip")
	}
	archive, err := zip.OpenReader(path)
	if errors.Is(err, zip.ErrFormat) {
		return nil, errors.New("this is not a whole zip; download it again, or unpack it and give the folder")
	}
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, cause(err)
	}
	c.files = append(c.files, archive)
	name, _ := archiveStem(filepath.Base(path))
	return zipTree(name, &archive.Reader, &c.names), nil
}

// SeparateNamesakes keeps apart submissions that claim one id, since only the
// instructor can tell which counts.
func (c *Class) SeparateNamesakes() {
	claims := map[string]int{}
	for _, s := range c.Submissions {
		for _, p := range s.People {
			claims[p.ID]++
		}
	}
	for _, s := range c.Submissions {
		for i, p := range s.People {
			if claims[p.ID] > 1 {
				s.People[i] = platform.Person{ID: fmt.Sprintf("%s (%s)", p.ID, s.Label), Name: p.Name}
				s.Notes = append(s.Notes, marks.Notef(marks.NoteUnmatched, "%s has more than one submission; remove those that do not count", p.ID))
			}
		}
	}
}

// cause drops the path from an error, which would differ from machine to machine.
func cause(err error) error {
	if pathError, ok := errors.AsType[*os.PathError](err); ok {
		return pathError.Err
	}
	return err
}
