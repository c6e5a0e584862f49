package sheet

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestParseAndWriteBack(t *testing.T) {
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
		s, err := Parse([]byte(test.data))
		if err != nil {
			t.Fatalf("%s: %v", test.why, err)
		}
		if diff := cmp.Diff(test.want, s.Rows); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.why, diff)
		}
		if back, err := s.Bytes(); err != nil || string(back) != test.data {
			t.Errorf("%s: written back as %q, %v", test.why, back, err)
		}
	}
}

func TestParseKeepsLineNumbers(t *testing.T) {
	s, err := Parse([]byte("sep=;\ra;b\r\r1;Mina \"M\" Seo\r"))
	if err != nil || !cmp.Equal(s.Rows, [][]string{{"a", "b"}, {"1", `Mina "M" Seo`}}) || !cmp.Equal(s.Lines, []int{2, 4}) {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestParseRefuses(t *testing.T) {
	for data, want := range map[string]string{"": "empty", "PK\x03\x04": "workbook", "a,b\n1,\"Mina\n2,Jun\n": "line 2"} {
		if _, err := Parse([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q): error = %v, want %q", data, err, want)
		}
	}
}
