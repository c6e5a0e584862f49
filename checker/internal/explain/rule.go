package explain

import (
	"strconv"
	"strings"
)

// A rule explains one kind of message. The first rule that fits is used, so
// the sharper ones stand first.
type rule struct {
	said string // the first line of Go's message; each * is any text
	line string // if set, the trimmed source line must fit this too
	// when, if set, must agree. It may add to the clue's parts.
	when func(*clue) bool
	// In what and advice, $1 is the first part: the text of the first *.
	what, advice string
}

// A clue is what is known of an error.
type clue struct {
	at    Place
	said  string // the first line of Go's message
	more  string // its other lines
	line  string // the source line, trimmed
	parts []string
}

func newClue(at Place, goSaid string) clue {
	said, more, _ := strings.Cut(strings.TrimSpace(goSaid), "\n")
	return clue{at: at, said: said, more: more, line: strings.TrimSpace(at.text(at.Line))}
}

func explain(c clue, rules []rule) (explanation, bool) {
	for _, r := range rules {
		if r.fits(&c) {
			return explanation{c.fill(r.what), c.fill(r.advice)}, true
		}
	}
	return explanation{}, false
}

func (r rule) fits(c *clue) bool {
	var ok bool
	if c.parts, ok = match(r.said, c.said); !ok {
		return false
	}
	if r.line != "" {
		parts, ok := match(r.line, c.line)
		if !ok {
			return false
		}
		c.parts = append(c.parts, parts...)
	}
	return r.when == nil || r.when(c)
}

// add gives the clue more parts. It returns true, to end a rule's when.
func (c *clue) add(parts ...string) bool {
	c.parts = append(c.parts, parts...)
	return true
}

func (c *clue) fill(text string) string {
	var pairs []string
	for i, part := range c.parts {
		pairs = append(pairs, "$"+strconv.Itoa(i+1), part)
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// match fits the whole text to a pattern, and returns the shortest text that
// each * can stand for.
func match(pattern, text string) (parts []string, ok bool) {
	literal, pattern, wild := strings.Cut(pattern, "*")
	if text, ok = strings.CutPrefix(text, literal); !ok {
		return nil, false
	}
	for wild {
		var part string
		if literal, pattern, wild = strings.Cut(pattern, "*"); wild {
			part, text, ok = strings.Cut(text, literal)
		} else {
			part, ok = strings.CutSuffix(text, literal)
			text = ""
		}
		if !ok {
			return nil, false
		}
		parts = append(parts, part)
	}
	return parts, text == ""
}
