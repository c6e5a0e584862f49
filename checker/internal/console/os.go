package console

import (
	"errors"
	"io/fs"
	"os"
)

// A project's import of os is pointed at this package. These are the names that the policy lets it use.
var (
	Stdin       = &File{}
	Stdout      = &File{}
	Stderr      = &File{}
	Args        []string
	ErrNotExist = fs.ErrNotExist
)

// FileMode is os.FileMode.
type FileMode = fs.FileMode

// ModePerm is os.ModePerm.
const ModePerm = fs.ModePerm

// File is a standard stream. What goes to Stderr stands among the rest, as on a screen.
type File struct{}

func (*File) Read(p []byte) (int, error)  { return current.Read(p) }
func (*File) Write(p []byte) (int, error) { return current.Write(p) }

// WriteString is Write for a string.
func (*File) WriteString(s string) (int, error) { return current.Write([]byte(s)) }

// Sync has nothing to do.
func (*File) Sync() error { return nil }

// Close has nothing to do.
func (*File) Close() error { return nil }

// Exit is os.Exit.
func Exit(status int) { current.exit(status) }

// ReadFile is os.ReadFile.
func ReadFile(name string) ([]byte, error) { return current.ReadFile(name) }

// WriteFile is os.WriteFile.
func WriteFile(name string, data []byte, _ os.FileMode) error { return current.WriteFile(name, data) }

// IsNotExist is os.IsNotExist.
func IsNotExist(err error) bool { return errors.Is(err, fs.ErrNotExist) }
