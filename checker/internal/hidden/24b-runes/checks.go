// Package runes holds the hidden tests of lesson 24b.
package runes

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"hanpan/checker/internal/hidden/24b-runes/probe"
	"hanpan/checker/internal/judge"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	length := judge.Call(probe.Length, func(text string) string { return fmt.Sprintf("Length(%q)", text) })
	shorten := judge.Call(probe.Shorten, func(in probe.Sized) string { return fmt.Sprintf("Shorten(%q, %d)", in.Text, in.Size) }).Shown(strconv.Quote)
	width := judge.Call(probe.Width, func(text string) string { return fmt.Sprintf("Width(%q)", text) })
	pad := judge.Call(probe.Pad, func(in probe.Sized) string { return fmt.Sprintf("Pad(%q, %d)", in.Text, in.Size) }).Shown(strconv.Quote)

	return []judge.Check{
		length.Table(1, "length-table", "A character counts once, however many bytes it takes", []judge.Case[string, int]{
			{In: "alli", Want: 4, Why: "Each letter is a character."},
			{In: "3땡", Want: 2, Why: "The digit is one character, and the syllable is one."},
			{In: "café", Want: 4, Why: "The é takes two bytes, and is one character."},
			{In: "", Want: 0, Why: "An empty text has no characters."},
		}),
		length.Compare(1, "length-compare", "Any text is counted", texts),
		shorten.Table(2, "shorten-table", "The first characters are kept whole", []judge.Case[probe.Sized, string]{
			{In: probe.Sized{Text: "암행어사", Size: 2}, Want: "암행", Why: "Each syllable is one character."},
			{In: probe.Sized{Text: "doksa", Size: 3}, Want: "dok", Why: "Each letter is one character."},
			{In: probe.Sized{Text: "3땡", Size: 5}, Want: "3땡", Why: "A name that is short enough stays as it is."},
			{In: probe.Sized{Text: "장땡", Size: 3}, Want: "장땡", Why: "The name has six bytes, but only two characters."},
			{In: probe.Sized{Text: "장땡"}, Want: "", Why: "No character is asked for."},
		}),
		shorten.Compare(2, "shorten-compare", "Any name is cut to any length", sizedTexts),
		width.Table(3, "width-table", "A syllable takes two columns, and any other rune one", []judge.Case[string, int]{
			{In: "alli", Want: 4, Why: "A letter takes one column."},
			{In: "3땡", Want: 3, Why: "The digit takes one column, and the syllable two."},
			{In: "가", Want: 2, Why: "The first syllable is included."},
			{In: "힣", Want: 2, Why: "The last syllable is included."},
			{In: "café", Want: 4, Why: "The é is no Hangul syllable, so it takes one column."},
			{In: "ﬁ", Want: 1, Why: "This rune comes after the last syllable, so it takes one column."},
			{In: "", Want: 0, Why: "An empty text takes no room."},
		}),
		width.Compare(3, "width-compare", "Any text is measured", texts),
		pad.Table(4, "pad-table", "Spaces fill the columns that are missing", []judge.Case[probe.Sized, string]{
			{In: probe.Sized{Text: "alli", Size: 6}, Want: "alli  ", Why: "Four columns are filled, so two spaces follow."},
			{In: probe.Sized{Text: "3땡", Size: 6}, Want: "3땡   ", Why: "Three columns are filled, so three spaces follow."},
			{In: probe.Sized{Text: "장땡", Size: 4}, Want: "장땡", Why: "The text fills the columns exactly."},
			{In: probe.Sized{Text: "암행어사", Size: 6}, Want: "암행어사", Why: "A text that is too wide stays as it is."},
		}),
		pad.Compare(4, "pad-compare", "Any text is filled to any width", sizedTexts),
	}
}

func texts(r *rand.Rand) (all []string) {
	characters := []rune("광땡장알리독사구삥끗망통 138abké-")
	for range 60 {
		text := make([]rune, 1+r.IntN(8))
		for i := range text {
			text[i] = characters[r.IntN(len(characters))]
		}
		all = append(all, string(text))
	}
	return all
}

func sizedTexts(r *rand.Rand) (all []probe.Sized) {
	for _, text := range texts(r) {
		all = append(all, probe.Sized{Text: text, Size: r.IntN(13)})
	}
	return all
}
