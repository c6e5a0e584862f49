package explain

import (
	"cmp"
	"slices"
	"strings"

	"hanpan/internal/lang"
)

// A rule explains one kind of message. The first rule that fits is used, so
// the sharper ones stand first.
type rule struct {
	said string // the first line of Go's message; each * is any text
	line string // if set, the trimmed source line must fit this too
	// when, if set, must agree. It may add to the clue's parts.
	when func(*clue) bool
	// A hole's name ends in the number of its part: {name1} is the text of the first *.
	// {code} says whose code it is.
	what, advice lang.Message
	mayBeText    bool
}

// A clue is what is known of an error.
type clue struct {
	at    Place
	said  string // the first line of Go's message
	more  string // its other lines
	line  string // the source line, trimmed
	parts []string
	// words take the place of the parts that are not code, by their index.
	words map[int]lang.Message
}

func newClue(at Place, goSaid string) clue {
	said, more, _ := strings.Cut(strings.TrimSpace(goSaid), "\n")
	return clue{at: at, said: said, more: more, line: strings.TrimSpace(at.text(at.Line))}
}

func explain(c clue, rules []rule) (explanation, bool) {
	for _, r := range rules {
		if r.fits(&c) {
			return explanation{what: c.fill(r.what), advice: c.fill(r.advice), mayBeText: r.mayBeText}, true
		}
	}
	return explanation{}, false
}

func (r rule) fits(c *clue) bool {
	var ok bool
	c.words = map[int]lang.Message{}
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

// addWords is add for a part that is translated.
func (c *clue) addWords(part lang.Message) bool {
	c.words[len(c.parts)] = part
	return c.add("")
}

func (c *clue) fill(m lang.Message) lang.Message {
	var names []string
	var values []any
	for _, hole := range lang.Holes(m.ID()) {
		if slices.Contains(names, hole.Name) {
			continue
		}
		part := c.at.Code()
		if hole.Name != codeHole {
			i := int(hole.Name[len(hole.Name)-1] - '1')
			part = cmp.Or(c.words[i], lang.Literal(c.parts[i]))
		}
		names, values = append(names, hole.Name), append(values, part)
	}
	return lang.With(m, values...)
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
