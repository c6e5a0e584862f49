package seotda

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"

	"hanpan/internal/atomicfile"
	"hanpan/internal/lang"
	"hanpan/internal/userfile"
	seotda "hanpan/solutions/25-seotda"
)

// mostBytes is far more than any save needs.
const mostBytes = 1 << 20

// Load returns the match in a file, which it never changes.
func Load(path string) (*seotda.Game, error) {
	text, err := userfile.Read(path, mostBytes)
	if err != nil {
		return nil, lang.Error("cannot read {path}: {err:w}; check the file's name", path, err)
	}
	g, err := decode(text)
	if err != nil {
		return nil, lang.Error("cannot resume {path}: {err:w}. The file is left as it is; load another, or start a new match", path, err)
	}
	return g, nil
}

// decode loads a save, and says in plain words what is wrong with one.
func decode(text []byte) (*seotda.Game, error) {
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, lang.Error("it is empty")
	}
	// Another version may have other fields, so the version is looked at first.
	var head struct{ Version *int }
	if json.Unmarshal(text, &head) == nil {
		if head.Version == nil {
			return nil, lang.Error("it has no version, so it is not a saved match")
		}
		if *head.Version > seotda.Version {
			return nil, lang.Error("it has version {version}, which needs a newer hanpan; this one reads version {newest}", *head.Version, seotda.Version)
		}
	}

	g, err := seotda.Load(bytes.NewReader(text))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		if errors.Is(json.NewDecoder(bytes.NewReader(text)).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF) {
			return nil, lang.Error("it is cut short")
		}
		return nil, lang.Error("it is not valid JSON at byte {offset} ({err:w})", syntax.Offset, err)
	}
	if misfit, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if misfit.Field == "" {
			return nil, lang.Error("it holds a JSON {value}, not a saved match", misfit.Value)
		}
		return nil, lang.Error("its {field:q} cannot hold a {value}", misfit.Field, misfit.Value)
	}
	return g, Reword(err)
}

// Save replaces the file at path with a match, all at once or not at all.
func Save(path string, s seotda.Saved) error {
	if err := atomicfile.Write(path, encode(s)); err != nil {
		return cannotSave(path, err)
	}
	return nil
}

// SaveAs is Save for a file that may hold something else. It copies that aside
// first, and returns the copy's name, or "" if none was needed.
func SaveAs(path string, s seotda.Saved) (kept string, err error) {
	if kept, err = atomicfile.Keep(path, encode(s)); err != nil {
		return "", cannotSave(path, err)
	}
	return kept, Save(path, s)
}

func encode(s seotda.Saved) []byte {
	var text bytes.Buffer
	_ = seotda.Write(&text, s) // A bytes.Buffer never fails.
	return text.Bytes()
}

func cannotSave(path string, err error) error {
	if info, statErr := os.Stat(path); statErr == nil && info.IsDir() {
		err = lang.Error("it is a folder")
	}
	return lang.Error("cannot save to {path}: {cause:w}; save under another name", path, userfile.Cause(err))
}
