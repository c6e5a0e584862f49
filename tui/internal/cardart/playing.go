package cardart

import (
	"strconv"
	"strings"

	"hanpan/tui/internal/paint"
)

// Playing is a playing card: a rank such as "10" or "K", and one of ♠ ♣ ♥ ♦.
// The zero value lies face down.
type Playing struct {
	Rank string
	Suit rune
}

// Number is a card that bears only a number.
type Number int

var smallSuits = map[rune]string{
	'♠': "..#.. .###. ##### ##### ..#.. .###.",
	'♣': ".###. .###. ##.## ##### ..#.. .###.",
	'♥': "..... ##.## ##### ##### .###. ..#..",
	'♦': "..... ..#.. .###. ##### .###. ..#..",
}

var hugeSuits = map[rune]string{
	'♠': `......##...... .....####..... ....######.... ...########... ..##########.. .############. ##############
		############## ############## ############## .####.##.####. ......##...... .....####..... ....######....`,
	'♣': `.....####..... ....######.... ....######.... ....######.... .....####..... .####.##.####. ##############
		############## ############## .####.##.####. ......##...... ......##...... .....####..... ....######....`,
	'♥': `.............. ..###....###.. .#####..#####. ############## ############## ############## ##############
		.############. .############. ..##########.. ...########... ....######.... .....####..... ......##......`,
	'♦': `......##...... .....####..... .....####..... ....######.... ...########... ..##########.. .############.
		.############. ..##########.. ...########... ....######.... .....####..... .....####..... ......##......`,
}

var smallCourts = map[string]string{
	"J": ".###y ##### ntttn .ttt. b#y#b b#y#b",
	"Q": ".y.y. .yyy. ottto otrto ##w## #####",
	"K": "y.y.y yyyyy ettte .eee. ##e## ##y##",
}

var largeCourts = map[string]string{
	"J": ".....yy ..###y. .#####. .ntttn. .nktkn. ..ttt.. ..ttt.. .bwwwb. bb#y#bb b##y##b b##y##b b##y##b",
	"Q": "...y... .y.y.y. .yyryy. .ottto. ooktkoo ootttoo ootrtoo oo.t.oo .#www#. ###y### #v###v# #vv#vv#",
	"K": "y..y..y yy.y.yy yyryryy .ettte. .ektke. .ettte. .eenee. #weeew# ##wew## #y#w#y# #y#b#y# #y#b#y#",
}

func (p Playing) draw(c paint.Canvas, shown int) {
	if p.Rank == "" {
		drawBack(c, 'w', 'b', 's')
		return
	}
	ink := byte('k')
	if p.Suit == '♥' || p.Suit == '♦' {
		ink = 'r'
	}
	style, name := pen(ink, '.'), p.Rank+string(p.Suit)
	c.Fill(style)
	if !c.Pictures() {
		c.Frame("", style)
		drawIndex(c.Inset(1, 1), p, shown-1, style)
		if shown == c.W {
			c.Sub(0, 0, c.W-1, c.H).Right(c.H-2, name, style)
		}
		return
	}
	court, small := strings.Fields(largeCourts[p.Rank]), strings.Fields(smallSuits[p.Suit])
	switch {
	case c.W >= Huge.W:
		c.Big(1, 1, p.Rank, 1, color(ink))
		if len(court) > 0 {
			drawPicture(c, 2, 8, doubled(court[:9]), ink)
			drawPicture(c, c.W-6, 1, small, ink)
		} else {
			drawPicture(c, 2, 8, strings.Fields(hugeSuits[p.Suit]), ink)
		}
		drawIndex(c.Row(c.H-1), p, shown, style)
	case c.W >= Large.W && len(court) == 0:
		c.Big(1, 1, p.Rank, 1, color(ink))
		drawPicture(c, 5, 8, small, ink)
		drawIndex(c.Row(c.H-1), p, shown, style)
	case c.W >= Large.W:
		drawPicture(c, 2, 2, court, ink)
		drawIndex(c, p, shown, style)
		c.Right(c.H-1, name, style)
	default:
		if len(court) > 0 {
			small = strings.Fields(smallCourts[p.Rank])
		}
		drawPicture(c, 1, 2, small, ink)
		drawIndex(c, p, shown, style)
		c.Right(c.H-1, name, style)
	}
}

// drawIndex puts the suit under the rank when the next card would cover it.
func drawIndex(c paint.Canvas, p Playing, shown int, style paint.Style) {
	if x := c.Text(0, 0, p.Rank, style); x < shown {
		c.Set(x, 0, p.Suit, style)
	} else {
		c.Set(0, 1, p.Suit, style)
	}
}

func (n Number) draw(c paint.Canvas, shown int) {
	style, text := pen('k', '.'), strconv.Itoa(int(n))
	c.Fill(style)
	if !c.Pictures() {
		c.Frame("", style)
		c.Text(1, 1, text, style)
		if shown == c.W {
			c.Center(c.H/2, text, style)
			c.Sub(0, 0, c.W-1, c.H).Right(c.H-2, text, style)
		}
		return
	}
	scale := max(1, min((c.W-2)/paint.BigWidth("11"), (2*c.H-4)/5))
	c.Big((c.W-scale*paint.BigWidth(text))/2, c.H-5*scale/2, text, scale, color('b'))
	c.Text(0, 0, text, style)
	c.Right(c.H-1, text, style)
}
