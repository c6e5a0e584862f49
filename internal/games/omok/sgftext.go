package omok

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"

	"hanpan/internal/lang"
	"hanpan/internal/userfile"
	records "hanpan/solutions/30-records"
)

// maxProperties is far more than the main line of any game holds.
const maxProperties = 100_000

var (
	charset = regexp.MustCompile(`(?i)[;\](]\s*CA\s*\[\s*([\w.:-]+)\s*\]`)
	// Some programs leave out the first semicolon.
	gameStart = regexp.MustCompile(`(?i)\(\s*(;|(GM|FF|SZ|CA|AP)\s*\[)`)
	// A name can hold a digit: renju servers list the other fifth moves under 5A.
	propertyName = regexp.MustCompile(`^[A-Za-z0-9_]+`)
	moveStart    = regexp.MustCompile(`(?i);\s*[BW]\s*\[`)
)

// decode returns a file's text, with \n at the ends of its lines. A record's CA
// names its encoding, which matters since the second byte of a character can be
// ] or \. Editors leave CA as it is when they save in another.
func decode(data []byte) string {
	text := userfile.Decode(data)
	if name := charset.FindSubmatch(data); name != nil && !utf8.Valid(data) && !strings.HasPrefix(strings.ToLower(string(name[1])), "utf") {
		if encoding, err := htmlindex.Get(string(name[1])); err == nil {
			text, _ = encoding.NewDecoder().Bytes(data) // It replaces what it cannot read.
		} else if encoding, err := userfile.ParseEncoding(string(name[1])); err == nil {
			text = encoding.Decode(data)
		}
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(string(text), userfile.BOM))
}

// A property is one of a record's, with the text from its first letter on.
type property struct {
	records.Property
	at string
}

func (p property) isMove() bool  { return p.Name == "B" || p.Name == "W" }
func (p property) isSetUp() bool { return p.Name == "AB" || p.Name == "AW" || p.Name == "AE" }

// properties are a game's main line.
type properties []property

// value returns the first value of that name, or "".
func (ps properties) value(name string) string {
	if i := slices.IndexFunc(ps, func(p property) bool { return p.Name == name }); i >= 0 {
		return strings.TrimSpace(ps[i].Values[0])
	}
	return ""
}

func (ps properties) moves() properties {
	return slices.DeleteFunc(slices.Clone(ps), func(p property) bool { return !p.isMove() })
}

// mainLine returns the first variation of the first game, and whether another
// game follows. A fault after the main line costs nothing.
func mainLine(text string) (line properties, more bool, err error) {
	start := gameStart.FindStringIndex(text)
	if start == nil {
		return nil, false, faultAt(text, text, lang.Error(`this is not an SGF record, which starts with "(;"`))
	}
	depth, whole, last := 0, false, property{}
	for rest := text[start[0]:]; rest != ""; rest = strings.TrimLeftFunc(rest, unicode.IsSpace) {
		if len(line) > maxProperties {
			return nil, false, lang.Error("the record's main line has over {maxProperties} properties, which is too many for a game", maxProperties)
		}
		switch rest[0] {
		case ';':
			rest, last = rest[1:], property{}
		case '(':
			rest, depth = rest[1:], depth+1
		case ')':
			if rest, depth, whole = rest[1:], depth-1, true; depth == 0 {
				return line, gameStart.MatchString(rest), nil
			}
		default:
			p, after, err := cutProperty(rest)
			if err == nil {
				if rest, last = after, p; !whole {
					line = append(line, p)
				}
			} else if after, ok := afterComment(last, rest); ok {
				rest = after
			} else if whole {
				return line, false, nil
			} else {
				return nil, false, faultAt(text, rest, err)
			}
		}
	}
	if whole {
		return line, false, nil
	}
	return nil, false, faultAt(text, "", lang.Error("the record ends before its closing ): it may have been cut short"))
}

func cutProperty(text string) (p property, rest string, err error) {
	name := propertyName.FindString(text)
	if name == "" {
		found, _ := utf8.DecodeRuneInString(text)
		return p, "", lang.Error("{found:q} is out of place: a move looks like ;B[hh]", found)
	}
	p.Property, rest, err = records.CutProperty(text[len(name):])
	// A long name, such as AddBlack, stands for its capitals.
	if p.Name = strings.ToUpper(name); len(name) > 2 {
		if capitals, after := records.CutName(name); after == "" {
			p.Name = capitals
		}
	}
	p.at = text
	return p, rest, err
}

// afterComment skips the rest of a comment or a name that holds a bare ], as in
// C[Ann [3d]: hello]. It never skips a move.
func afterComment(last property, text string) (rest string, ok bool) {
	skipped, rest, found := strings.Cut(text, "]")
	return rest, found && last.Name != "" && !last.isMove() && !last.isSetUp() && !moveStart.MatchString(skipped)
}

// faultAt returns err with the place in text where rest starts.
func faultAt(text, rest string, err error) error {
	before := text[:len(text)-len(rest)]
	column := 1 + utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:])
	return &records.Error{Line: 1 + strings.Count(before, "\n"), Column: column, Err: err}
}
