package sheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// tab is a worksheet, with its rows as XML.
type tab struct{ name, state, rows string }

// workbook is written here by hand, so that excelize is not tested on its own files.
// Its styles from 1 on are 00000000, 0.00E+00, #,##0, a time, and 0000-0000.
func workbook(t *testing.T, tabs ...tab) string {
	t.Helper()
	const (
		main      = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
		relation  = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
		relations = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">%s</Relationships>`
	)
	parts := map[string]string{
		"[Content_Types].xml": `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"></Types>`,
		"_rels/.rels":         fmt.Sprintf(relations, `<Relationship Id="r" Type="`+relation+`/officeDocument" Target="xl/workbook.xml"/>`),
		"xl/styles.xml": `<styleSheet ` + main + `><numFmts><numFmt numFmtId="164" formatCode="00000000"/><numFmt numFmtId="165" formatCode="0000\-0000"/></numFmts>` +
			`<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="11"/><xf numFmtId="3"/><xf numFmtId="22"/><xf numFmtId="165"/></cellXfs></styleSheet>`,
	}
	var sheets, links strings.Builder
	for i, tab := range tabs {
		fmt.Fprintf(&sheets, `<sheet name=%q state=%q sheetId="%d" r:id="r%[3]d"/>`, tab.name, tab.state, i+1)
		fmt.Fprintf(&links, `<Relationship Id="r%d" Type="%s/worksheet" Target="worksheets/sheet%[1]d.xml"/>`, i+1, relation)
		parts[fmt.Sprintf("xl/worksheets/sheet%d.xml", i+1)] = `<worksheet ` + main + `><sheetData>` + tab.rows + `</sheetData></worksheet>`
	}
	parts["xl/workbook.xml"] = `<workbook ` + main + ` xmlns:r="` + relation + `"><sheets>` + sheets.String() + `</sheets></workbook>`
	parts["xl/_rels/workbook.xml.rels"] = fmt.Sprintf(relations, links.String())
	return saved(t, zipped(t, parts))
}

func zipped(t *testing.T, parts map[string]string) []byte {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range parts {
		w, err := archive.Create(name)
		if err == nil {
			_, err = io.WriteString(w, text)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func saved(t *testing.T, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "class #1.xlsx")
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func textAt(cell, text string) string {
	return `<c r="` + cell + `" t="inlineStr"><is><t>` + text + `</t></is></c>`
}

func TestNumbersInAWorkbook(t *testing.T) {
	for _, c := range []struct{ cell, want string }{
		{`<c r="A3" s="1"><v>26001</v></c>`, "00026001"},
		{`<c r="A3" s="2"><v>2020123456</v></c>`, "2020123456"},
		{`<c r="A3"><v>202612345678</v></c>`, "202612345678"},
		{`<c r="A3"><v>2.0261234E7</v></c>`, "20261234"},
		{`<c r="A3" s="3"><v>20261234</v></c>`, "20261234"},
		{`<c r="A3" s="5"><v>260001</v></c>`, "0026-0001"},
		{`<c r="A3" s="3"><v>8.6999999999999993</v></c>`, "8.7"},
		{`<c r="A3" s="4"><v>36526.75</v></c>`, "2000-01-01 18:00:00"},
		{`<c r="A3"><v>1.23456789012345E+17</v></c>`, "1.23456789012345E+17"},
		{textAt("A3", "007"), "007"},
	} {
		s, err := Read(workbook(t, tab{"One", "visible", `<row r="3">` + c.cell + `</row>`}), nil)
		if err != nil || s.Rows[0][0] != c.want || s.Lines[0] != 3 {
			t.Errorf("%s: got %v, %v; want %q on line 3", c.cell, s, err, c.want)
		}
	}
}

func TestChoosingASheet(t *testing.T) {
	titled := func(title string) string { return `<row r="1">` + textAt("A1", title) + `</row>` }
	choose := func(path string) string {
		name, err := Open(path, nil, func(s *Sheet) (string, error) {
			if s.Rows[0][0] != "id" {
				return "", errors.New("no ids")
			}
			return "chose " + s.Name, nil
		})
		if err != nil {
			return err.Error()
		}
		return name
	}
	notes, a := tab{"Notes", "visible", titled("Read me")}, tab{"A", "visible", titled("id")}
	one, two := workbook(t, notes, a, tab{"Old", "hidden", titled("id")}), workbook(t, a, tab{"B#2", "visible", titled("id")})
	for path, want := range map[string]string{
		one: "chose A", one + "#old": "chose Old", two: `which of the sheets "A", "B#2"`, two + "#B#2": "chose B#2", two + "#C": `no sheet "C"`,
		workbook(t, notes, tab{"More", "visible", titled("x")}): `"More": no ids`, workbook(t, tab{"A", "visible", ""}): "is empty",
		saved(t, []byte("id\n1\n")) + "#A": "has no sheets",
	} {
		if got := choose(path); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWorkbooksThatAreRefused(t *testing.T) {
	var wide strings.Builder
	for line := 1; line < 200; line++ {
		fmt.Fprintf(&wide, `<row r="%d"><c r="XFD%[1]d"><v>1</v></c></row>`, line)
	}
	var large bytes.Buffer
	archive := zip.NewWriter(&large)
	if _, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/workbook.xml", UncompressedSize64: 1 << 30}); err != nil || archive.Close() != nil {
		t.Fatal("cannot write a zip")
	}
	for want, path := range map[string]string{
		"old .xls":        saved(t, compoundMark),
		"password":        saved(t, []byte(string(compoundMark)+"E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00a\x00c\x00k\x00a\x00g\x00e\x00")),
		"damaged":         saved(t, zipMark),
		"not an .xlsx":    saved(t, zipped(t, map[string]string{"content.xml": ""})),
		"64 MiB unpacked": saved(t, large.Bytes()),
		"2000000 cells":   workbook(t, tab{"A", "visible", wide.String()}),
	} {
		if _, err := Read(path, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestFillingAWorkbook(t *testing.T) {
	path := workbook(t, tab{"Notes", "visible", `<row r="1">` + textAt("A1", "keep") + `</row>`},
		tab{"Marks", "visible", `<row r="2">` + textAt("A2", "id") + `</row><row r="4"><c r="A4" s="1"><v>7</v></c><c r="C4"><f>B4*2</f><v>0</v></c></row>`})
	s, err := Read(path+"#Marks", nil)
	if err != nil {
		t.Fatal(err)
	}
	data, err := s.Fill(Column{Index: 1, Cells: map[int]string{1: "2.5"}})
	if err != nil {
		t.Fatal(err)
	}
	path = saved(t, data)
	if notes, err := Read(path+"#Notes", nil); err != nil || notes.Rows[0][0] != "keep" {
		t.Errorf("the other sheet is %v, %v", notes, err)
	}
	if s, err = Read(path+"#Marks", nil); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([][]string{{"id", "", ""}, {"00000007", "2.5", "0"}}, s.Rows); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if err := s.CheckFill(2, []int{1}); err == nil || !strings.Contains(err.Error(), "C4 holds a formula") {
		t.Errorf("filling over a formula gave %v", err)
	}
}

func TestTextIsNeverAFormula(t *testing.T) {
	var data bytes.Buffer
	if err := WriteWorkbook(&data, Table{Name: "T", Rows: [][]Value{{{Text: "=1+1"}, {Text: "007"}, Number(0.25)}}}); err != nil {
		t.Fatal(err)
	}
	s, err := Read(saved(t, data.Bytes()), nil)
	if err != nil {
		t.Fatal(err)
	}
	if err := s.CheckFill(0, []int{0}); err != nil || strings.Join(s.Rows[0], " ") != "=1+1 007 0.25" {
		t.Errorf("got %q, %v", s.Rows, err)
	}
}
