package tables

import (
	"slices"
	"testing"

	"hanpan/internal/games/catalog"
)

func TestEveryGameHasItsTable(t *testing.T) {
	var ids []string
	for _, g := range All() {
		ids = append(ids, g.ID)
		if g.Preview == nil || g.Open == nil || g.Mine == nil || (g.Replay == nil) != (g.Contest == nil) {
			t.Errorf("%s needs Preview, Open and Mine, and Replay just if it has a Contest", g.ID)
		}
	}
	if want := catalog.IDs(); !slices.Equal(ids, want) {
		t.Errorf("the launcher has %q, want the catalog's %q", ids, want)
	}
}
