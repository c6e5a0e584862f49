package cardart

import (
	"strings"
	"testing"

	flowers "hanpan/solutions/34-flowers"
)

func TestEveryFlowerHasPicturesOfItsOwn(t *testing.T) {
	all := Flowers()
	if len(all) != flowers.DeckSize || len(flowerArts()) != flowers.DeckSize {
		t.Fatalf("%d cards and %d pictures, want %d", len(all), len(flowerArts()), flowers.DeckSize)
	}
	owners := map[string]Flower{}
	for id, f := range all {
		if want := flowers.Card(id).String(); f.Name != want {
			t.Errorf("picture %d is %s, want %s", id, f.Name, want)
		}
		for size, rows := range map[Size][]string{Large: flowerArts()[f].large, Small: flowerArts()[f].small} {
			pixels := strings.Join(rows, "")
			if len(rows) != 2*(size.H-1) || len(pixels) != len(rows)*size.W {
				t.Errorf("%v does not fill a card of %v", f, size)
			}
			for _, letter := range []byte(pixels) {
				if _, ok := palette[letter]; !ok {
					t.Errorf("%v uses %q, which is not in the palette", f, letter)
				}
			}
			if other, ok := owners[pixels]; ok {
				t.Errorf("%v looks the same as %v at %v", f, other, size)
			}
			owners[pixels] = f
		}
	}
}
