package cardart

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
)

// Flower is a hwatu card, named in the rules' notation: "8G", "10T", "B2".
// The second of a month's two plain cards is its Twin. The zero value lies face down.
type Flower struct {
	Name string
	Twin bool
}

//go:embed flowers.txt
var flowersText string

type flowerArt struct{ large, small []string }

// flowerArts reads flowers.txt: for each month a line of names, then the rows
// of the large pictures side by side, then those of the small ones.
var flowerArts = sync.OnceValue(func() map[Flower]*flowerArt {
	arts := map[Flower]*flowerArt{}
	var month []*flowerArt
	for line := range strings.Lines(flowersText) {
		if names, ok := strings.CutPrefix(line, "= "); ok {
			month = nil
			for name := range strings.FieldsSeq(names) {
				art := &flowerArt{}
				arts[Flower{name, arts[Flower{Name: name}] != nil}] = art
				month = append(month, art)
			}
		} else if !strings.HasPrefix(line, "#") {
			for i, row := range strings.Fields(line) {
				if len(row) == Large.W {
					month[i].large = append(month[i].large, row)
				} else {
					month[i].small = append(month[i].small, row)
				}
			}
		}
	}
	return arts
})

// label is the strip along the foot of a card.
type label struct {
	month, letter string
	word          lang.Message
	hangul        string
	style         paint.Style
}

func (f Flower) label() label {
	if value, ok := strings.CutPrefix(f.Name, "B"); ok {
		return label{"B", value, lang.With("pi×{worth}", value), "", pen('w', 'v')}
	}
	month, letter := f.Name[:len(f.Name)-1], f.Name[len(f.Name)-1:]
	switch letter {
	case "G":
		return label{month, letter, "gwang", "광", pen('k', 'y')}
	case "Y":
		return label{month, letter, "yeol{#on a card}", "열", pen('k', 's')}
	case "T":
		return label{month, letter, "tti", "띠", pen('w', ribbonColor(f.Name))}
	case "S":
		return label{month, letter, "pi×2", "쌍", pen('w', 'v')}
	}
	return label{month, letter, "pi", "피", pen('k', 'e')}
}

// ribbonColor tells the sets of ribbons apart where the picture is too small to.
func ribbonColor(name string) byte {
	switch name {
	case "1T", "2T", "3T":
		return 'r'
	case "6T", "9T", "10T":
		return 'b'
	case "4T", "5T", "7T":
		return 'j'
	}
	return 'd'
}

// text returns the longest form of the label that fits.
func (l label) text(c paint.Canvas, room int) string {
	forms := []string{l.month + l.letter}
	switch {
	case room > Chip.W && c.W >= Small.W:
		word := l.word.String()
		forms = []string{l.month + " " + word + " " + games.Gloss(l.word, l.hangul), l.month + " " + word, l.month + word, l.month + l.letter}
	case room == 1 && c.W > 1:
		return "│"
	case l.hangul != "" && games.Gloss(l.word, l.hangul) == "":
		// One syllable fits on a narrow card, where an English word would not.
		forms = []string{l.month + l.hangul, l.month + l.letter}
	}
	for _, text := range forms {
		if text = strings.TrimSpace(text); c.Width(text) <= room {
			return text
		}
	}
	return l.month
}

func (f Flower) draw(c paint.Canvas, shown int) {
	art := flowerArts()[f]
	if art == nil {
		drawBack(c, 'm', 'r', 'r')
		return
	}
	label := f.label()
	switch {
	case c.Pictures() && c.H >= Large.H:
		drawMiddle(c, art.large)
	case c.Pictures():
		drawMiddle(c, art.small)
	case c.H >= Small.H && c.W >= Small.W:
		f.drawInWords(c, label, shown)
		return
	case c.H > 1:
		c.Fill(pen('k', '.'))
		c.Frame("", pen('k', '.'))
	}
	foot := c.Row(c.H - 1)
	label.style.Stark = true
	foot.Fill(label.style)
	foot.Sub(0, 0, shown, 1).Center(0, label.text(c, shown), label.style)
}

// drawMiddle draws as much of a picture's middle as fits above the card's foot.
// Cutting the edges off keeps a card known, where shrinking it would not.
func drawMiddle(c paint.Canvas, rows []string) {
	drawPicture(c, (c.W-len(rows[0]))/2, (2*(c.H-1)-len(rows))/2, rows, 0)
}

var plants = []lang.Message{"bonus{#hwatu}", "pine{#hwatu}", "plum{#hwatu}", "cherry{#hwatu}", "wisteria{#hwatu}", "iris{#hwatu}", "peony{#hwatu}", "clover{#hwatu}", "pampas{#hwatu}", "mum{#hwatu}", "maple{#hwatu}", "paulownia{#hwatu}", "rain{#hwatu}"}

var subjects = map[string]lang.Message{
	"1G": "crane{#hwatu}", "3G": "tent{#hwatu}", "8G": "moon{#hwatu}", "11G": "bird{#hwatu}", "12G": "man{#hwatu}",
	"2Y": "bird{#hwatu}", "4Y": "bird{#hwatu}", "8Y": "geese{#hwatu}", "5Y": "pier{#hwatu}", "6Y": "moths{#hwatu}", "7Y": "boar{#hwatu}", "9Y": "cup{#hwatu}", "10Y": "deer{#hwatu}", "12Y": "swift{#hwatu}",
	"1T": "red{#hwatu}", "2T": "red{#hwatu}", "3T": "red{#hwatu}", "4T": "grass{#hwatu}", "5T": "grass{#hwatu}", "7T": "grass{#hwatu}", "6T": "blue{#hwatu}", "9T": "blue{#hwatu}", "10T": "blue{#hwatu}",
}

func (f Flower) drawInWords(c paint.Canvas, l label, shown int) {
	style := pen('k', '.')
	c.Fill(style)
	c.Frame("", style)
	in := c.Inset(1, 1)
	in.Text(0, 0, f.Name, style)
	if shown <= len(f.Name) {
		in.Text(0, 1, l.letter, style)
	}
	if shown < c.W-1 {
		return
	}
	style.Bold = false
	if in.H > 3 {
		month, _ := strconv.Atoi(l.month)
		in.Center(2, plants[month].String(), style)
		in.Center(3, subjects[f.Name].String(), style)
	} else {
		in.Center(1, subjects[f.Name].String(), style)
	}
	l.style.Stark = l.letter != "P"
	in.Row(in.H - 1).Fill(l.style)
	in.Center(in.H-1, l.word.String(), l.style)
}
