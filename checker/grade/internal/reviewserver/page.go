package reviewserver

import (
	"bytes"
	"embed"
	"fmt"
	"slices"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/report"
	"hanpan/internal/course"
)

//go:embed page
var pageFiles embed.FS

// pageScripts are joined in this order, after the report's own and in their scope.
var pageScripts = []string{"state.js", "editor.js", "parts.js", "student.js", "groups.js", "overview.js", "keys.js"}

func pageFile(name string) string {
	data, _ := pageFiles.ReadFile("page/" + name) // it is embedded
	return string(data)
}

// renderPage changes results, which must be a copy.
func renderPage(c *course.Course, results *marks.Results, book *report.Gradebook, run string) ([]byte, error) {
	addition := report.Addition{Script: fmt.Sprintf("const PAGE_RUN = %q;\n", run), Style: pageFile("review.css")}
	for _, name := range pageScripts {
		addition.Script += pageFile(name)
	}
	// The script shows these as they change.
	results.ReviewProblems = nil
	for i, s := range results.Students {
		results.Students[i].Notes = slices.DeleteFunc(slices.Clone(s.Notes), marks.Note.IsFromReview)
	}
	var page bytes.Buffer
	err := report.WritePage(&page, c, results, report.RemarksOn(results, book), addition)
	return page.Bytes(), err
}
