package cardart

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"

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
	month, letter, word, hangul string
	style                       paint.Style
}

func (f Flower) label() label {
	if value, ok := strings.CutPrefix(f.Name, "B"); ok {
		return label{"B", value, "pi×" + value, "", pen('w', 'v')}
	}
	month, letter := f.Name[:len(f.Name)-1], f.Name[len(f.Name)-1:]
	switch letter {
	case "G":
		return label{month, letter, "gwang", "광", pen('k', 'y')}
	case "Y":
		return label{month, letter, "yeol", "열", pen('k', 's')}
	case "T":
		return label{month, letter, "tti", "띠", pen('w', ribbonColor(f.Name))}
	case "S":
		return label{month, letter, "pi×2", "쌍", pen('w', 'v')}
	}
	return label{month, letter, "pi", "피", pen('k', 'e')}
}

// ribbonColor tells the sets of ribbons apart where the picture is too small to.
func ribbonColor(name string) byte {
	switch subjects[name] {
	case "red":
		return 'r'
	case "blue":
		return 'b'
	case "grass":
		return 'j'
	}
	return 'd'
}

// text returns the longest form of the label that fits.
func (l label) text(c paint.Canvas, room int) string {
	forms := []string{l.month + l.letter}
	switch {
	case room > Chip.W && c.W >= Small.W:
		forms = []string{l.month + " " + l.word + " " + l.hangul, l.month + " " + l.word, l.month + l.word, l.month + l.letter}
	case room == 1 && c.W > 1:
		return "│"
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

var plants = []string{"bonus", "pine", "plum", "cherry", "wisteria", "iris", "peony", "clover", "pampas", "mum", "maple", "paulownia", "rain"}

var subjects = map[string]string{
	"1G": "crane", "3G": "tent", "8G": "moon", "11G": "bird", "12G": "man",
	"2Y": "bird", "4Y": "bird", "8Y": "geese", "5Y": "pier", "6Y": "moths", "7Y": "boar", "9Y": "cup", "10Y": "deer", "12Y": "swift",
	"1T": "red", "2T": "red", "3T": "red", "4T": "grass", "5T": "grass", "7T": "grass", "6T": "blue", "9T": "blue", "10T": "blue",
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
		in.Center(2, plants[month], style)
		in.Center(3, subjects[f.Name], style)
	} else {
		in.Center(1, subjects[f.Name], style)
	}
	l.style.Stark = l.letter != "P"
	in.Row(in.H - 1).Fill(l.style)
	in.Center(in.H-1, l.word, l.style)
}
