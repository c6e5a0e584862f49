package course

import (
	"strconv"
	"strings"
)

// An id is two digits, perhaps a letter, and a name: 07-odds, then 07b-mytwocard, then 08-decks.

// placeOf returns the 7 and the b of 07b-mytwocard. The number is -1 if id starts with none.
func placeOf(id string) (number int, letter string) {
	digits, _, _ := strings.Cut(id, "-")
	if last := len(digits) - 1; last > 0 && 'a' <= digits[last] && digits[last] <= 'z' {
		digits, letter = digits[:last], digits[last:]
	}
	number, err := strconv.Atoi(digits)
	if err != nil {
		return -1, ""
	}
	return number, letter
}

// NumberOf returns the 3 of 03-pairs, or -1 if id does not start with a number.
func NumberOf(id string) int {
	number, _ := placeOf(id)
	return number
}

// IsLettered reports whether id is that of a lesson between two numbered ones.
func IsLettered(id string) bool {
	_, letter := placeOf(id)
	return letter != ""
}

// ShortOf returns what a user types for a lesson: 3 for 03-pairs, 7b for 07b-mytwocard.
func ShortOf(id string) string {
	number, letter := placeOf(id)
	return strconv.Itoa(number) + letter
}

// PackageOf returns the pairs of 03-pairs.
func PackageOf(id string) string {
	_, name, _ := strings.Cut(id, "-")
	return name
}

// Short returns what a user types for the lesson, such as 3 or 7b.
func (l *Lesson) Short() string { return ShortOf(l.ID) }

// Prefix returns the id without its name, such as 03 or 07b.
func (l *Lesson) Prefix() string {
	prefix, _, _ := strings.Cut(l.ID, "-")
	return prefix
}

// Follows reports whether the lesson comes later than the one of that id.
func (l *Lesson) Follows(id string) bool {
	number, letter := placeOf(id)
	return number < l.Number || number == l.Number && letter < l.letter
}

// ProgramAfter returns a program that stands just after the lesson, and so may import it.
func (l *Lesson) ProgramAfter() *Lesson {
	program := *l
	program.letter += "a"
	program.Package, program.Bans = "main", nil
	return &program
}
