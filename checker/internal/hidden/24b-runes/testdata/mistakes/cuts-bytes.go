// Task 2: the name is cut after that many bytes, which can be inside a syllable.
// Cut a []rune.
package runes

func Shorten(name string, most int) string {
	return name[:min(most, len(name))]
}
