package games

import (
	"fmt"
	"strconv"
	"strings"

	"hanpan/internal/lang"
)

var hwatuKinds = map[string]lang.Message{
	"G": "{month}G{#hwatu}", "Y": "{month}Y{#hwatu}", "T": "{month}T{#hwatu}", "P": "{month}P{#hwatu}", "S": "{month}S{#hwatu}",
}

// Hwatu names a card, or several, as the reader's players do. In English that is the lessons' notation, such as 3G.
func Hwatu(cards fmt.Stringer) lang.Message {
	var names []lang.Message
	for word := range strings.FieldsSeq(cards.String()) {
		name := lang.Literal(word)
		digits, letter := word[:len(word)-1], word[len(word)-1:]
		if month, err := strconv.Atoi(digits); err == nil && hwatuKinds[letter] != "" {
			name = lang.With(hwatuKinds[letter], month)
		}
		names = append(names, name)
	}
	return lang.Join(" ", names...)
}
