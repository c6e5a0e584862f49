package grade

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/builtin"
	"hanpan/internal/userfile"
)

var classNames = map[string]string{
	"CP949":        "김민준 이서연 박도윤 최지우 정하준 강서윤 조예준 윤하은 장시우 임지민 한현우 오수아 서건우 신채원 권우진 황은서 안승현 송혜린 류태영 홍슬기",
	"Shift-JIS":    "佐藤翔太 鈴木陽菜 高橋蓮 田中美咲 伊藤大輝 渡辺結衣 山本拓海 中村葵 小林健太 加藤七海 吉田悠斗 山田彩花 佐々木颯 松本凛 井上直樹 木村愛 林亮 清水優奈 神田大和 斎藤さくら",
	"Windows-1252": "Smith Jones Brown Müller Miller García Wilson Lefèvre Taylor Muñoz Martin Gonçalves Rossi Weiß Schmidt Møller Jansen Björk Clark Pérez",
}

// classIn returns a Canvas download, and a gradebook that is the roster too, in
// a code page. Student n has the id 48200+n, and earns n%4 points.
func classIn(t *testing.T, encoding string) (o Options, filled string) {
	e, err := userfile.ParseEncoding(encoding)
	if err != nil {
		t.Fatal(err)
	}
	var download bytes.Buffer
	archive := zip.NewWriter(&download)
	book := "Student,ID,SIS User ID,Pairs (551)\r\n"
	filled = book
	for n, name := range strings.Fields(classNames[encoding]) {
		name, errName := e.NewEncoder().String(name)
		w, err := archive.Create(fmt.Sprintf("%s_%d_%d_pairs.go", name, 48200+n, 9917400+n))
		if err := errors.Join(errName, err); err != nil {
			t.Fatal(err)
		}
		fmt.Fprintf(w, "package pairs // %s\n", strings.Repeat("good ", n%4))
		row := fmt.Sprintf("%s,%d,%d,", name, 48200+n, 20260000+n)
		book, filled = book+row+"\r\n", filled+fmt.Sprintf("%s%d\r\n", row, n%4)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	sheet := write(t, filepath.Join(dir, "canvas.csv"), book)
	return Options{
		Submissions: write(t, filepath.Join(dir, "in.zip"), download.String()), Out: filepath.Join(dir, "out"),
		Lessons: []string{"3"}, Roster: sheet, Gradebook: Gradebook{Path: sheet},
	}, filled
}

func TestAClassInACodePage(t *testing.T) {
	for encoding, names := range classNames {
		o, filled := classIn(t, encoding)
		// The first is the guess, and the others stand for wrong ones.
		for _, o.Encoding = range []string{"", "CP949", "Shift-JIS", "Windows-1252", "GBK"} {
			notes := strings.Join((&scripted{}).run(t, o).Notes, "\n")
			if got := contents(t, o.Out, "gradebook.csv"); got != filled {
				t.Errorf("%s read as %q: the gradebook is\n%q\nwant\n%q", encoding, o.Encoding, got, filled)
			}
			taken := cmp.Or(o.Encoding, encoding)
			for _, what := range []string{"the names of files were", "the roster was", "your sheet was"} {
				if want := what + " read as " + taken; !strings.Contains(notes, want) {
					t.Errorf("%s: want %q in the notes:\n%s", encoding, want, notes)
				}
			}
			results, err := marks.Read(o.Out)
			if err != nil {
				t.Fatal(err)
			}
			for n, name := range strings.Fields(names) {
				if s := results.Students[n]; taken == encoding && (s.Name != name || !strings.HasPrefix(s.Submission, name)) {
					t.Errorf("%s was read as %s, who handed in %s", name, s.Name, s.Submission)
				}
			}
		}
	}
}

func TestCommentsInACodePageCostNothing(t *testing.T) {
	dir := t.TempDir()
	for student, comment := range map[string]string{"korean": "\xc4\xab\xb5\xe5 \xc7\xd1 \xb9\xfa", "japanese": "\x83\x4a\x95\x5c"} {
		for _, f := range builtin.Course().ByID("01-sum").Solution() {
			write(t, filepath.Join(dir, "in", student, "01-sum", f.Name), fmt.Sprintf("// %s\n%s/* %[1]s*/\n", comment, f.Data))
		}
	}
	summary, err := Run(t.Context(), Options{Submissions: filepath.Join(dir, "in"), Out: filepath.Join(dir, "out"), Lessons: []string{"1"}})
	if err != nil || summary.Graded != 2 || summary.Mean != summary.MaxPoints {
		t.Errorf("got %+v, %v; want full marks for both", summary, err)
	}
}
