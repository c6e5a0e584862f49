package matgo

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/screentest"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

// heapScreen shows one seat's captured cards in a band of the table's size.
type heapScreen struct {
	cards *flowers.Set
	rows  int
}

func (heapScreen) Keys() []table.Key { return nil }

func (h heapScreen) Draw(c paint.Canvas) { drawCaptured(c.Sub(1, 0, c.W-2, h.rows), *h.cards) }

// The captions are taken out, and what is left must name every card once, however many there are.
func TestEveryCapturedCardHasALabelOfItsOwn(t *testing.T) {
	captions := regexp.MustCompile(`(gwang|yeol|tti|pi) \d+|\+\d+`)
	spelt := regexp.MustCompile(`(\d+) ?(gwang|yeol|tti)`)
	letters := strings.NewReplacer("gwang", "G", "yeol", "Y", "tti", "T", " ", "")
	for _, size := range []struct{ width, rows int }{{80, chipRows}, {82, pictureRows}, {120, pictureRows}} {
		var cards flowers.Set
		s := screentest.Start(t, screentest.Options{W: size.width, H: 24}, func(app *shell.App) error {
			app.Push(heapScreen{&cards, size.rows})
			return nil
		})
		for _, next := range dealing.Shuffled(setup.Rand()) {
			s.App.Call(func() { cards = cards.With(next) })
			s.Resize(size.width, 24)
			lines := strings.Split(s.Text(), "\n")[:size.rows]
			text := strings.Join(lines, "\n")
			if strings.Contains(lines[0], "yeol") {
				text = spelt.ReplaceAllStringFunc(strings.Join(lines[1:], "\n"), letters.Replace)
			} else {
				text = captions.ReplaceAllString(text, "")
			}
			labels := strings.Fields(text)
			for card := range cards.All() {
				name := card.String()
				i := slices.Index(labels, name)
				if i < 0 && cards.Len() > 36 {
					i = slices.Index(labels, name[:len(name)-1])
				}
				if i < 0 {
					t.Fatalf("at %v, %s of %d cards has no label:\n%s", size, name, cards.Len(), strings.Join(lines, "\n"))
				}
				labels = slices.Delete(labels, i, i+1)
			}
		}
	}
}
