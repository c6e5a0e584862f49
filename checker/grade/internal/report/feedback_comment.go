package report

import (
	"fmt"
	"html"
	"strings"
	"unicode"

	"hanpan/checker/grade/internal/marks"
)

// A sheet that is downloaded again holds the earlier comment, perhaps without its tags.
// These tell it from the instructor's own words, and so must never be reworded.
const (
	commentOpening = "[Hanpan]"
	commentClosing = "[/Hanpan]"
)

// mostCommentBytes keeps a comment within a cell of Excel's, which holds 32,767 letters.
const mostCommentBytes = 30_000

// commentFor returns the HTML for a student's cell of comments, which now holds old.
// It returns false if the cell has only the instructor's own words.
func commentFor(results *marks.Results, s marks.Student, old string, onlyASCII bool) (comment string, ok bool, err error) {
	before, rest, ours := strings.Cut(old, commentOpening)
	end := strings.LastIndex(rest, commentClosing)
	if strings.TrimSpace(old) != "" && (!ours || end < 0) {
		return "", false, nil
	}
	detail, err := results.Detail(s)
	if err != nil {
		return "", false, err
	}
	brief := *results
	brief.Feedback = marks.FeedbackScore
	for _, text := range []string{Feedback(results, s, detail.Lessons), Feedback(&brief, s, detail.Lessons), markLine(s)} {
		if comment = asHTML(text, onlyASCII); len(comment) <= mostCommentBytes {
			break
		}
	}
	comment = commentOpening + "<pre>" + comment + "</pre>" + commentClosing
	if ours {
		comment = before + comment + rest[end+len(commentClosing):]
	}
	return comment, true, nil
}

// asHTML returns text on one line, so that a row of the sheet stays one line too.
func asHTML(text string, onlyASCII bool) string {
	var b strings.Builder
	for _, r := range html.EscapeString(strings.TrimSpace(text)) {
		switch {
		case r == '\n':
			b.WriteString("<br>")
		case r == '\t' || onlyASCII && r > unicode.MaxASCII:
			fmt.Fprintf(&b, "&#%d;", r)
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}
