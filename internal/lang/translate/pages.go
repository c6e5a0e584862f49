package main

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"strings"

	"hanpan/internal/lang"
	"hanpan/internal/markdown"
)

// pagePatterns find the Markdown that students read.
var pagePatterns = []string{
	"README.md", "docs/students.md", "docs/rules/*.md", "lessons/*/*.md",
	"internal/workspace/template/*.md", "internal/lessondir/papers/*/*.md",
}

func (j *job) checkPages() error {
	for _, pattern := range pagePatterns {
		names, _ := fs.Glob(os.DirFS(j.root), pattern) // the patterns are sound
		for _, name := range names {
			if _, tag := lang.OriginalOf(name); tag == "" && j.covers(name) {
				if err := j.checkPage(name); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (j *job) checkPage(original string) error {
	name := lang.FileIn(j.tag, original)
	english, err := os.ReadFile(j.path(original))
	if err != nil {
		return err
	}
	translated, err := os.ReadFile(j.path(name))
	if err != nil {
		if !j.partial {
			j.problem("%s is missing", name)
		}
		return nil
	}
	text, stamp := string(lang.WithoutStamp(translated)), lang.Stamp(english)
	for _, fault := range particleFaults(text) {
		j.problem("%s %s", name, fault)
	}
	if got, want := strayMarks(text), strayMarks(string(english)); len(got) > len(want) {
		j.problem("%s shows its marks of emphasis, in %q. A closing mark may not stand between punctuation and a letter", name, got)
	}
	if j.stamp {
		return j.save(name, strings.TrimSpace(text)+"\n\n"+stamp+"\n")
	}
	if !bytes.Contains(translated, []byte(stamp)) {
		j.problem("%s does not follow today's %s. Bring it up to date, and then: go run ./internal/lang/translate -stamp %s %s", name, path.Base(original), j.tag, original)
	}
	return nil
}

// strayMarks returns the pieces of prose in which an asterisk would be shown.
func strayMarks(text string) (pieces []string) {
	for _, line := range markdown.Render(text, len(text)) {
		for _, span := range line {
			if span.Style == markdown.Plain && strings.Contains(span.Text, "*") {
				pieces = append(pieces, span.Text)
			}
		}
	}
	return pieces
}
