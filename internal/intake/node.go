package intake

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hanpan/internal/charset"
	"hanpan/internal/source"
)

type kind uint8

const (
	regular kind = iota
	folder
	link   // or a pipe, or a device
	escape // an archive's entry that points outside it
)

// node is a file or a folder, on disk or in an archive.
type node struct {
	name string
	kind kind
	size int64
	// repair says what was wrong with the node's path in its archive.
	repair string

	path     string                        // on disk
	opener   func() (io.ReadCloser, error) // in an archive
	children []*node                       // in an archive
}

func diskNode(path string, info fs.FileInfo) *node {
	name, _ := charset.Decode([]byte(filepath.Base(path)))
	return &node{name: norm.NFC.String(string(name)), kind: kindOf(info.Mode()), size: info.Size(), path: path}
}

func kindOf(mode fs.FileMode) kind {
	switch {
	case mode.IsDir():
		return folder
	case mode&fs.ModeType&^fs.ModeIrregular == 0: // Windows calls a file in a cloud folder irregular
		return regular
	}
	return link
}

func (n *node) open() (io.ReadCloser, error) {
	if n.path != "" {
		return os.Open(n.path)
	}
	return n.opener()
}

func (n *node) read(limit int64) ([]byte, error) {
	r, err := n.open()
	if err != nil {
		return nil, cause(err)
	}
	defer r.Close()
	return io.ReadAll(io.LimitReader(r, limit))
}

// list returns a folder's entries by name.
func (n *node) list() ([]*node, error) {
	children := slices.Clone(n.children)
	if n.path != "" {
		entries, err := os.ReadDir(n.path)
		if err != nil {
			return nil, cause(err)
		}
		for _, entry := range entries {
			info, err := entry.Info()
			if err != nil {
				return nil, cause(err)
			}
			children = append(children, diskNode(filepath.Join(n.path, entry.Name()), info))
		}
	}
	slices.SortStableFunc(children, func(a, b *node) int { return strings.Compare(a.name, b.name) })
	return children, nil
}

// visible lists a folder without its clutter. What cannot be listed is empty
// here, and is reported when its submission is read.
func (n *node) visible() []*node {
	if n.kind != folder {
		return nil
	}
	children, _ := n.list()
	return slices.DeleteFunc(children, (*node).isClutter)
}

func (n *node) renamed(name string) *node {
	renamed := *n
	renamed.name = name
	return &renamed
}

// isClutter reports whether a tool made the node. Hidden folders include the
// copies that a workspace keeps of earlier work.
func (n *node) isClutter() bool {
	switch n.kind {
	case escape:
		return false
	case folder:
		return strings.HasPrefix(n.name, ".") || n.name == "__MACOSX" || n.name == "node_modules" || n.name == "vendor"
	}
	return source.IsLitter(n.name) || slices.Contains([]string{".DS_Store", "Thumbs.db", "desktop.ini"}, n.name)
}

func (n *node) isArchive() bool {
	_, format := archiveStem(n.name)
	return n.kind == regular && format != ""
}

func (n *node) isCode() bool { return n.kind == regular && source.IsCandidate(n.name) }
