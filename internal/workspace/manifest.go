package workspace

import (
	"bytes"
	"errors"
	"io/fs"
	"path/filepath"
)

const manifestFile = "workspace.json"

// edition goes up with each release that changes what is handed out, so that
// an older program does not take a newer course for an outdated one.
const edition = 2

// manifest records what was handed out, which tells an edited file from an outdated one.
type manifest struct {
	Version int  `json:"version"`
	Edition int  `json:"edition"`
	Solved  bool `json:"solved,omitempty"`
	// Files maps a path from the root, with slashes, to the digest of its content.
	Files map[string]string `json:"files"`
	// Language is that of the texts. A workspace from before there were translations has none, and is in English.
	Language string `json:"language,omitempty"`
}

// readManifest returns an empty manifest, and lost, if it is missing or damaged.
func (w *Workspace) readManifest() (m manifest, lost bool, err error) {
	m, err = decode[manifest](w.path(stateDir, manifestFile))
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, errDamaged) || err == nil && m.Files == nil {
		return manifest{Version: formatVersion, Edition: edition, Files: map[string]string{}}, true, nil
	}
	return m, false, err
}

func (w *Workspace) writeManifest(m manifest) error {
	return w.write(w.path(stateDir, manifestFile), encode(m))
}

// textDigest ignores line endings, which Git on Windows changes by itself.
func textDigest(data []byte) string {
	return digest(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")))
}

// LanguageOf returns the language that the workspace around dir remembers, or "".
func LanguageOf(dir string) string {
	dir, _ = filepath.Abs(dir) // Find reports what is wrong with it
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if m, err := decode[remembered](filepath.Join(dir, stateDir, manifestFile)); !errors.Is(err, fs.ErrNotExist) {
			return m.Language
		}
	}
	return ""
}

// remembered is the part of a manifest that every command reads.
type remembered struct {
	Language string `json:"language"`
}
