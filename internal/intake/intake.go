// Package intake reads a class's submissions, as a platform's download or a
// plain folder has them. It never changes its input, and unpacks nothing to disk.
package intake

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"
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
	// Assigned holds the ids of the lessons that count. Empty means all.
	Assigned []string
	// Zone is for times that a platform gives without one. Nil means UTC.
	Zone *time.Location
	// Limits that are zero take their defaults.
	Limits Limits
}

// Class is an opened download.
type Class struct {
	Platform    Platform
	Submissions []*Submission
	// Notes name whatever belongs to no submission.
	Notes []string

	options Options
	file    io.Closer
	// reading lets one submission at a time hold its archives in memory.
	reading sync.Mutex
}

// Person is a student as the platform knows them.
type Person struct {
	// ID is unique in the class.
	ID      string
	Name    string
	Aliases []string
	// Numbered is set if ID is the platform's own number, which may equal someone else's student number.
	Numbered bool
}

// Submission is what one student or group handed in.
type Submission struct {
	// Label is unique in the class, and leads to the submission in the download.
	Label  string
	People []Person
	// Submitted is zero if the platform does not say.
	Submitted time.Time
	// Late is set if the platform itself says so.
	Late bool

	class *Class
	notes []string
	items []*node
}

// Open lists the submissions in a folder or a zip, without reading them.
func Open(path string, options Options) (*Class, error) {
	options.Zone = cmp.Or(options.Zone, time.UTC)
	options.Limits = Limits{
		Bytes: cmp.Or(options.Limits.Bytes, DefaultLimits.Bytes),
		Files: cmp.Or(options.Limits.Files, DefaultLimits.Files),
		Depth: cmp.Or(options.Limits.Depth, DefaultLimits.Depth),
	}
	class := &Class{options: options}
	root, err := class.openRoot(path)
	if err == nil {
		err = class.divide(root)
	}
	if err == nil && len(class.Submissions) == 0 {
		err = errors.New("it holds no submissions; expected a platform's download, or a folder or a zip for each student")
	}
	if err != nil {
		class.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for _, s := range class.Submissions {
		s.class = class
	}
	slices.SortStableFunc(class.Submissions, func(a, b *Submission) int { return cmp.Compare(a.Label, b.Label) })
	class.separateNamesakes()
	return class, nil
}

// Close releases the download, and the memory that lists it. No submission can
// be read afterwards. It may be called twice.
func (c *Class) Close() {
	for _, s := range c.Submissions {
		s.items = nil
	}
	if c.file != nil {
		c.file.Close()
		c.file = nil
	}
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
		return diskNode(path, info), nil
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
	c.file = archive
	name, _ := archiveStem(filepath.Base(path))
	return zipTree(name, &archive.Reader), nil
}

// separateNamesakes keeps apart submissions that claim one id, since only the
// instructor can tell which counts.
func (c *Class) separateNamesakes() {
	claims := map[string]int{}
	for _, s := range c.Submissions {
		for _, p := range s.People {
			claims[p.ID]++
		}
	}
	for _, s := range c.Submissions {
		for i, p := range s.People {
			if claims[p.ID] > 1 {
				s.People[i] = Person{ID: fmt.Sprintf("%s (%s)", p.ID, s.Label), Name: p.Name}
				c.Notes = append(c.Notes, fmt.Sprintf("%s has more than one submission, so %s is listed apart, as %q", p.ID, s.Label, s.People[i].ID))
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
