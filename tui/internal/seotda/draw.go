package seotda

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	files "hanpan/internal/games/seotda"
	"hanpan/internal/lang"
	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
	equity "hanpan/solutions/24-equity"
	seotda "hanpan/solutions/25-seotda"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
)

// The seats sit in a ring, all with large cards, on felt of at least this size.
const ringWidth, ringHeight = 80, 32

// Draw implements table.Table.
func (t *full) Draw(c paint.Canvas) {
	v, felt := t.view(), c.Middle(150, 40)
	if felt.W >= ringWidth+chartWidth && felt.H >= ringHeight {
		drawTallChart(felt.Sub(felt.W-chartWidth-1, 0, chartWidth, felt.H).Middle(chartWidth, 33), t.heldRanks())
		felt = felt.Sub(0, 0, felt.W-chartWidth-1, felt.H)
	}
	if felt.H >= ringHeight {
		t.drawRing(felt, v)
	} else {
		t.drawRows(felt.Middle(110, 26), v)
	}
	if t.chart {
		c.Darken()
		drawWideChart(c, t.heldRanks())
	}
	if t.unsaved != nil {
		drawNotice(c, t.unsaved.Error(), c.Theme.Loss)
	} else if t.notice != "" {
		drawNotice(c, t.notice, c.Theme.Selected)
	}
}

func drawNotice(c paint.Canvas, text string, style paint.Style) {
	lines := c.Wrap(strings.TrimSpace(text), c.W-2)
	for i, line := range lines {
		row := c.Row(i)
		row.Fill(style)
		row.Center(0, line, style)
	}
}

// drawRows puts the rivals in a row across the top, for a low terminal.
func (t *full) drawRows(c paint.Canvas, v seotda.View) {
	rivals, size := len(v.Table)-1, cardart.Small
	largeW, largeH := seatSize(cardart.Large)
	if c.H >= 2*largeH+4 && c.W >= rivals*(largeW+1) {
		size = cardart.Large
	}
	for i := range rivals {
		t.seat(c.Theme, v, t.rival(i)).draw(c, c.W*(2*i+1)/(2*rivals), 0, size)
	}
	_, top := seatSize(size)
	t.drawCentre(c.Sub(0, top, c.W, c.H-top-largeH), v)
	t.drawOwn(c.Sub(0, c.H-largeH, c.W, largeH), v)
}

// drawRing seats the rivals round the pot, clockwise from the person's left.
func (t *full) drawRing(c paint.Canvas, v seotda.View) {
	w, h := seatSize(cardart.Large)
	margin := min(1, (c.H-ringHeight)/2)
	c = c.Inset(0, margin)
	type place struct{ x, y int }
	left, right := place{w/2 + 1, (c.H - h) / 2}, place{c.W - w/2 - 2, (c.H - h) / 2}
	top, topLeft, topRight := place{c.W / 2, 0}, place{c.W/2 - w/2 - 4, 0}, place{c.W/2 + w/2 + 4, 0}
	places := [][]place{{top}, {topLeft, topRight}, {left, top, right}, {left, topLeft, topRight, right}}
	for i, p := range places[len(v.Table)-seotda.MinSeats] {
		t.seat(c.Theme, v, t.rival(i)).draw(c, p.x, p.y, cardart.Large)
	}
	centre := c.Sub(0, h+1, c.W, c.H-2*h-2)
	if len(v.Table) > 3 {
		centre = centre.Inset(w+2, 0)
	}
	t.drawCentre(centre, v)
	t.drawOwn(c.Sub(0, c.H-h, c.W, h), v)
}

// rival returns the seat that is i places further on than the person's left.
func (t *full) rival(i int) int { return (t.own() + 1 + i) % len(t.scene.seats) }

// drawOwn draws the person's seat between the hand's story and its facts.
func (t *full) drawOwn(c paint.Canvas, v seotda.View) {
	w, _ := seatSize(cardart.Large)
	t.seat(c.Theme, v, t.own()).draw(c, c.W/2, 0, cardart.Large)
	side := min((c.W-w)/2-2, 40)
	t.drawLog(c.Sub(c.W/2-w/2-1-side, 0, side, c.H))
	t.drawFacts(c.Sub(c.W/2+w/2+2, 0, side, c.H), v)
}

func (t *full) drawLog(c paint.Canvas) {
	c = c.Panel(lang.Text("This hand"))
	if len(t.scene.log) == 0 {
		c.Paragraph(0, lang.Text("You get one card and bet, then a second and bet again. The best two cards take the pot."), c.Theme.Dim)
	}
	y, style := 0, c.Theme.Text
	for _, entry := range t.scene.log {
		y += len(c.Wrap(entry, c.W))
	}
	y = min(y, c.H)
	for _, entry := range slices.Backward(t.scene.log) {
		if y -= len(c.Wrap(entry, c.W)); y < 0 {
			break
		}
		c.Paragraph(y, entry, style)
		style = c.Theme.Dim
	}
}

func (t *full) drawFacts(c paint.Canvas, v seotda.View) {
	c = c.Panel(lang.Text("Hand {number}", v.Hand))
	y := 0
	fact := func(label lang.Message, value string) {
		c.Text(0, y, label.String(), c.Theme.Dim)
		c.Right(y, value, c.Theme.Text)
		y++
	}
	fact("Leader", t.names[v.Leader])
	own := v.Round.Seats[t.own()]
	if t.onTurn() < 0 || own.Folded {
		fact("Up or down", fmt.Sprintf("%+d", own.Chips-seotda.Stack))
	} else {
		if t.seesOwn() {
			fact("Chance{#seotda}", lang.Text("about {share:.0f}%", 100*equity.Chance(v.Cards, v.Rivals())))
		}
		fact("To call", strconv.Itoa(v.Round.High()-own.Bet))
		fact("All-in", strconv.Itoa(v.Round.Limit-own.Bet))
		fact("Cap", t.capOwner())
	}
	if h, ok := t.ownHand(); ok && showdown.PowerOf(h) != showdown.NoPower {
		c.Paragraph(y, lang.Text("This hand {does}.", files.PowerText(showdown.PowerOf(h))), c.Theme.Info)
	}
}

// capOwner names the stack that sets the all-in.
func (t *full) capOwner() string {
	switch seat, ok := t.game.Shortest(); {
	case !ok:
		return lang.Text("equal stacks")
	case t.people < 2 && !t.isBot(seat):
		return lang.Text("your own stack")
	default:
		return lang.Text("{name}'s stack", t.names[seat])
	}
}

// drawCentre draws the pot, or how the deal ended.
func (t *full) drawCentre(c paint.Canvas, v seotda.View) {
	switch e := t.scene.verdict; {
	case e != nil:
		t.drawVerdict(c, *e)
	case t.scene.cards == 0:
		c.Middle(40, 7).Banner(lang.Text("DEAL"), lang.Text("Two cards, one bluff"), c.Theme.Selected)
	default:
		drawPot(c, v.Round.Pot)
	}
}

func (t *full) drawVerdict(c paint.Canvas, e seotda.Event) {
	headline, caption, style := lang.Text("REPLAY"), lang.Text("Replay by {power}", files.PowerName(e.Power)), c.Theme.Selected
	switch e.Kind {
	case seotda.Tied:
		headline, caption = lang.Text("TIE"), lang.Text("A tie: {seats} seats play again", len(e.Seats))
	case seotda.Won:
		headline, caption = strings.ToUpper(t.names[e.Seat]), lang.Text("{name} won {chips}", t.names[e.Seat], e.Chips)
		if t.people < 2 && !t.isBot(e.Seat) {
			headline = lang.Text("YOU WIN")
		}
		if !t.isBot(e.Seat) || t.isBot(t.own()) {
			style = c.Theme.Win
		} else {
			style = c.Theme.Loss
		}
		name := t.names[e.Seat]
		withHow := lang.Text("{name} won {chips}: the others died", name, e.Chips)
		if e.Power != showdown.NoPower {
			withHow = lang.Text("{name} won {chips} by {power}", name, e.Chips, files.PowerName(e.Power))
		} else if t.scene.shown != nil {
			withHow = lang.Text("{name} won {chips} with {rank}", name, e.Chips, files.ScoreName(showdown.Score(showdown.ByScore(t.scene.shown)[0])))
		}
		if c.Width(withHow)+2 <= c.W {
			caption = withHow
		}
	}
	c.Middle(c.W, 7).Banner(headline, caption, style)
}

// drawPot draws the pot's amount, over a heap of chips that grows with it.
func drawPot(c paint.Canvas, pot int) {
	label := []paint.Span{{Text: lang.Text("Pot") + " ", Style: c.Theme.Text}, {Text: strconv.Itoa(pot), Style: c.Theme.Accent.Strong()}}
	if !c.Pictures() {
		c.Middle(c.SpansWidth(label...)+6, 3).Panel("").CenterSpans(0, label...)
		return
	}
	if c.H >= 9 {
		c = c.Middle(c.W, 9)
		drawHeap(c.Sub(0, 0, c.W, 4), pot)
		c.Big((c.W-paint.BigWidth(label[1].Text))/2, 10, label[1].Text, 1, c.Theme.Accent.Fg)
		c.CenterSpans(8, label...)
		return
	}
	c = c.Middle(c.W, 4)
	drawHeap(c.Sub(0, 0, c.W, 2), pot)
	c.CenterSpans(2, label...)
}

// drawHeap draws the pot in red hundreds, blue thousands and gold ten thousands.
func drawHeap(c paint.Canvas, pot int) {
	const stackWidth = 5
	colours := [][2]int32{{0xe03a30, 0xffb3a8}, {0x3f6fe0, 0xb5d0ff}, {0xe0a010, 0xffeca0}}
	type stack struct{ height, colour int }
	var stacks []stack
	tallest := 2*c.H - 1
	for colour, rest := 0, pot/seotda.Ante; rest > 0 && colour < len(colours); colour, rest = colour+1, rest/10 {
		for chips := rest % 10; chips > 0; chips -= tallest {
			stacks = append(stacks, stack{min(chips, tallest), colour})
		}
	}
	x := (c.W - len(stacks)*(stackWidth+1) + 1) / 2
	for _, s := range slices.Backward(stacks) {
		for level := range s.height {
			for dx := range stackWidth {
				c.Pixel(x+dx, 2*c.H-1-level, paint.RGB(colours[s.colour][level%2]))
			}
		}
		x += stackWidth + 1
	}
}

// seat returns what is to be drawn in seat i.
func (t *full) seat(theme *paint.Theme, v seotda.View, i int) seat {
	told, state := t.scene.seats[i], v.Round.Seats[i]
	s := seat{
		name: t.names[i], chips: strconv.Itoa(state.Chips), cards: t.cards(i),
		active: t.onTurn() == i, out: state.Folded,
		status: lang.Literal(told.said), style: theme.Text,
	}
	if told.raised {
		s.style = theme.Accent.Strong()
	}
	open := i == t.own() && t.seesOwn() || told.showed || t.env.ShowAll
	if !open {
		s.cards = make([]hwatu.Card, len(s.cards))
	}
	if t.scene.cards == 0 && !v.Gone[i] {
		s.cards, s.out = make([]hwatu.Card, 2), true
		return s
	}

	switch {
	case v.Gone[i] && !told.showed:
		s.status, s.style, s.out = "left the table", theme.Dim, true
	case s.out:
		s.status, s.hangul, s.style = "Died", "다이", theme.Dim
		if len(s.cards) == 0 {
			s.status, s.hangul = "sits out", ""
		}
	case open && len(s.cards) == 2 && (told.showed || told.said == "" || i == t.own()):
		h := showdown.Hand(s.cards)
		s.status, s.hangul, s.style = files.HandName(h), handHangul(h), theme.Info.Strong()
	}
	if e := t.scene.verdict; e != nil && (e.Kind == seotda.Won && e.Seat == i || slices.Contains(e.Seats, i)) {
		s.active, s.style = true, theme.Win
		if !told.showed {
			s.status, s.hangul = "wins unseen", ""
		}
	}
	return s
}

// cards returns the seat's cards whose deal has been told.
func (t *full) cards(seat int) []hwatu.Card {
	cards := t.game.View(seat).Cards
	return cards[:min(len(cards), t.scene.cards)]
}

func (t *full) ownHand() (showdown.Hand, bool) {
	if cards := t.cards(t.own()); len(cards) == 2 && (t.seesOwn() || t.scene.seats[t.own()].showed) {
		return showdown.Hand(cards), true
	}
	return showdown.Hand{}, false
}

// heldRanks returns the lines of the chart that the person holds.
func (t *full) heldRanks() []rank {
	h, ok := t.ownHand()
	if !ok {
		return nil
	}
	power, _ := powerOf(h)
	return []rank{rankOf(showdown.Score(h)), power}
}
