package wire

import "hanpan/internal/lang"

// All that a child says in the reader's language while it is checked or traced. It has no catalogue, and is sent these as Words.
const (
	typed     lang.Message = "[typed: {line}]"
	onlyEnter lang.Message = "only Enter"
	inputEnds lang.Message = "[the input ends]"

	MoreElements lang.Message = "... {length} in all"
	GivenValue   lang.Message = "(given)"
	Function     lang.Message = "(a function)"
	Channel      lang.Message = "(a channel that holds {length})"
	ErrorValue   lang.Message = "error {text}"
	EmptyBoard   lang.Message = "(an empty {size}x{size} board)"
	Board        lang.Message = "(a {size}x{size} board)"
)

// Words are translations, by their English.
type Words map[string]string

// ReadersWords returns those that a child needs, in the language that is in use.
func ReadersWords() Words {
	words := Words{}
	for _, m := range []lang.Message{typed, onlyEnter, inputEnds, MoreElements, GivenValue, Function, Channel, ErrorValue, EmptyBoard, Board} {
		if text := lang.Translate(m.ID(), 0); text != "" {
			words[m.ID()] = text
		}
	}
	return words
}

// Translate is a lang.Translator.
func (w Words) Translate(english string, _ int) string { return w[english] }

// ShowTyped returns a typed line as it stands in a session that a student reads.
func ShowTyped(line string) string {
	if line == "" {
		return lang.Text(typed, onlyEnter)
	}
	return lang.Text(typed, line)
}

// ShowEnd returns what stands where the input of such a session ends.
func ShowEnd() string { return inputEnds.String() }

// OnlyInMain is the panic of a project that waits or exits in another goroutine. The child gives its English.
const OnlyInMain lang.Message = "under hanpan check, a project reads its input and calls os.Exit only in main's own goroutine"
