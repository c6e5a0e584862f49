package report

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"io"
	"strings"
	"sync"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/similar"
	"hanpan/internal/course"
)

//go:embed page
var pageFiles embed.FS

// pageScripts are joined in this order, and share one scope.
var pageScripts = []string{"dom.js", "records.js", "address.js", "map.js", "lists.js", "code.js", "views.js", "dialog.js", "additions.js"}

func pageFile(name string) string {
	data, _ := pageFiles.ReadFile("page/" + name) // it is embedded
	return string(data)
}

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{"number": marks.Number, "line": marks.Line}).Parse(pageFile("page.html")))
})

// Addition is what a server puts on top of the page. Its script may then make
// requests to that server. page/additions.js says what it can build on.
type Addition struct{ Script, Style string }

// WritePage writes the report's page with an addition. The results must have their sources.
func WritePage(w io.Writer, c *course.Course, results *marks.Results, remarks Remarks, addition Addition) error {
	findings, err := similar.Class(c, results)
	if err != nil {
		return err
	}
	return page{c, results, findings, remarks, addition}.write(w)
}

// page is report.html: one file that needs no network. Its overview is plain
// HTML, and a script unpacks a student's code on request.
type page struct {
	course   *course.Course
	results  *marks.Results
	findings []similar.Findings
	remarks  Remarks
	addition Addition
}

func (p page) write(w io.Writer) error {
	script := p.script()
	hash := sha256.Sum256([]byte(script))
	err := pageTemplate().Execute(w, struct {
		overview
		Style      template.CSS
		ScriptHash string
		Served     bool
	}{
		summarise(p.results, p.findings, p.remarks), template.CSS(pageFile("page.css") + p.addition.Style),
		base64.StdEncoding.EncodeToString(hash[:]), p.addition.Script != "",
	})
	if err != nil {
		return err
	}
	if err := writeRecords(w, p.course, p.results, p.findings); err != nil {
		return err
	}
	_, err = io.WriteString(w, "<script>"+script+"</script>\n</body>\n</html>\n")
	return err
}

func (p page) script() string {
	parts := []string{`"use strict";`}
	for _, name := range pageScripts {
		parts = append(parts, pageFile(name))
	}
	parts = append(parts, p.addition.Script, "followAddress();\n")
	// A browser drops carriage returns before it checks the script's hash.
	return strings.ReplaceAll(strings.Join(parts, "\n"), "\r", "")
}
