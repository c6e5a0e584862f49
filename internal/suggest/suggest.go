// Package suggest finds the word that was probably meant.
package suggest

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the choice that is closest to word, the first among equals.
// A choice that holds the word beats one that is merely spelled like it.
func Nearest(word string, choices []string) string {
	word = strings.ToLower(word)
	best, bestDistance := "", 0
	for _, choice := range choices {
		lower := strings.ToLower(choice)
		distance := 2 * levenshtein.ComputeDistance(word, lower)
		if len(word) >= 3 && strings.Contains(lower, word) {
			distance = min(distance, 1)
		}
		if best == "" || distance < bestDistance {
			best, bestDistance = choice, distance
		}
	}
	return best
}
