package intake

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hanpan/checker/grade/internal/platform"
	"hanpan/internal/lang"
	"hanpan/internal/source"
)

type kind uint8

const (
	regular kind = iota
	folder
	link   // or a pipe, or a device
	escape // an archive's entry that points outside it
)

// node is a file or a folder, on disk or in an archive. It is a [platform.Entry].
type node struct {
	name string
	kind kind
	size int64
	// repair says what was wrong with the node's name or path.
	repair lang.Message

	path     string                        // on disk
	names    *nameReader                   // on disk
	opener   func() (io.ReadCloser, error) // in an archive
	children []*node                       // in an archive
}

// diskNodes returns the nodes for files of one folder.
func diskNodes(dir string, infos []fs.FileInfo, reader *nameReader) (nodes []*node) {
	var raw []string
	for _, info := range infos {
		raw = append(raw, info.Name())
	}
	names, repairs := reader.read(raw, nil)
	for i, info := range infos {
		nodes = append(nodes, &node{
			name: norm.NFC.String(names[i]), kind: kindOf(info.Mode()), size: info.Size(), repair: repairs[i],
			path: filepath.Join(dir, raw[i]), names: reader,
		})
	}
	return nodes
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

func (n *node) Name() string   { return n.name }
func (n *node) IsFile() bool   { return n.kind == regular }
func (n *node) IsFolder() bool { return n.kind == folder }

func (n *node) Has(name string) bool {
	children, _ := n.list()
	return slices.ContainsFunc(children, func(child *node) bool { return child.name == name })
}

func (n *node) open() (io.ReadCloser, error) {
	if n.path != "" {
		return os.Open(n.path)
	}
	return n.opener()
}

func (n *node) Read(limit int64) ([]byte, error) {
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
		var infos []fs.FileInfo
		for _, entry := range entries {
			info, err := entry.Info()
			if err != nil {
				return nil, cause(err)
			}
			infos = append(infos, info)
		}
		children = diskNodes(n.path, infos, n.names)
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

func (n *node) Renamed(name string) platform.Entry {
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
