package charset

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Every cost is in bits: each one halves the odds that a reading is the right one.
const (
	everydayCost    = 9  // one of the few thousand common two-byte characters
	seldomCost      = 18 // any other two-byte character
	punctuationCost = 10
	foreignCost     = 14 // a letter or a sign that the language does not use
	forbiddenCost   = 30 // bytes that the encoding does not have
	misplacedCost   = 7  // a letter that its neighbours make unlikely
	capitalCost     = 2
)

// guess picks the encoding of the language that explains data at the least cost.
func guess(data []byte) Encoding {
	data = sample(data)
	best, least := Windows1252, math.Inf(1)
	for _, l := range languages {
		if cost := l.cost(data) - l.favour; cost < least {
			best, least = l.encoding, cost
		}
	}
	return best
}

// sample returns enough of the words beyond ASCII to judge by, with spaces around them.
// Each counts once, for a folder's name is no likelier for being in every path of a zip.
func sample(data []byte) []byte {
	const enough = 16 << 10
	// No encoding has one of these as the second byte of a character.
	isBreak := func(r rune) bool { return r < '0' || ':' <= r && r <= '?' }
	kept, seen := []byte("  "), map[string]bool{}
	for word := range bytes.FieldsFuncSeq(data, isBreak) {
		if slices.Max(word) < utf8.RuneSelf || seen[string(word)] {
			continue
		}
		seen[string(word)] = true
		if kept = append(append(kept, word...), ' '); len(kept) > enough {
			break
		}
	}
	return kept
}

func (l language) cost(data []byte) float64 {
	text := []rune(string(l.encoding.Decode(data)))
	cost := 0.0
	for _, r := range text {
		if r == utf8.RuneError || r >= utf8.RuneSelf && unicode.IsControl(r) {
			cost += forbiddenCost
		}
	}
	if l.everyday != nil {
		return cost + l.pairsCost(data)
	}
	letters := []rune(l.letters)
	for i, r := range text {
		if r >= utf8.RuneSelf {
			cost += l.letterCost(letters, text[i-1], r, text[i+1])
		}
	}
	return cost
}

func (l language) pairsCost(data []byte) float64 {
	cost := 0.0
	for i := 0; i < len(data); i++ {
		lead := data[i]
		switch {
		case lead < utf8.RuneSelf:
		case l.encoding == ShiftJIS && 0xA1 <= lead && lead <= 0xDF: // half-width katakana, of one byte
			cost += foreignCost
		default:
			trail := data[i+1]
			if l.everyday(lead, trail) {
				cost += everydayCost
			} else {
				cost += seldomCost
			}
			if isASCIILetter(rune(data[i-1])) && isASCIILetter(rune(trail)) && data[i-2] < utf8.RuneSelf {
				cost += misplacedCost // more like an accent inside a word
			}
			i++
		}
	}
	return cost
}

func (l language) letterCost(letters []rune, before, r, after rune) float64 {
	rank := slices.Index(letters, r)
	if rank < 0 {
		rank = slices.Index(letters, unicode.ToLower(r))
	}
	if rank < 0 {
		if isPunctuation(before, r, after) {
			return punctuationCost
		}
		return foreignCost
	}
	// A letter's share of a text falls with its rank.
	const flatness = 4
	cost := math.Log2(float64(rank+flatness) * math.Log(float64(len(letters)+flatness)/(flatness-0.5)))
	amongASCII := isASCIILetter(before) || isASCIILetter(after)
	if l.latin != amongASCII {
		cost += misplacedCost
	}
	switch {
	case unicode.IsUpper(r) && unicode.IsLower(before):
		cost += misplacedCost
	case unicode.IsUpper(r) && !unicode.IsUpper(before):
		cost += capitalCost
	case unicode.IsLower(r) && unicode.IsUpper(before) && unicode.IsUpper(after):
		cost += misplacedCost
	}
	return cost
}

// isPunctuation also takes any other sign, such as © or the º of Nº, that is not inside a word.
func isPunctuation(before, r, after rune) bool {
	isSign := !unicode.IsLetter(r) && !unicode.IsMark(r) || strings.ContainsRune("ºªµ", r)
	outsideWords := max(before, after) < utf8.RuneSelf && (!isASCIILetter(before) || !isASCIILetter(after))
	return isSign && outsideWords || strings.ContainsRune("‘’“”„«»–—…\u00a0", r)
}

func isASCIILetter(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }
