package paint

import (
	"strings"
	"unicode"
)

// Each glyph is five rows of pixels, from the top.
var glyphs = map[rune]string{
	'0': "### #.# #.# #.# ###", '1': ".#. ##. .#. .#. ###", '2': "### ..# ### #.. ###",
	'3': "### ..# .## ..# ###", '4': "#.# #.# ### ..# ..#", '5': "### #.. ### ..# ###",
	'6': "### #.. ### #.# ###", '7': "### ..# ..# .#. .#.", '8': "### #.# ### #.# ###",
	'9': "### #.# ### ..# ###",
	'A': ".##. #..# #### #..# #..#", 'B': "###. #..# ###. #..# ###.", 'C': ".### #... #... #... .###",
	'D': "###. #..# #..# #..# ###.", 'E': "#### #... ###. #... ####", 'F': "#### #... ###. #... #...",
	'G': ".### #... #.## #..# .###", 'H': "#..# #..# #### #..# #..#", 'I': "### .#. .#. .#. ###",
	'J': "..## ...# ...# #..# .##.", 'K': "#..# #.#. ##.. #.#. #..#", 'L': "#... #... #... #... ####",
	'M': "#...# ##.## #.#.# #...# #...#", 'N': "#..# ##.# #.## #..# #..#", 'O': ".##. #..# #..# #..# .##.",
	'P': "###. #..# ###. #... #...", 'Q': ".##. #..# #..# #.#. .#.#", 'R': "###. #..# ###. #.#. #..#",
	'S': ".### #... .##. ...# ###.", 'T': "##### ..#.. ..#.. ..#.. ..#..", 'U': "#..# #..# #..# #..# .##.",
	'V': "#...# #...# #...# .#.#. ..#..", 'W': "#...# #...# #.#.# ##.## #...#", 'X': "#...# .#.#. ..#.. .#.#. #...#",
	'Y': "#...# .#.#. ..#.. ..#.. ..#..", 'Z': "#### ...# .##. #... ####",
	'!': "# # # . #", '-': "... ... ### ... ...", '+': "... .#. ### .#. ...", '.': ". . . . #",
}

func glyph(r rune) []string {
	if g, ok := glyphs[r]; ok {
		return strings.Fields(g)
	}
	return []string{".."}
}

// BigWidth returns how many columns Big uses at a scale of 1.
func BigWidth(text string) int {
	w := -1
	for _, r := range strings.ToUpper(text) {
		w += len(glyph(r)[0]) + 1
	}
	return w
}

// Big draws letters and digits five pixels high, times scale. As in Pixel, y counts half rows.
func (c Canvas) Big(x, y int, text string, scale int, color Color) {
	for _, r := range strings.ToUpper(text) {
		rows := glyph(r)
		c.drawGlyph(x, y, rows, scale, color)
		x += (len(rows[0]) + 1) * scale
	}
}

func (c Canvas) drawGlyph(x, y int, rows []string, scale int, color Color) {
	for py := range len(rows) * scale {
		for px := range len(rows[0]) * scale {
			if rows[py/scale][px/scale] == '#' {
				c.Pixel(x+px, y+py, color)
			}
		}
	}
}

// Banner draws a call-out in the middle of the canvas: a headline, in big
// letters if there are five rows for it, over a caption. The caption must
// say it all, since a program that reads the screen cannot read big letters.
func (c Canvas) Banner(headline, caption string, s Style) {
	notLatin := func(r rune) bool { return r > unicode.MaxASCII }
	if c.Pictures() && c.H >= 5 && strings.ContainsFunc(headline, notLatin) {
		c.tallBanner(headline, caption, s)
		return
	}
	if c.Pictures() && c.H >= 5 && BigWidth(headline)+4 <= c.W {
		box := c.Middle(max(BigWidth(headline), c.Width(caption))+6, 5)
		box.Fill(s)
		box.Big((box.W-BigWidth(headline))/2, 2, headline, 1, s.Fg)
		box.Center(4, caption, s)
		return
	}
	rows := 1
	if c.H >= 3 {
		rows = 3
	}
	box := c.Middle(c.Width(caption)+4, rows)
	box.Fill(s)
	box.Center(rows/2, caption, s)
}
