package matgo

import (
	"fmt"
	"strings"

	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	scoring "hanpan/solutions/38-scoring"
	matgo "hanpan/solutions/40-matgo"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
)

// heap is a seat's captured cards of one kind.
type heap struct {
	kind          string
	cards         flowers.Set
	count, points int
}

func heaps(captured flowers.Set, score scoring.Score) []heap {
	yeols, pis := captured&flowers.Yeols, captured&flowers.Pis
	if score.CupAsPi {
		yeols, pis = yeols.Without(flowers.Cup), pis.With(flowers.Cup)
	}
	p := score.Points
	return []heap{
		{"gwang", captured & flowers.Gwangs, score.Gwangs, p.Gwang},
		{"yeol", yeols, score.Yeols, p.Yeol + p.Godori},
		{"tti", captured & flowers.Ttis, score.Ttis, p.Tti + p.Hongdan + p.Chodan + p.Cheongdan},
		{"pi", pis, score.PiWorth, p.Pi},
	}
}

func (g *game) drawCaptured(c paint.Canvas, s scene, seat dealing.Seat, size cardart.Size) {
	const nameWidth = 19
	c.Fill(c.Theme.Shade)
	score := scoring.Best(s.Captured[seat])
	who := c.Sub(0, 0, nameWidth-1, c.H)
	name := c.Theme.Text.Strong()
	if s.Phase != "" && s.Phase != matgo.Over && s.Turn == seat {
		name = c.Theme.Selected
	}
	who.Text(0, 0, " "+g.name(seat)+" ", name)
	who.Right(0, fmt.Sprintf(" %d pts", score.Base()), c.Theme.Accent)
	who.Sub(1, 1, who.W-1, c.H-1).Paragraph(0, marks(s.Players[seat]), c.Theme.Info)

	room := c.Sub(nameWidth+1, 0, c.W-nameWidth-2, c.H)
	all := heaps(s.Captured[seat], score)
	// A tall strip has its captions beside the cards, and a low one above them.
	beside := 6
	if size.H == 1 {
		beside, size.W = 0, 2
	}
	x := 0
	for i, width := range share(room.W, all, size, beside) {
		h, place := all[i], room.Sub(x, 0, width, c.H)
		points := ""
		if h.points > 0 {
			points = fmt.Sprintf("+%d", h.points)
		}
		if beside > 0 {
			caption := place.Sub(0, 0, beside-1, c.H)
			caption.Right(0, h.kind, c.Theme.Dim)
			caption.Right(1, fmt.Sprint(h.count), c.Theme.Text.Strong())
			caption.Right(2, points, c.Theme.Accent)
		} else {
			place.Text(place.Text(0, 0, fmt.Sprintf("%s %d ", h.kind, h.count), c.Theme.Dim), 0, points, c.Theme.Accent)
		}
		cardart.Fan(place.Sub(beside, c.H-size.H, width-beside, size.H), faces(h.cards), size)
		x += width + 1
	}
}

// share divides a strip's width between the heaps. When it is short, the pi
// overlap first, since only their number matters.
func share(room int, all []heap, size cardart.Size, beside int) []int {
	widths := make([]int, len(all))
	for _, step := range []struct{ most, pi int }{{size.W + 1, size.W + 1}, {size.W + 1, 2}, {size.W + 1, 1}, {size.W, 1}, {2, 1}} {
		spare := room - (len(all) - 1)
		for i, h := range all {
			stride := step.most
			if i == len(all)-1 {
				stride = step.pi
			}
			widths[i] = max(11, beside+size.W+(h.cards.Len()-1)*stride)
			spare -= widths[i]
		}
		if spare >= 0 {
			// Whatever is left over loosens the pi.
			widths[len(all)-1] += spare
			break
		}
	}
	return widths
}

func marks(p matgo.Player) string {
	var all []string
	for _, m := range []struct {
		count int
		name  string
	}{{p.Goes, "go"}, {p.Shakes, "shake"}, {p.Bombs, "bomb"}, {p.Ppeoks, "ppeok"}} {
		if m.count > 0 {
			all = append(all, fmt.Sprintf("%d\u00a0%s", m.count, m.name))
		}
	}
	return strings.Join(all, " ")
}
