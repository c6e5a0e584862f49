package verdict

import (
	"strings"

	"github.com/rivo/uniseg"

	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/result"
)

const (
	markPass    lang.Message = "ok{#mark}"
	markFail    lang.Message = "FAIL{#mark}"
	markTodo    lang.Message = "todo{#mark}"
	markSkipped lang.Message = "skip{#mark}"
	markEdited  lang.Message = "edit{#mark}"
)

// Mark returns the word for a status. All are of one width.
func Mark(status result.LessonStatus) md.Span {
	word, style := markFail, md.Bad
	switch status {
	case result.LessonPass:
		word, style = markPass, md.Good
	case result.LessonTodo:
		word, style = markTodo, md.Faint
	}
	return md.Span{Text: padded(word.String(), markPass, markFail, markTodo), Style: style}
}

// padded makes text as wide as the widest of some words.
func padded(text string, among ...lang.Message) string {
	width := uniseg.StringWidth(text)
	widest := width
	for _, word := range among {
		widest = max(widest, uniseg.StringWidth(word.String()))
	}
	return text + strings.Repeat(" ", widest-width)
}

// margin is the space before a task's title.
func margin() string {
	return strings.Repeat(" ", md.Line{Mark(result.LessonPass)}.Width()+len("    1  "))
}

// Labels returns what starts a failure's lines for the result and for the wanted one, as the checker writes them.
func Labels() (got, want string) {
	return lang.Text("{got:-6s}", lang.Message("got")), lang.Text("{want:-6s}", lang.Message("want"))
}
