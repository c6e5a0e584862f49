package demo

import (
	"cmp"
	"slices"
	"strings"

	"hanpan/internal/course"
	md "hanpan/internal/markdown"
)

// Slide is a section of a lesson's text.
type Slide struct {
	Title string
	// Text is Markdown, with its heading.
	Text string
	// Task is the number of the task that it sets, or 0.
	Task int
}

// slidesOf cuts a text at its headings. A heading with nothing under it stays with the next. There is always one slide.
func slidesOf(text string, tasks []course.Task) []Slide {
	inCode := map[int]bool{}
	for _, fence := range md.Fences(text) {
		for i := range strings.Count(fence.Code, "\n") {
			inCode[fence.Line+i] = true
		}
	}
	slides, hasBody, rest := []Slide{{}}, false, text
	for i, line := range slices.Collect(strings.Lines(text)) {
		rest = rest[len(line):]
		marks, title, _ := strings.Cut(strings.TrimSpace(line), " ")
		isHeading := !inCode[i+1] && slices.Contains([]string{"#", "##", "###"}, marks)
		if isHeading && hasBody {
			slides, hasBody = append(slides, Slide{}), false
		}
		slide := &slides[len(slides)-1]
		if slide.Text += line; isHeading {
			slide.Title = cmp.Or(strings.ReplaceAll(title, "`", ""), slide.Title)
			slide.Task = cmp.Or(taskAt(rest, tasks), slide.Task)
		}
		hasBody = hasBody || !isHeading && marks != ""
	}
	return slides
}

// taskAt returns the number of the task whose text comes first in rest, or 0.
func taskAt(rest string, tasks []course.Task) int {
	for _, task := range tasks {
		if task.Text != "" && strings.HasPrefix(strings.TrimSpace(rest), task.Text) {
			return task.Number
		}
	}
	return 0
}

// Pages cuts lines into pages of at most so many rows, between paragraphs where that wastes little. There is always one.
func Pages(lines []md.Line, rows int) (pages [][]md.Line) {
	isBlank := func(line md.Line) bool { return strings.TrimSpace(line.String()) == "" }
	for rows = max(rows, 1); len(lines) > rows; {
		end := rows
		for end > rows/2 && !isBlank(lines[end]) {
			end--
		}
		if end == rows/2 {
			end = rows
		}
		pages, lines = append(pages, lines[:end]), lines[end:]
		for len(lines) > 0 && isBlank(lines[0]) {
			lines = lines[1:]
		}
	}
	if len(lines) > 0 || pages == nil {
		pages = append(pages, lines)
	}
	return pages
}
