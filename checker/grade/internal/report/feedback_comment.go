package report

import (
	"fmt"
	"html"
	"strings"
	"unicode"

	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/sheet"
)

// A sheet that is downloaded again holds the earlier comment, perhaps without its tags.
// These tell it from the instructor's own words, and so must never be reworded.
const (
	commentOpening = "[Hanpan]"
	commentClosing = "[/Hanpan]"
)

// mostCommentBytes keeps a comment within a cell of Excel's, which holds 32,767 letters.
const mostCommentBytes = 30_000

// comments returns the feedback for the rows that get a mark, and for those whose work could not be read.
// claims holds each row's students. A term's totals have no lessons, and get none.
func (b *Gradebook) comments(results *marks.Results, claims map[int][]int, filled map[int]string, log *noteLog) (sheet.Column, error) {
	column := sheet.Column{Index: b.Comments, Cells: map[int]string{}, IsText: true}
	if b.Comments == 0 || b.Comments == b.grade || len(results.Lessons) == 0 {
		return column, nil
	}
	for _, r := range b.students {
		if len(claims[r]) != 1 {
			continue
		}
		s := results.Students[claims[r][0]]
		if filled[r] == "" && s.Status != marks.Unreadable {
			continue
		}
		comment, ok, err := commentFor(results, s, sheet.Cell(b.sheet.Rows[r], b.Comments), !b.sheet.Encoding.IsUnicode())
		if err != nil {
			return column, err
		}
		if ok {
			column.Cells[r] = comment
		} else {
			log.add("these students have a comment of yours, which stays in place of their feedback", label(s))
		}
	}
	if len(column.Cells) > 0 {
		log.add(fmt.Sprintf("put the feedback in %q in %d of %d rows", b.sheet.Rows[b.header][b.Comments], len(column.Cells), len(b.students)), "")
	}
	return column, nil
}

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
