// Package probe calls lesson 24b.
package probe

import runes "hanpan/solutions/24b-runes"

// Sized is a text, and the size that it is to have.
type Sized struct {
	Text string
	Size int
}

// Length counts the characters.
func Length(text string) int { return runes.Length(text) }

// Shorten cuts the text to its size.
func Shorten(in Sized) string { return runes.Shorten(in.Text, in.Size) }

// Width counts the columns.
func Width(text string) int { return runes.Width(text) }

// Pad fills the text to its size.
func Pad(in Sized) string { return runes.Pad(in.Text, in.Size) }
