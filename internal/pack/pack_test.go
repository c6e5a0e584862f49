package pack

import (
	"archive/zip"
	"bytes"
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/source"
)

func file(name, text string) source.File { return source.File{Name: name, Data: []byte(text)} }

func lesson(id, text string) course.Added {
	return course.Added{
		ID:    id,
		Files: []source.File{file("README.md", text), file("yut.go", "package yut\nfunc F() {\n// TODO(task 1): do it.\n}\n")},
		Checks: []source.File{
			file("calls.go", "package yut\nfunc Examples1(try func(...any)) { try(1) }\n"),
			file("expected.json", `{"version":1,"calls":{"Examples1":[{}]}}`),
		},
	}
}

func TestEachStudentGetsTheirOwnPaper(t *testing.T) {
	plain, mine := lesson("50-yut", "# All"), lesson("60-exam", "# Mine")
	data, err := (&Pack{Lessons: []course.Added{plain}, Papers: []Paper{{
		ID:       "60-exam",
		Codes:    map[string]string{StudentKey("60-exam", "0042"): "a", StudentKey("60-exam", "Kim@example.edu"): "a", StudentKey("60-exam", "43"): "b"},
		Variants: map[string]course.Added{"a": mine, "b": lesson("60-exam", "# Theirs")},
	}}}).Bytes()
	if err != nil {
		t.Fatal(err)
	}
	p, err := Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range []string{"42", " 0042 ", "４２", "kim@example.edu"} {
		got, err := p.For(id)
		if diff := cmp.Diff([]course.Added{plain, mine}, got); err != nil || diff != "" || Check(builtin.Course(), got) != nil {
			t.Errorf("%q: %v\n%s", id, err, diff)
		}
	}
	for _, id := range []string{"", "44"} {
		if _, err := p.For(id); err == nil || !strings.Contains(err.Error(), "--student") {
			t.Errorf("%q gives %v", id, err)
		}
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	good, _ := (&Pack{Lessons: []course.Added{lesson("50-yut", "# Yut")}}).Bytes()
	with := func(name, text string) []byte {
		files, _ := unzip(good)
		maps.Copy(files, map[string][]byte{name: []byte(text)})
		var out bytes.Buffer
		archive := zip.NewWriter(&out)
		for name, data := range files {
			entry, _ := archive.Create(name)
			_, _ = entry.Write(data)
		}
		archive.Close()
		return out.Bytes()
	}
	flipped := bytes.Clone(good)
	flipped[60] ^= 1
	misplaced, _ := (&Pack{Lessons: []course.Added{{ID: "50-yut", Files: []source.File{file("go.mod", "")}}}}).Bytes()
	tests := []struct {
		data []byte
		says string
	}{
		{nil, "damaged"},
		{good[:len(good)/2], "damaged"},
		{flipped, "damaged"},
		{with("lessons/50-yut/README.md", "# Changed"), "not those that were packed"},
		{with("pack.json", `{"version":2,"papers":7}`), "a newer hanpan"},
		{with("../evil.go", ""), "leaves its folder"},
		{with("/evil.go", ""), "leaves its folder"},
		{with(`lessons\..\..\evil.go`, ""), "leaves its folder"},
		{with("C:evil.go", ""), "leaves its folder"},
		{with("lessons/50-yut/big.go", strings.Repeat(" ", mostPerFile+1)), "too large"},
		{misplaced, "no place in one"},
	}
	for i, test := range tests {
		if _, err := Parse(test.data); err == nil || !strings.Contains(err.Error(), test.says) {
			t.Errorf("%d: got %v, want %q", i, err, test.says)
		}
	}
}

func TestWhatAPackHoldsMustFitTheCourse(t *testing.T) {
	reaching := lesson("50-yut", "# Yut")
	reaching.Checks[0] = file("calls.go", "package yut\nimport \"os/exec\"\nfunc Examples1(try func(...any)) { try(exec.ErrDot) }\n")
	unanswered := lesson("50-yut", "# Yut")
	unanswered.Checks = unanswered.Checks[:1]
	for says, a := range map[string]course.Added{
		"taken by 01-sum":   lesson("01-sum", "# Mine"),
		"does not have":     {ID: "99-later", Solution: []source.File{file("a.go", "package later")}},
		`"os/exec"`:         reaching,
		`"net"`:             {ID: "01-sum", Solution: []source.File{file("sum.go", "package sum\nimport _ \"net\"")}},
		"lacks the results": unanswered,
	} {
		if err := Check(builtin.Course(), []course.Added{a}); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}
