package course

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hanpan/internal/source"
)

// Task is one numbered task, with its text and its hints in Markdown.
type Task struct {
	Number int
	Title  string
	// Text is what stands under its heading. It is empty if the lesson's text has no heading for it.
	Text  string
	Hints []string
}

// section is a heading, such as "### Task 2: Title", with all up to the next one of its level or above.
type section struct {
	level int
	// word comes before the heading's number, and title after it. Without a number, number is 0.
	word, title string
	number      int
	body        string
}

// sections returns a text's sections in the order of their headings.
func sections(text string) []section {
	var all []section
	var starts []int
	at, inCode := 0, false
	for line := range strings.Lines(text) {
		at += len(line)
		inCode = inCode != strings.HasPrefix(line, "```")
		heading := strings.TrimLeft(line, "#")
		if inCode || heading == line || strings.TrimLeftFunc(heading, unicode.IsSpace) == heading {
			continue
		}
		s := readHeading(heading)
		s.level, s.body = len(line)-len(heading), text[at:]
		for i, open := range all {
			if open.level >= s.level && starts[i]+len(open.body) == len(text) {
				all[i].body = text[starts[i] : at-len(line)]
			}
		}
		all, starts = append(all, s), append(starts, at)
	}
	return all
}

// readHeading takes a heading's first number, so that it may be in any language.
func readHeading(heading string) section {
	heading = strings.TrimSpace(strings.ReplaceAll(heading, "`", ""))
	start := strings.IndexAny(heading, "0123456789")
	if start < 0 {
		return section{title: heading}
	}
	rest := strings.TrimLeft(heading[start:], "0123456789")
	number, _ := strconv.Atoi(heading[start : len(heading)-len(rest)])
	// A counting word may follow the number, as in "1번: …".
	if counted := strings.TrimLeftFunc(rest, unicode.IsLetter); strings.IndexAny(counted, ":：.") == 0 {
		rest = counted
	}
	title := strings.TrimLeft(rest, " :：.)、-–—")
	if title != "" && strings.HasSuffix(rest, " -"+title) {
		title = "-" + title // a flag
	}
	return section{word: strings.TrimSpace(heading[:start]), number: number, title: title}
}

// taskSections returns the headings that count the tasks: those that say Task, or
// else the last row of alike ones that counts from 1 to the number of marked tasks.
func taskSections(text string, marked int) (tasks []section) {
	all := sections(text)
	for i, first := range all {
		if first.number != 1 {
			continue
		}
		var row []section
		for _, s := range all[i:] {
			if s.level == first.level && s.word == first.word && s.number > 0 {
				if s.number == 1 && row != nil {
					break
				}
				row = append(row, s)
			}
		}
		if first.word == "Task" {
			return row
		}
		if len(row) == marked && row[marked-1].number == marked {
			tasks = row
		}
	}
	return tasks
}

// countMarks returns how many tasks, from 1 on, have a mark in the files.
func countMarks(files []source.File) (count int) {
	for slices.ContainsFunc(files, func(f source.File) bool { return bytes.Contains(f.Data, fmt.Appendf(nil, "%s%d)", TodoMark, count+1)) }) {
		count++
	}
	return count
}

func tasksOf(text, hints string, marked int) (tasks []Task) {
	for _, s := range taskSections(text, marked) {
		tasks = append(tasks, Task{Number: s.number, Title: s.title, Text: strings.TrimSpace(s.body)})
	}
	for len(tasks) < marked {
		tasks = append(tasks, Task{Number: len(tasks) + 1})
	}
	hinted := sections(hints)
	for i, task := range tasks {
		tasks[i].Hints = hintsFor(task.Number, hinted)
	}
	return tasks
}

func hintsFor(task int, all []section) (hints []string) {
	for _, s := range all {
		if s.level != 2 || s.number != task {
			continue
		}
		for _, hint := range sections(s.body) {
			if hint.level == 3 {
				hints = append(hints, strings.TrimSpace(hint.body))
			}
		}
		if whole := strings.TrimSpace(s.body); hints == nil && whole != "" {
			hints = []string{whole}
		}
	}
	return hints
}
