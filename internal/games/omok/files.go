package omok

import (
	"bytes"
	"fmt"

	"hanpan/internal/atomicfile"
	"hanpan/internal/games"
	"hanpan/internal/lang"
	"hanpan/internal/userfile"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	records "hanpan/solutions/30-records"
)

// Record is a game from a file or a scene.
type Record struct {
	*renju.Game
	// Notes are sentences for the person who opened it.
	Notes []string
	// Diagram means that the file is no SGF, so a game should not be saved over it.
	Diagram bool
	// KeyPoint, if set, is the point that a scene is about.
	KeyPoint *grid.Point
}

// Start returns the game that the setup asks for: a new one, or the scene or
// the file that it names. A record's own rules and size come before the setup's.
func Start(s games.Setup) (Record, error) {
	rules, err := renju.ParseRules(s.Rules)
	if err != nil {
		return Record{}, err
	}
	if s.Load == "" {
		g, err := renju.NewGame(rules, s.Size)
		if err == nil && s.Scene != "" {
			return startScene(s.Scene, g)
		}
		return Record{Game: g}, Reword(err)
	}
	r, err := Load(s.Load, rules)
	if err == nil && s.Size != 0 && s.Size != r.Size() {
		return Record{}, lang.Error("{load} has a board of {size}, not {given}: leave out --size", s.Load, r.Size(), s.Size)
	}
	return r, err
}

// Load reads an SGF record or a diagram. One that names no rule set is played under rules.
func Load(path string, rules renju.Rules) (Record, error) {
	data, err := readFile(path)
	if err != nil {
		return Record{}, err
	}
	text, read := decode(data), gameOfDiagram
	if isRecord(text) {
		read = readRecord
	}
	r, err := read(text, rules)
	if err != nil {
		return Record{}, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

// Save writes the game to an SGF file, all or nothing.
func Save(path string, g *renju.Game) error {
	if err := atomicfile.Write(path, record(g)); err != nil {
		return lang.Error("cannot save to {path}: {cause:w}; choose a file in a folder that you can write to", path, userfile.Cause(err))
	}
	return nil
}

// Keep copies the file at path aside if saving g over it would lose anything,
// such as another game or a record's comments. It returns the copy's name, or
// "" if none was needed.
func Keep(path string, g *renju.Game) (string, error) {
	kept, err := atomicfile.Keep(path, record(g))
	if err != nil {
		return "", lang.Error("cannot keep a copy of {path}: {cause:w}; save under another name", path, userfile.Cause(err))
	}
	return kept, nil
}

func record(g *renju.Game) []byte {
	var text bytes.Buffer
	_ = records.Write(&text, g) // A bytes.Buffer never fails.
	return text.Bytes()
}

func readFile(path string) ([]byte, error) {
	data, err := userfile.ReadBytes(path, records.MaxBytes)
	if err != nil {
		return nil, lang.Error("cannot read {path}: {err:w}; check the file's name", path, err)
	}
	return data, nil
}
