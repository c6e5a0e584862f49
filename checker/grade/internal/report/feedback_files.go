package report

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/atomicfile"
	"hanpan/internal/source"
	"hanpan/internal/userfile"
)

// FeedbackExtensions end the names of a student's files in FeedbackDir: their text, and their page with the code.
var FeedbackExtensions = []string{".txt", ".html"}

func writeFeedback(dir string, results *marks.Results, starters [][]source.File) (notes []string, err error) {
	current := map[string]bool{}
	for _, s := range results.Students {
		detail, err := results.Detail(s)
		if err != nil {
			return nil, err
		}
		page, err := letterTo(results, s, detail, starters).page()
		if err != nil {
			return nil, err
		}
		for i, data := range [][]byte{[]byte(feedbackFile(results, s, detail.Lessons)), page} {
			name := s.Slug + FeedbackExtensions[i]
			current[strings.ToLower(name)] = true
			if err := writeIfChanged(filepath.Join(dir, name), data); err != nil {
				return nil, err
			}
		}
	}
	entries, err := os.ReadDir(dir)
	var stale []string
	for _, entry := range entries {
		if name := strings.ToLower(entry.Name()); slices.Contains(FeedbackExtensions, filepath.Ext(name)) && !current[name] {
			stale = append(stale, entry.Name())
		}
	}
	if len(stale) > 0 {
		notes = []string{FeedbackDir + " also holds files for nobody in this run: " + strings.Join(stale, ", ")}
	}
	return notes, err
}

func writeIfChanged(path string, data []byte) error {
	if old, err := userfile.ReadBytes(path, len(data)); err == nil && bytes.Equal(old, data) {
		return nil
	}
	return atomicfile.Write(path, data)
}
