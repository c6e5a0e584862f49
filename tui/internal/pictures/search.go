package pictures

import (
	"fmt"

	"hanpan/internal/app/figures"
	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
)

func drawSearches(c paint.Canvas, s figures.Searches) {
	h := c.H / 2
	drawTree(c.Sub(0, 0, c.W, h), s.Whole)
	drawTree(c.Sub(0, h, c.W, h), s.Pruned)
	c.Center(c.H-1, figures.TreeKey.String(), c.Theme.Text)
}

// drawTree draws a level every few rows, with the last positions in threes along the foot.
func drawTree(c paint.Canvas, t figures.Tree) {
	const margin = 4
	const groups = (figures.Nodes - figures.FirstLeaf) / figures.Branches
	rise, group := max((c.H-3)/figures.TreeDepth, 2), (c.W-margin)/groups
	leaf := group / figures.Branches
	if group%figures.Branches == 0 && leaf > 2 && rise == 2 {
		leaf--
	}
	c = c.Middle(margin+groups*group, figures.TreeDepth*rise+2+min(rise-2, 1))
	c.Text(0, 0, t.Name.String(), c.Theme.Accent)
	c.Right(0, lang.Text("positions visited: {positions}", t.Visited), c.Theme.Text.Strong())

	var x [figures.Nodes]int
	for node := figures.Nodes - 1; node >= 0; node-- {
		if i := node - figures.FirstLeaf; i >= 0 {
			x[node] = margin + i/figures.Branches*group + group/2 + (i%figures.Branches-1)*leaf
		} else {
			x[node] = x[figures.Child(node, 1)]
		}
	}
	// The count stands in the corner that the root's last branch leaves free.
	count, free := fmt.Sprint(t.Visited), x[figures.Child(0, figures.Branches-1)]+4
	if rise > 2 && paint.BigWidth(count) <= c.W-free {
		bigNumber(c.Sub(free, 0, c.W-free, c.H), 1, count, c.Theme.Accent)
	}
	for first, y := 0, 0; first < figures.Nodes; first, y = figures.Child(first, 0), y+rise {
		left := 0
		if first == 0 {
			left = x[0] - 6
		}
		c.Text(left, y, figures.Side(first).String(), c.Theme.Dim)
		for node := first; node < figures.Child(first, 0); node++ {
			label := t.Label(node)
			if node < figures.FirstLeaf {
				drawBranches(c.Sub(0, y+1, c.W, rise-1), t, node, x[:])
			}
			if node < figures.FirstLeaf || leaf > 3 {
				label = " " + label + " "
				c.Text(x[node]-len(label)/2, y, label, nodeStyle(c.Theme, t, node))
			} else {
				c.Text(x[node], y, label, nodeStyle(c.Theme, t, node))
			}
		}
	}
}

// drawBranches joins a position to those that its moves lead to. A skipped move has a gap in place of its line.
func drawBranches(c paint.Canvas, t figures.Tree, node int, x []int) {
	bend := (c.H - 1) / 2
	taken := func(move int) bool { return t.Nodes[figures.Child(node, move)].State != figures.Skipped }
	for move := figures.Branches - 1; move >= 0; move-- {
		child := figures.Child(node, move)
		corner, across, down, ink := []rune("╭┼╮")[move], '─', '│', c.Theme.Text
		switch state := t.Nodes[child].State; {
		case state == figures.Skipped:
			corner, across, down, ink = '·', ' ', '·', c.Theme.Bad
		case state == figures.Waiting:
			ink = c.Theme.Dim
		case state == figures.Open || child == t.At && t.Nodes[0].State == figures.Open:
			ink = c.Theme.Accent
		}
		for column := min(x[child], x[node]) + 1; column < max(x[child], x[node]); column++ {
			c.Set(column, bend, across, ink)
		}
		if move == 1 && taken(0) && !taken(2) {
			corner, ink = '┤', c.Theme.Text
			if !taken(1) {
				corner = '╯'
			}
		}
		c.Set(x[child], bend, corner, ink)
		for y := range c.H {
			if y > bend {
				c.Set(x[child], y, down, ink)
			} else if y < bend && move == 0 {
				c.Set(x[node], y, down, ink)
			}
		}
	}
}

func nodeStyle(theme *paint.Theme, t figures.Tree, node int) paint.Style {
	switch state := t.Nodes[node].State; {
	case node == t.At && t.Nodes[0].State == figures.Open, node == 0 && state == figures.Valued:
		return theme.Selected
	case state == figures.Skipped:
		return theme.Bad.Strong()
	case state == figures.Open:
		return theme.Accent
	case state == figures.Valued:
		style := tint(0x9fd4ff)
		style.Stark = true
		return style
	}
	return theme.Dim
}
