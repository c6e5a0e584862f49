package arena

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hanpan/internal/atomicfile"
	"hanpan/internal/games/botgame"
	"hanpan/internal/userfile"
)

// TableFile is the table's name, in the game's folder under Options.Out.
const TableFile = "table.json"

// A record's name begins with its kind.
const (
	trialKind   = "trial-"
	matchKind   = "match-"
	forfeitKind = "forfeit-"
)

func (o Options) folder() string { return filepath.Join(o.Out, o.Setup.Game) }

// prepareFolder finds out before the tournament that its results could not be kept.
func (o Options) prepareFolder() error {
	if o.Out == "" {
		return nil
	}
	if err := os.MkdirAll(o.folder(), 0o777); err != nil {
		return o.cannotWrite(err)
	}
	if err := atomicfile.TryWriting(o.folder()); err != nil {
		return o.cannotWrite(err)
	}
	return nil
}

func (o Options) cannotWrite(err error) error {
	return fmt.Errorf("cannot write to %s: %w. Give an --out folder that you can write to", o.Out, err)
}

// recordPath returns "" for a match of which no record is written.
func (t *tournament) recordPath(m *match) string {
	name := matchKind + m.sides[0].slug + "+" + m.sides[1].slug
	switch {
	case t.Out == "" || len(m.record.Games) == 0:
		return ""
	case m.err != nil:
		name = forfeitKind + m.culprit.slug
	case m.trial:
		name = trialKind + strings.TrimPrefix(name, matchKind)
	}
	return t.Setup.Game + "/" + name + ".json"
}

// save writes the records and the table, and removes the records that only the table before it listed.
func (t *tournament) save(table *Table) error {
	if t.Out == "" {
		return nil
	}
	tablePath := filepath.Join(t.folder(), TableFile)
	stale := listedIn(tablePath)
	// What an earlier table does not list may be somebody's own file.
	write := func(path string, data []byte, ours bool) error {
		if !ours {
			kept, err := atomicfile.Keep(path, data)
			if err != nil {
				return err
			}
			if kept != "" {
				table.Notes = append(table.Notes, fmt.Sprintf("a copy of the earlier %s is in %s", path, kept))
			}
		}
		return atomicfile.Write(path, data)
	}
	for _, m := range slices.Concat(t.counted, t.forfeited) {
		if path := t.recordPath(m); path != "" {
			if err := write(filepath.Join(t.Out, path), indented(m.record), stale[path]); err != nil {
				return t.cannotWrite(err)
			}
			delete(stale, path)
		}
	}
	if err := write(tablePath, indented(table), stale != nil); err != nil {
		return t.cannotWrite(err)
	}
	for path := range stale {
		if path == t.Setup.Game+"/"+filepath.Base(path) {
			_ = os.Remove(filepath.Join(t.Out, path)) // it may be gone already
		}
	}
	return nil
}

// listedIn returns the records that a table on disk names, or nil if it is no table.
func listedIn(path string) map[string]bool {
	var table Table
	if data, err := userfile.ReadBytes(path, 64<<20); err != nil || json.Unmarshal(data, &table) != nil || len(table.Bots) == 0 {
		return nil
	}
	listed := map[string]bool{}
	for _, m := range table.Matches {
		listed[m.Record] = true
	}
	for _, row := range table.Bots {
		listed[row.Record] = true
	}
	return listed
}

func indented[T *Table | botgame.Record](value T) []byte {
	data, _ := json.MarshalIndent(value, "", "  ") // it holds only plain, finite values
	return append(data, '\n')
}
