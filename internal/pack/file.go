package pack

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/source"
	"hanpan/internal/userfile"
)

const (
	version   = 1
	indexFile = "pack.json"

	// MostBytes bounds a pack's file.
	MostBytes = 32 << 20
	// The other limits are of what it holds.
	mostUnpacked, mostPerFile, mostFiles = 128 << 20, 4 << 20, 50_000
)

// index is the content of indexFile.
type index struct {
	Version int `json:"version"`
	// Digest is of all the other files.
	Digest  string  `json:"digest"`
	Student string  `json:"student,omitempty"`
	Papers  []Paper `json:"papers,omitempty"`
}

// ErrNewer is what the error for a pack of a later version wraps.
var ErrNewer = lang.Error("a newer hanpan wrote it. Install the hanpan that your instructor hands out")

func damaged(how lang.Message) error {
	return lang.Error("it is damaged or is no pack ({how}). Download it again, and do not unzip it", how)
}

// partsOf returns a lesson's three folders, by their names in a pack.
func partsOf(a *course.Added) map[string]*[]source.File {
	return map[string]*[]source.File{"lessons": &a.Files, "solutions": &a.Solution, "checks": &a.Checks}
}

// Bytes returns the pack as a file. The same pack gives the same bytes.
func (p *Pack) Bytes() ([]byte, error) {
	files := map[string][]byte{}
	add := func(prefix string, a course.Added) {
		for folder, part := range partsOf(&a) {
			for _, f := range *part {
				files[path.Join(prefix, folder, a.ID, f.Name)] = f.Data
			}
		}
	}
	for _, a := range p.Lessons {
		add("", a)
	}
	for _, paper := range p.Papers {
		for code, a := range paper.Variants {
			add("papers/"+code, a)
		}
	}
	files[indexFile], _ = json.Marshal(index{version, digestOf(files), p.Student, p.Papers}) // it holds only plain values

	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		entry, err := archive.Create(name)
		if err == nil {
			_, err = entry.Write(files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

func digestOf(files map[string][]byte) string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(hash, "%q %d\n%s", name, len(files[name]), files[name])
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// Read loads a pack. An error leaves out the path, which the caller's message has.
func Read(path string) (*Pack, error) {
	data, err := userfile.ReadBytes(path, MostBytes)
	if err != nil {
		return nil, err
	}
	return Parse(data)
}

// Parse is Read for a file's content.
func Parse(data []byte) (*Pack, error) {
	files, err := unzip(data)
	if err != nil {
		return nil, err
	}
	var head index
	err = json.Unmarshal(files[indexFile], &head)
	switch delete(files, indexFile); {
	case head.Version > version:
		return nil, lang.Error("its version is {version}, and this hanpan reads version {version2}: {errNewer:w}", head.Version, version, ErrNewer)
	case err != nil || head.Version < 1:
		return nil, damaged(lang.With("it has no {file} that can be read", indexFile))
	case head.Digest != digestOf(files):
		return nil, damaged("its files are not those that were packed")
	}
	// A lesson is found by its variant's code, which is empty if it has no variants, and its id.
	lessons := map[[2]string]*course.Added{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		parts, code := strings.Split(name, "/"), ""
		if parts[0] == "papers" && len(parts) > 2 {
			parts, code = parts[2:], parts[1]
		}
		if len(parts) != 3 || !belongsIn(parts[0], parts[2]) {
			return nil, damaged(lang.With("{file:q} has no place in one", name))
		}
		key := [2]string{code, parts[1]}
		if lessons[key] == nil {
			lessons[key] = &course.Added{ID: parts[1]}
		}
		part := partsOf(lessons[key])[parts[0]]
		*part = append(*part, source.File{Name: parts[2], Data: files[name]})
	}
	p := &Pack{Student: head.Student, Papers: head.Papers}
	for i := range p.Papers {
		p.Papers[i].Variants = map[string]course.Added{}
	}
	for key, a := range lessons {
		if i := slices.IndexFunc(p.Papers, func(paper Paper) bool { return paper.ID == a.ID }); i >= 0 {
			p.Papers[i].Variants[key[0]] = *a
		} else {
			p.Lessons = append(p.Lessons, *a)
		}
	}
	slices.SortFunc(p.Lessons, func(a, b course.Added) int { return strings.Compare(a.ID, b.ID) })
	return p, nil
}

// belongsIn reports whether one of a lesson's three folders may hold a file of this name.
func belongsIn(folder, name string) bool {
	stem, _, _ := strings.Cut(name, ".")
	if stem == "" || source.IsDeviceName(stem) || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsPrint(r) || strings.ContainsRune(`<>"|?*`, r) }) {
		return false
	}
	switch folder {
	case "lessons":
		return course.IsCode(name) || course.IsPage(name) || name == course.SettingsFile
	case "solutions":
		return path.Ext(name) == ".go"
	}
	return folder == "checks"
}

func unzip(data []byte) (map[string][]byte, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, damaged("it cannot be opened as a zip")
	}
	var total uint64
	for _, f := range archive.File {
		total += min(f.UncompressedSize64, mostUnpacked)
		switch {
		case !fs.ValidPath(strings.TrimSuffix(f.Name, "/")) || strings.ContainsAny(f.Name, `\:`) || f.Mode()&fs.ModeSymlink != 0:
			return nil, lang.Error("it holds {name:q}, a path that leaves its folder. Do not use it, and tell your instructor", f.Name)
		case f.UncompressedSize64 > mostPerFile || total > mostUnpacked || len(archive.File) > mostFiles:
			return nil, lang.Error("{errTooLarge:w}: a pack may hold {mostFiles} files of up to {mostPerFile} MiB each, and {mostUnpacked} MiB in all", userfile.ErrTooLarge, mostFiles, mostPerFile>>20, mostUnpacked>>20)
		}
	}
	files := map[string][]byte{}
	for _, f := range archive.File {
		if f.Mode().IsDir() {
			continue
		}
		entry, err := f.Open()
		if err == nil {
			files[f.Name], err = io.ReadAll(entry) // it stops at the size that was stated
			entry.Close()
		}
		if err != nil {
			return nil, damaged(lang.With("{file:q} cannot be read", f.Name))
		}
	}
	return files, nil
}
