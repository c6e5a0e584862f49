// Package page writes report.html: one file that needs no network. Its
// overview is plain HTML, and a script shows a student's code on request.
package page

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"sync"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/similar"
)

var (
	//go:embed page.html
	layout string
	//go:embed page.css
	style string
	//go:embed page.js
	script string
)

var parsed = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{"number": marks.Number, "line": marks.Line}).Parse(layout))
})

// Write writes the page. notes are shown with those of the results.
func Write(w io.Writer, results *marks.Results, findings []similar.Findings, notes []string) error {
	hash := sha256.Sum256([]byte(script))
	err := parsed().Execute(w, struct {
		overview
		Style      template.CSS
		ScriptHash string
	}{summarise(results, findings, notes), template.CSS(style), base64.StdEncoding.EncodeToString(hash[:])})
	if err != nil {
		return err
	}
	if err := writeRecords(w, results, findings); err != nil {
		return err
	}
	_, err = io.WriteString(w, "<script>"+script+"</script>\n</body>\n</html>\n")
	return err
}
