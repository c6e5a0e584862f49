package home

import (
	"strconv"

	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

// Draw implements shell.Screen.
func (h *Home) Draw(c paint.Canvas) {
	c.Fill(c.Theme.Panel)
	keys := []table.Key{{Name: "0", Help: "learn Go", Do: h.Learn}, {Name: "?", Help: "rules", Do: h.rules}}
	if h.focus == onGames {
		keys = append(keys, table.Key{Name: table.Esc, Help: "menu", Do: h.menu})
	}
	shell.TitleBar(c, "Hanpan 한판", lang.Text("learn Go by building games"), keys)

	c = c.Sub(0, 1, c.W, c.H-1).Middle(140, 44)
	roomy := c.H >= 36 && c.W >= 110
	listWidth, previewRows := 20, 10
	if roomy {
		listWidth, previewRows = 38, 20
	}
	h.drawGames(c.Sub(0, 0, listWidth, c.H), roomy)

	right := c.Sub(listWidth, 0, c.W-listWidth, c.H)
	preview := right.Sub(0, 0, right.W, previewRows)
	preview.Fill(c.Theme.Felt)
	game := h.games[h.game]
	game.Preview(preview.Sub(0, 0, preview.W, preview.H-1))
	preview.Center(preview.H-1, game.Blurb.String(), c.Theme.Text.Strong())
	preview.OnClick(h.play)

	below := right.Sub(0, previewRows, right.W, right.H-previewRows)
	if roomy {
		below = below.Inset(1, 0)
	}
	optionsWidth := min(36, below.W/2-2)
	h.drawRows(below.Sub(1, 0, optionsWidth-2, below.H))
	h.drawLessons(below.Sub(optionsWidth+1, 0, below.W-optionsWidth-2, below.H))
}

func (h *Home) drawGames(c paint.Canvas, roomy bool) {
	y, step := 1, 3
	if roomy && c.Pictures() {
		c.Big(2, 3, "Hanpan", 1, c.Theme.Accent.Fg)
	}
	if roomy {
		y, step = 6, 4
	}
	for i, game := range h.games {
		entry := c.Sub(1, y+i*step, c.W-2, step-1)
		name, dim := c.Theme.Text.Strong(), c.Theme.Dim
		if i == h.game {
			name, dim = c.Theme.Selected, c.Theme.Selected
			if h.focus != onGames {
				name, dim = c.Theme.Button.Strong(), c.Theme.Button
			}
			name.Stark, dim.Stark, dim.Bold = true, true, false
			entry.Fill(name)
			entry.OnClick(h.play)
		} else {
			entry.OnClick(h.choose(i))
		}
		entry.Text(1, 0, strconv.Itoa(i+1), dim)
		entry.Text(3, 0, game.Title.String(), name)
		if roomy {
			entry.Right(0, game.Gloss()+" ", dim)
			entry.Sub(3, 1, entry.W-4, 2).Paragraph(0, game.Blurb.String(), dim)
		} else {
			entry.Text(3, 1, game.Gloss(), dim)
		}
	}
	y += len(h.games) * step
	h.drawRuleSets(c.Sub(2, y, c.W-2, c.H-y))
}

func (h *Home) drawRuleSets(c paint.Canvas) {
	setup, sets := &h.setups[h.game], h.games[h.game].RuleSets
	c.Text(0, 0, lang.Text("Rule sets"), c.Theme.Accent)
	step := 1
	if c.W >= 30 && c.H > 2*len(sets) {
		step = 2
	}
	for i, set := range sets {
		entry, mark := c.Sub(0, 1+i*step, c.W, step), "  "
		if set.ID == setup.Rules {
			mark = "► "
		}
		entry.Text(0, 0, mark+h.games[h.game].RuleName(set.ID).String(), c.Theme.Text)
		entry.Sub(2, 1, c.W-2, 1).Paragraph(0, set.Blurb.String(), c.Theme.Dim)
		entry.OnClick(func() { setup.Rules = set.ID })
	}
}

func (h *Home) drawRows(c paint.Canvas) {
	rows, y := h.rows(), 0
	// A spacer goes above the options and above the actions, if there is room.
	spare := c.H - len(rows) - 1
	for i, r := range rows {
		if (i == 0 || r.startsActions) && spare > 0 {
			spare--
			y++
		}
		line, name, value := c.Row(y), c.Theme.Dim, c.Theme.Text.Strong()
		if r.value == "" {
			name = c.Theme.Text
		}
		if h.focus == onRows && i == min(h.row, len(rows)-1) {
			name, value = c.Theme.Selected, c.Theme.Selected
			line.Fill(name)
		}
		line.OnClick(func() {
			if h.focus, h.row = onRows, i; r.change != nil {
				r.change(1)
			} else {
				r.do()
			}
		})
		switch {
		case r.change != nil:
			line.Text(0, 0, r.name.String(), name)
			line.Text(11, 0, "◄ "+r.value+" ►", value)
			line.Sub(11, 0, 2, 1).OnClick(func() { h.focus, h.row = onRows, i; r.change(-1) })
		case r.value != "":
			line.Text(0, 0, r.name.String(), name)
			line.Text(13, 0, r.value, value)
		default:
			line.Text(0, 0, "► "+r.name.String(), name)
		}
		if y++; r.note != "" {
			lines := c.Wrap(r.note, c.W)
			if len(lines)-1 <= spare {
				spare -= len(lines) - 1
				y = c.Paragraph(y, r.note, c.Theme.Info)
			}
		}
	}
}
