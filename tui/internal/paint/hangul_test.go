package paint

import (
	"strings"
	"testing"
)

func TestBannerInHangulKeepsItsCaption(t *testing.T) {
	for _, c := range []struct {
		name, headline string
		rows           int
		big            bool
	}{
		{"room and glyphs", "3고!", 7, true},
		{"too low", "3고!", 5, false},
		{"no glyph", "민지", 7, false},
	} {
		var s Sheet
		s.Start(60, c.rows, NewTheme(false, false, false)).Banner(c.headline, "caption", Style{Fg: RGB(0xffffff), Bg: RGB(0x101010)})
		var text strings.Builder
		for _, cell := range s.cells {
			text.WriteRune(cell.r)
		}
		if got := text.String(); !strings.Contains(got, "caption") || strings.ContainsAny(got, "▀▄█") != c.big {
			t.Errorf("%s: got %q", c.name, got)
		}
	}
}
