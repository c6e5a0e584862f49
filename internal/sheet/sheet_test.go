package sheet

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hanpan/internal/userfile"
)

func TestParse(t *testing.T) {
	tests := []struct {
		why, data string
		want      [][]string
	}{
		{"commas", "id,name\n007,\"Seo, Mina\"\n", [][]string{{"id", "name"}, {"007", "Seo, Mina"}}},
		{"semicolons and decimal commas", "\ufeffSeo, Mina;1,5\r\nKim, Jun;2,5\r\n", [][]string{{"Seo, Mina", "1,5"}, {"Kim, Jun", "2,5"}}},
		{"a title with a semicolon", "Go; autumn\nid,name\n1,Mina\n", [][]string{{"Go; autumn"}, {"id", "name"}, {"1", "Mina"}}},
		{"Excel's Unicode text", "\xff\xfea\x00\t\x00\x1c\xc1\r\x00\n\x00", [][]string{{"a", "서"}}},
		{"CP949", "1,\xbc\xad\xb9\xcc\xb3\xaa\r\n", [][]string{{"1", "서미나"}}},
	}
	for _, test := range tests {
		s, err := Parse([]byte(test.data), nil)
		if err != nil {
			t.Fatalf("%s: %v", test.why, err)
		}
		if diff := cmp.Diff(test.want, s.Rows); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.why, diff)
		}
	}
}

func TestParseKeepsLineNumbers(t *testing.T) {
	s, err := Parse([]byte("sep=;\ra;b\r\r1;Mina \"M\" Seo\r"), nil)
	if err != nil || !cmp.Equal(s.Rows, [][]string{{"a", "b"}, {"1", `Mina "M" Seo`}}) || !cmp.Equal(s.Lines, []int{2, 4}) {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestParseRefuses(t *testing.T) {
	for data, want := range map[string]string{"": "empty", "a,b\n1,\"Mina\n2,Jun\n": "line 2"} {
		if _, err := Parse([]byte(data), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q): error = %v, want %q", data, err, want)
		}
	}
}

func TestFillChangesNoOtherByte(t *testing.T) {
	// {before|after} is the third cell of the last row but one.
	for _, c := range []struct{ why, encoding, file string }{
		{"blank lines and mixed line ends", "", "id,b,c\r\n\r\n1, x ,{\"old\"|\"2,5\"},\"y,\"\n2,z,3"},
		{"a declared separator, after a BOM", "", "\ufeffsep=;\r\na;b;c\r\n1;\"two\r\nlines\";{|2,5}\r\n2;;\r\n\x1a"},
		{"a short row, and old line ends", "", "a;b;c\r1{|;;2,5}\r2;;\r"},
		{"a bare quote", "", "a;b;c\n1;Mina \"M\";{7|2,5}\n2;;\n"},
		{"UTF-16", "", "\xff\xfe\x1c\xc1\t\x00\t\x00{7\x00|2\x00,\x005\x00}\n\x00a\x00\t\x00\t\x00"},
		{"two codes for one character", "Shift-JIS", "\x87\x90;\x81\xe0;{|2,5};\xed\x40\n\x95\x5c;;;\n"},
		{"Korean taken for Western", "Windows-1252", "\xbc\xad\x81\x41;1;{7|2,5};\x8d\x41\n\xb1\xe8;2;;\n"},
		{"Western taken for Korean", "CP949", "Jos\xe9;M\xfcller\xe9;{7|2,5};\xe9\nZo\xeb;2;;\n"},
		{"Western taken for Japanese", "Shift-JIS", "Jos\xe9;M\xfcller\xe9;{7|2,5};\xe9\nZo\xeb;2;;\n"},
		{"Western taken for Chinese", "GBK", "Jos\xe9;M\xfcller\xe9;{7|2,5};\xe9\nZo\xeb;2;;\n"},
		{"Western taken for Big5", "Big5", "Jos\xe9;M\xfcller\xe9;{7|2,5};\xe9\nZo\xeb;2;;\n"},
		{"Western taken for UTF-8", "UTF-8", "Jos\xe9;M\xfcller\xe9;{7|2,5};\xe9\nZo\xeb;2;;\n"},
	} {
		head, rest, _ := strings.Cut(c.file, "{")
		before, rest, _ := strings.Cut(rest, "|")
		after, tail, _ := strings.Cut(rest, "}")
		given, _ := userfile.ParseEncoding(c.encoding)
		s, err := Parse([]byte(head+before+tail), given)
		if err != nil {
			t.Fatalf("%s: %v", c.why, err)
		}
		if got, err := s.Fill(Column{Index: 2, Cells: map[int]string{len(s.Rows) - 2: "2,5"}}); err != nil || string(got) != head+after+tail {
			t.Errorf("%s: got %q, %v\nwant %q", c.why, got, err, head+after+tail)
		}
	}
}

func TestFillQuotesOnlyWhatNeedsIt(t *testing.T) {
	s, err := Parse([]byte(`"id","a b"," c"`+"\n"+`"1","d,e","7","f""g"`), nil)
	if err != nil {
		t.Fatal(err)
	}
	got, err := s.Fill(Column{Index: 2, Cells: map[int]string{1: "8"}})
	if want := `id,a b," c"` + "\n" + `1,"d,e",8,"f""g"`; string(got) != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
