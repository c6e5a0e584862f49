package shell

import (
	"math"

	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

// whyWidth is the panel's width with its frame.
const whyWidth = table.WhyWidth + 4

func (p *Play) why() (why table.Why, ok bool) {
	explainer, ok := p.table.(table.Explainer)
	if ok {
		why = explainer.Why()
	}
	return why, ok
}

// drawWhy draws the panel. Over the felt it is no taller than its text needs.
func drawWhy(c paint.Canvas, why table.Why, overFelt bool) {
	if why.Move == "" && why.Text == "" {
		why.Text = lang.Text("No bot has moved yet. After a bot's move, its reasons are shown here.")
	}
	var move, text []string
	if why.Move != "" {
		move = append(c.Wrap(why.Move, table.WhyWidth), "")
	}
	if why.Text != "" {
		text = append(c.Wrap(why.Text, table.WhyWidth), "")
	}
	if overFelt && why.Draw == nil {
		c = c.Sub(0, 0, c.W, min(c.H, len(move)+len(text)+len(why.Rows)+min(1, len(why.Rows))+1))
	}
	c.OnClick(func() {})
	in := c.Panel(lang.Text("Why did it do that?"))
	for y, line := range move {
		in.Text(0, y, line, c.Theme.Accent)
	}
	for y, line := range text {
		in.Text(0, len(move)+y, line, c.Theme.Text)
	}
	y := len(move) + len(text)
	drawWhyRows(in.Sub(0, y, in.W, in.H-y), why.Rows)
	if len(why.Rows) > 0 {
		y += len(why.Rows) + 1
	}
	if why.Draw != nil && y < in.H {
		why.Draw(in.Sub(0, y, in.W, in.H-y))
	}
}

func drawWhyRows(c paint.Canvas, rows []table.WhyRow) {
	labels, values := 0, 0
	for _, r := range rows {
		if r.Bar > 0 {
			labels, values = max(labels, c.Width(r.Label)), max(values, c.Width(r.Value))
		}
	}
	for y, r := range rows {
		row, label, value, bar := c.Row(y), c.Theme.Dim, c.Theme.Text.Strong(), c.Theme.Info
		if r.Chosen {
			label, value, bar = c.Theme.Selected, c.Theme.Selected, c.Theme.Selected
			row.Fill(label)
		}
		row.Text(0, 0, r.Label, label)
		row.Right(0, r.Value, value)
		if r.Bar > 0 {
			for x := range int(math.Ceil(min(r.Bar, 1) * float64(c.W-labels-values-2))) {
				row.Set(labels+1+x, 0, '■', bar)
			}
		}
	}
}
