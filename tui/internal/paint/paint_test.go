package paint

import (
	"math"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/google/go-cmp/cmp"
)

func drawn(theme Theme, w int, draw func(Canvas)) string {
	var s Sheet
	draw(s.Start(w, 1, theme))
	var b strings.Builder
	for _, c := range s.cells {
		if c.r != 0 {
			b.WriteRune(c.r)
		}
	}
	return b.String()
}

func TestText(t *testing.T) {
	write := func(text string) func(Canvas) { return func(c Canvas) { c.Text(0, 0, text, Style{}) } }
	over := func(x int) func(Canvas) {
		return func(c Canvas) { write("가나")(c); c.Set(x, 0, 'x', Style{}) }
	}
	for _, tc := range []struct {
		why   string
		ascii bool
		draw  func(Canvas)
		want  string
	}{
		{"brackets are not markup", false, write("[H]it[A]"), "[H]it[A]"},
		{"control characters are dropped", false, write("a\x1b[2J\r"), "a[2J    "},
		{"half a wide character is not drawn", false, write("1234567가"), "1234567 "},
		{"covering a left half blanks the right", false, over(0), "x 나    "},
		{"covering a right half blanks the left", false, over(1), " x나    "},
		{"a part clips", false, func(c Canvas) { c.Sub(2, 0, 3, 1).Text(-1, 0, "abcdef", Style{}) }, "  bcd   "},
		{"ASCII has letters for suits", true, write("A♠ 2♥─┼"), "AS 2H-+ "},
		{"ASCII drops Hangul with its brackets", true, write("go (고, 스톱)!"), "go!     "},
		{"ASCII keeps the Latin part of a bracket", true, write("(뻑, ok)"), "(ok)    "},
	} {
		if got := drawn(NewTheme(false, false, tc.ascii), 8, tc.draw); got != tc.want {
			t.Errorf("%s: got %q, want %q", tc.why, got, tc.want)
		}
	}
}

func TestWrap(t *testing.T) {
	c := new(Sheet).Start(1, 1, Theme{})
	got := c.Wrap("one two three\n\nabcdefghi 가나다라", 7)
	want := []string{"one two", "three", "", "abcdefg", "hi", "가나다", "라"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// contrast is the ratio that WCAG 2 defines.
func contrast(a, b Color) float64 {
	luminance := func(c Color) float64 {
		linear := func(v int32) float64 {
			if s := float64(v) / 255; s > 0.04045 {
				return math.Pow((s+0.055)/1.055, 2.4)
			}
			return float64(v) / 255 / 12.92
		}
		r, g, b := c.RGB()
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestEveryInkIsReadable(t *testing.T) {
	var palette []Color
	for i := range 256 {
		palette = append(palette, tcell.PaletteColor(i))
	}
	for _, light := range []bool{false, true} {
		th := NewTheme(light, false, false)
		styles := []Style{th.Button, th.Selected, th.Win, th.Loss}
		for _, ground := range []Style{th.Felt, th.Shade, th.Panel, th.Bar} {
			for _, ink := range []Style{th.Text, th.Dim, th.Accent, th.Good, th.Bad, th.Info} {
				styles = append(styles, Style{Fg: ink.Fg, Bg: ground.Bg})
			}
		}
		for _, s := range styles {
			if ratio := contrast(s.Fg, s.Bg); ratio < 4.5 {
				t.Errorf("%v on %v has a contrast of %.1f, under 4.5", s.Fg, s.Bg, ratio)
			}
			if ratio := contrast(tcell.FindColor(th.indexed(s.Fg), palette), tcell.FindColor(th.indexed(s.Bg), palette)); ratio < 3 {
				t.Errorf("%v on %v has a contrast of %.1f in 256 colours, under 3", s.Fg, s.Bg, ratio)
			}
			if fg, bg := th.basicColors(cell{'a', s}); fg == bg {
				t.Errorf("%v on %v vanishes in eight colours", s.Fg, s.Bg)
			}
		}
	}
}
