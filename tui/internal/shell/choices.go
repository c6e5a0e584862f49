package shell

import (
	"strconv"
	"strings"
	"unicode"

	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

func signature(choices []table.Choice) string {
	var b strings.Builder
	for _, choice := range choices {
		b.WriteString(choice.Label.String() + strconv.FormatBool(choice.Off))
	}
	return b.String()
}

func (p *Play) focused(controls table.Controls) int {
	if p.focusOn == signature(controls.Choices) {
		return p.focus
	}
	return nextOn(controls.Choices, controls.Focus-1, 1)
}

// nextOn returns the nearest choice after from, going by, that is not off.
func nextOn(choices []table.Choice, from, by int) int {
	n := len(choices)
	for range n {
		if from = ((from+by)%n + n) % n; !choices[from].Off {
			break
		}
	}
	return from
}

func (p *Play) take(i int, choice table.Choice) func() {
	return func() {
		if !choice.Off {
			p.focusOn = ""
			p.act(p.choiceChange(i), choice.Do)
		}
	}
}

func (p *Play) choiceKeys(controls table.Controls) []table.Key {
	choices := controls.Choices
	if len(choices) == 0 {
		return nil
	}
	focus := p.focused(controls)
	move := func(by int) func() {
		return func() { p.focus, p.focusOn = nextOn(choices, focus, by), signature(choices) }
	}
	var keys, letters []table.Key
	var help lang.Message
	if len(choices) > 1 {
		help = "choose"
		keys = []table.Key{{Name: table.Left, Help: "move{#cursor}", Do: move(-1)}, {Name: table.Right, Help: "move{#cursor}", Do: move(1)}}
	}
	for i, choice := range choices {
		keys = append(keys, table.Key{Name: strconv.Itoa(i + 1), Help: help, Do: p.take(i, choice)})
		if choice.Letter != 0 {
			letters = append(letters, table.Key{Name: string(choice.Letter), Do: p.take(i, choice)})
		}
	}
	enter := table.Key{Name: table.Enter, Help: withInitial(choices[focus].Label, unicode.ToLower), Do: p.take(focus, choices[focus])}
	return append(append(keys, enter), letters...)
}

func (p *Play) drawChoices(c paint.Canvas, controls table.Controls) {
	y := c.H / 2
	if len(controls.Choices) == 0 {
		c.Center(y, controls.Prompt.String(), c.Theme.Text)
		return
	}
	labels, letters := 0, 0
	for _, choice := range controls.Choices {
		labels += c.Width(choice.Label.String()) + 2
		letters += c.Width(letterBeside(choice))
	}
	// Padding goes first, then the letters beside the labels, then the prompt, as the room runs out.
	n, prompt := len(controls.Choices), c.Width(controls.Prompt.String())
	if prompt > 0 {
		prompt += 2
	}
	if prompt+labels+3*n > c.W {
		prompt = 0
	}
	showLetters := prompt+labels+letters+n <= c.W
	if showLetters {
		labels += letters
	}
	pad := min(c.H/2+1, max(0, (c.W-prompt-labels-n)/(2*n)))
	x := max(0, (c.W-prompt-labels-n*(2*pad+1)+1)/2)
	if prompt > 0 {
		c.Text(x, y, controls.Prompt.String(), c.Theme.Text)
		x += prompt
	}
	focus := p.focused(controls)
	for i, choice := range controls.Choices {
		label := choice.Label.String()
		if showLetters {
			label += letterBeside(choice)
		}
		button := c.Sub(x, 0, c.Width(label)+2+2*pad, c.H)
		drawButton(button, pad, i+1, label, choice, i == focus)
		button.OnClick(p.take(i, choice))
		x += button.W + 1
	}
}

// letterAt returns where a label has a shortcut, in either case, or -1.
func letterAt(label string, letter rune) int {
	return strings.IndexFunc(label, func(r rune) bool { return unicode.ToLower(r) == letter })
}

// letterBeside returns what to add to a label that lacks its shortcut.
func letterBeside(choice table.Choice) string {
	if choice.Letter == 0 || letterAt(choice.Label.String(), choice.Letter) >= 0 {
		return ""
	}
	return "(" + string(choice.Letter) + ")"
}

func drawButton(c paint.Canvas, pad, number int, label string, choice table.Choice, focused bool) {
	y, face, digit := c.H/2, c.Theme.Button, c.Theme.Accent
	if choice.Off {
		c.Text(pad, y, "- "+label, c.Theme.Dim)
		return
	}
	if focused {
		face, digit = c.Theme.Selected, c.Theme.Selected
	}
	c.Row(y).Fill(face)
	if c.H > 1 && c.Pictures() {
		for x := range c.W {
			c.Pixel(x, 2*y-1, face.Bg)
			c.Pixel(x, 2*y+2, face.Bg)
		}
	}
	x := c.Text(pad, y, strconv.Itoa(number), digit) + 1
	c.Text(x, y, label, face)
	if i := letterAt(label, choice.Letter); i >= 0 {
		face.Underline = true
		c.Text(x+c.Width(label[:i]), y, string([]rune(label[i:])[0]), face)
	}
}
