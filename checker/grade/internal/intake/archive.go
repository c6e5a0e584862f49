package intake

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"hanpan/internal/lang"
)

// archiveStem splits an archive's name. The format is empty for any other file.
func archiveStem(name string) (stem, format string) {
	for _, format := range []string{".zip", ".tar.gz", ".tgz", ".tar", ".rar", ".7z", ".egg", ".alz", ".tar.xz", ".tar.bz2"} {
		if n := len(name) - len(format); n > 0 && strings.EqualFold(name[n:], format) {
			return name[:n], format
		}
	}
	return name, ""
}

// tree builds folders from an archive's flat list of paths.
type tree struct {
	root    *node
	folders map[place]*node
}

type place struct {
	parent *node
	name   string
}

func newTree(name string) *tree {
	return &tree{root: &node{name: name, kind: folder}, folders: map[place]*node{}}
}

// add puts an entry in its folder. One that escapes stays in the last folder
// that it names, so that only that folder's student is refused.
func (t *tree) add(path string, entry *node) {
	if strings.Contains(path, `\`) {
		path = strings.ReplaceAll(path, `\`, "/")
		entry.repair = "read backslashes in an archive's paths as slashes"
	}
	absolute := strings.HasPrefix(path, "/") && strings.Trim(path, "/") != "" || len(path) > 2 && path[1:3] == ":/"
	parent := t.root
	parts := strings.Split(path, "/")
	for i, part := range parts {
		switch {
		case absolute || part == "..":
			parent.children = append(parent.children, &node{name: strings.Join(parts[i:], "/"), kind: escape})
			return
		case part == "" || part == ".":
		case i == len(parts)-1 && entry.kind != folder:
			entry.name = norm.NFC.String(part)
			parent.children = append(parent.children, entry)
		default:
			parent = t.folder(parent, part)
		}
	}
}

func (t *tree) folder(parent *node, name string) *node {
	child := t.folders[place{parent, name}]
	if child == nil {
		child = &node{name: norm.NFC.String(name), kind: folder}
		t.folders[place{parent, name}] = child
		parent.children = append(parent.children, child)
	}
	return child
}

var errPassword = lang.Error("it is locked with a password")

// explainUnpacking words an error from reading a zip's entry.
func explainUnpacking(err error) error {
	if errors.Is(err, zip.ErrAlgorithm) {
		return lang.Error("its zip is packed by a method that hanpan does not know; unpack the zip, and put its folder in its place")
	}
	return err
}

func zipTree(name string, archive *zip.Reader, names *nameReader) *node {
	var raw []string
	for _, f := range archive.File {
		raw = append(raw, f.Name)
	}
	paths, repairs := names.read(raw, func(i int) bool { return archive.File[i].NonUTF8 && !isASCII(raw[i]) })

	t := newTree(name)
	for i, f := range archive.File {
		entry := &node{repair: repairs[i], kind: kindOf(f.Mode()), size: int64(min(f.UncompressedSize64, 1<<50)), opener: f.Open}
		if f.Flags&1 != 0 {
			entry.opener = func() (io.ReadCloser, error) { return nil, errPassword }
		}
		t.add(paths[i], entry)
	}
	return t.root
}

func isASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf })
}

// unpack lists an archive that is inside a submission.
func unpack(n *node, limits Limits, names *nameReader) (*node, error) {
	stem, format := archiveStem(n.name)
	if !strings.Contains(".zip .tar .tar.gz .tgz ", format+" ") {
		return nil, lang.Error("only .zip, .tar and .tar.gz archives are read; unpack it, or ask for a zip")
	}
	data, err := n.Read(limits.Bytes)
	if err != nil {
		return nil, err
	}
	if format != ".zip" {
		return untar(stem, data, limits, names)
	}
	// The list of entries is read whole, and takes far more memory than it does bytes.
	if bytes.Count(data, []byte("PK\x01\x02")) > 10*limits.Files {
		return nil, limits.tooMany()
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, lang.Error("it is damaged, or is not a zip")
	}
	return zipTree(stem, archive, names), nil
}

func untar(name string, data []byte, limits Limits, names *nameReader) (*node, error) {
	damaged := lang.Error("it is damaged, or is not a tar archive")
	var r io.Reader = bytes.NewReader(data)
	if unzipped, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
		r = unzipped
	}
	budget := &io.LimitedReader{R: r, N: limits.Bytes}
	archive, t := tar.NewReader(budget), newTree(name)
	var raw []string
	var entries []*node
	for {
		header, err := archive.Next()
		switch {
		case budget.N <= 0 || header != nil && header.Size > budget.N:
			return nil, limits.tooLarge()
		case errors.Is(err, io.EOF):
			paths, repairs := names.read(raw, nil)
			for i, entry := range entries {
				entry.repair = repairs[i]
				t.add(paths[i], entry)
			}
			return t.root, nil
		case header == nil:
			return nil, damaged
		case header.Typeflag == tar.TypeXGlobalHeader:
			continue
		}
		content, err := io.ReadAll(archive)
		if err != nil {
			return nil, damaged
		}
		budget.N = min(budget.N, limits.Bytes-t.root.size-header.Size) // a sparse file costs no input
		t.root.size += header.Size
		entry := &node{kind: kindOf(header.FileInfo().Mode()), size: header.Size}
		entry.opener = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil }
		if header.Typeflag == tar.TypeLink {
			entry.kind = link
		}
		raw, entries = append(raw, header.Name), append(entries, entry)
	}
}
