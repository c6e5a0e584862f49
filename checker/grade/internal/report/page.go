package report

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"sync"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/similar"
	"hanpan/internal/course"
)

var (
	//go:embed page.html
	pageHTML string
	//go:embed page.css
	pageCSS string
	//go:embed page.js
	pageJS string
)

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{"number": marks.Number, "line": marks.Line}).Parse(pageHTML))
})

// writePage writes report.html: one file that needs no network. Its overview is
// plain HTML, and a script shows a student's code on request.
func writePage(w io.Writer, c *course.Course, results *marks.Results, findings []similar.Findings, remarks Remarks) error {
	hash := sha256.Sum256([]byte(pageJS))
	err := pageTemplate().Execute(w, struct {
		overview
		Style      template.CSS
		ScriptHash string
	}{summarise(results, findings, remarks), template.CSS(pageCSS), base64.StdEncoding.EncodeToString(hash[:])})
	if err != nil {
		return err
	}
	if err := writeRecords(w, c, results, findings); err != nil {
		return err
	}
	_, err = io.WriteString(w, "<script>"+pageJS+"</script>\n</body>\n</html>\n")
	return err
}
