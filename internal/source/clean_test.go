package source

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const (
	decks  = "package decks\n\n// 카드 한 벌\nfunc New() int { return size() }\n\nfunc size() int { return 52 }\n"
	older  = "package decks\n\nfunc New() int { return 0 }\n"
	top    = "package decks\n\nfunc New() int { return size() }\n"
	helper = "package decks\n\nfunc size() int { return 52 }\n"
)

type folder map[string]string

func (f folder) files() (files []File) {
	for name, text := range f {
		files = append(files, File{Name: name, Data: []byte(text)})
	}
	return files
}

// folderOf drops the spaces that stand where code was set aside.
func folderOf(files []File) folder {
	f := folder{}
	for _, file := range files {
		lines := strings.Split(string(file.Data), "\n")
		for i := range lines {
			lines[i] = strings.TrimRight(lines[i], " \t")
		}
		f[file.Name] = strings.Join(lines, "\n")
	}
	return f
}

func TestCleanRepairs(t *testing.T) {
	clean := folder{"decks.go": decks}
	split := folder{"decks.go": top, "helper.go": helper}
	tests := []struct {
		why      string
		in, want folder
		note     string
	}{
		{"clean", clean, clean, ""},
		{"split over files", split, split, ""},
		{"tests and backups", folder{"decks.go": decks, "decks_test.go": "x", "decks_test-1.go": "x", "decks_test (2).go.txt": "x", "decks.go~": older, "README.md": "x"}, clean, ""},
		{"a syntax error is the compiler's", folder{"decks.go": "pakage decks\nfunc ("}, folder{"decks.go": "pakage decks\nfunc ("}, ""},
		{"BOM", folder{"decks.go": "\ufeff" + decks}, clean, "BOM"},
		{"CRLF", folder{"decks.go": strings.ReplaceAll(decks, "\n", "\r\n")}, clean, "CRLF"},
		{"CR", folder{"decks.go": strings.ReplaceAll(decks, "\n", "\r")}, clean, "CR line"},
		{"UTF-16", folder{"decks.go": "\xff\xfe" + strings.Join(strings.Split(older, ""), "\x00") + "\x00"}, folder{"decks.go": older}, "UTF-16"},
		{"CP949", folder{"decks.go": strings.Replace(decks, "카드 한 벌", "\xc4\xab\xb5\xe5 \xc7\xd1 \xb9\xfa", 1)}, folder{"decks.go": strings.Replace(decks, "카드 한 벌", "\u012b\uFFFD \uFFFD \uFFFD", 1)}, "not UTF-8"},
		{"Shift-JIS", folder{"decks.go": older + "// \x83\x4a\x81\x5b\x83\x68\n"}, folder{"decks.go": older + "// \uFFFDJ\uFFFD[\uFFFDh\n"}, "not UTF-8"},
		{"package main", folder{"decks.go": strings.Replace(decks, "decks", "main", 1)}, clean, `"package main"`},
		{"a comment that says package", folder{"decks.go": "// package x\npackage deck\n"}, folder{"decks.go": "// package x\npackage decks\n"}, `"package deck"`},
		{"a leftover main goes with its imports",
			folder{"decks.go": "package decks\nimport (\n\"fmt\"\n\"os\"\n)\nimport \"math/rand/v2\"\nfunc main() {\nfmt.Print(os.Args, rand.Int())\n}\nvar A = fmt.Sprint()\n"},
			folder{"decks.go": "package decks\nimport (\n\"fmt\"\n\n)\n\n\n\n\nvar A = fmt.Sprint()\n"}, "func main"},
		{"a program beside it", folder{"decks.go": decks, "main.go": "package main\nfunc main() { New() }\n"}, clean, "a program"},
		{"a program that imports it", folder{"decks.go": decks, "try.go": "package main\nimport decks \"hanpan/lessons/08-decks\"\nfunc Show() {}\nfunc main() { decks.New() }\n"}, clean, "a program"},
		{"misnamed tests", folder{"decks.go": decks, "tests.go": "package decks\nimport \"testing\"\nfunc TestMain(*testing.M) {}\n"}, clean, "holds tests"},
		{"an empty file", folder{"decks.go": decks, "new.go": "\n"}, clean, "empty"},
		{"a twin under any name", folder{"decks.go": decks, "final.go": decks}, clean, "the same as decks.go"},
		{"a broken copy", folder{"decks.go": decks, "decks (1).go": "oops"}, clean, "a copy of decks.go"},
		{"a numbered part is no copy", folder{"decks.go": top, "decks-2.go": helper}, folder{"decks.go": top, "decks-2.go": helper}, ""},
		{"a build line", folder{"decks.go": "//go:build ignore\n\n" + decks}, folder{"decks.go": "\n\n" + decks}, "build line"},
		{"a skipped file that is needed", folder{"decks.go": top, "helper_windows.go": helper}, split, "read as helper.go"},
		{"a skipped file that is not", folder{"decks.go": decks, "_scratch.go": "package decks\nvar x int = \"\"\n"}, clean, "Go skips it"},
		{"an old version switched off", folder{"decks.go": decks, "first.go": "//go:build ignore\n\n" + older}, clean, "Go skips it"},
		{"macOS litter", folder{"decks.go": decks, "._decks.go": "\x00\x05"}, clean, "left out"},
		{"an Emacs lock", folder{"decks.go": decks, ".#decks.go": "me@host"}, clean, "left out"},
		{"a name like a flag", folder{"decks.go": top, "-helper.go": helper}, split, "read as helper.go"},
	}
	for _, test := range tests {
		t.Run(test.why, func(t *testing.T) {
			in := test.in.files()
			got, notes, err := Clean(in, "decks", []string{"decks.go"})
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(test.want, folderOf(got)); diff != "" {
				t.Errorf("files (-want +got):\n%s", diff)
			}
			if all := strings.Join(Texts(notes), "\n"); !strings.Contains(all, test.note) || (all == "") != (test.note == "") {
				t.Errorf("notes = %q, want %q", Texts(notes), test.note)
			}
			for _, file := range in {
				if string(file.Data) != test.in[file.Name] {
					t.Errorf("%s was changed in place", file.Name)
				}
			}
		})
	}
}

func TestACopyCountsOnlyWithoutItsOriginal(t *testing.T) {
	for _, name := range []string{
		"decks (1).go", "decks(2).go", "decks-1.go", "decks 2.go", "decks copy.go", "decks copy 2.go", "decks - Copy (2).go",
		"decks - 복사본.go", "decksのコピー.go", "Copy of decks.go", "decks_old.go", "decks.go.txt", "decks-1.go.txt",
		"decks.go (1).txt", "decks.go.go", "Decks.GO", "_decks.go", ".decks.go", "decks_windows.go", "decks_linux_arm64.go",
	} {
		for _, in := range []folder{{name: decks}, {name: older, "decks.go": decks}} {
			got, notes, err := Clean(in.files(), "decks", []string{"decks.go"})
			if err != nil || len(notes) != 1 || !cmp.Equal(folderOf(got), folder{"decks.go": decks}) {
				t.Errorf("Clean(%q) = %q, %q, %v", in, folderOf(got), Texts(notes), err)
			}
		}
	}
}

func TestCleanNamesTheCause(t *testing.T) {
	for want, in := range map[string]folder{
		"decks (1).go and decks (2).go are different versions": {"decks (1).go": decks, "decks (2).go": older},
		"decks.go and mine.go are different versions":          {"decks.go": older, "mine.go": top},
		"decks.go is over the limit of 1 MiB":                  {"decks.go": decks + strings.Repeat("\n", MaxFileSize)},
		"decks.go is not plain text":                           {"decks.go": `{\rtf1 package decks}`},
		"the starter has decks.go":                             {"decks_test.go": decks},
	} {
		if _, _, err := Clean(in.files(), "decks", []string{"decks.go"}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want %q", err, want)
		}
	}
	if _, _, err := Clean(nil, "decks", nil); !errors.Is(err, ErrNoCode) {
		t.Errorf("error = %v, want ErrNoCode", err)
	}
}

func TestTwoFilesOfOneName(t *testing.T) {
	got, _, err := Clean([]File{{"decks.go", []byte(decks)}, {"decks.go", []byte(decks)}}, "decks", []string{"decks.go"})
	if err != nil || len(got) != 1 {
		t.Errorf("twins: got %q, %v", folderOf(got), err)
	}
	if _, _, err := Clean([]File{{"decks.go", []byte(decks)}, {"decks.go", []byte(older)}}, "decks", []string{"decks.go"}); err == nil {
		t.Error("one of two versions was picked")
	}
}

func TestAProgramKeepsItsMain(t *testing.T) {
	got, _, err := Clean(folder{"hello.go": "package hello\nfunc main() {}\n"}.files(), "main", []string{"hello.go"})
	if want := (folder{"hello.go": "package main\nfunc main() {}\n"}); err != nil || !cmp.Equal(folderOf(got), want) {
		t.Errorf("Clean = %q, %v", folderOf(got), err)
	}
}

func TestRestore(t *testing.T) {
	starter := folder{"decks.go": older, "given.go": helper}.files()
	got, notes := Restore(folder{"decks.go": top}.files(), starter)
	if want := (folder{"decks.go": top, "given.go": helper}); !cmp.Equal(folderOf(got), want) || len(notes) != 1 {
		t.Errorf("a missing file: got %q, %q", folderOf(got), Texts(notes))
	}
	got, notes = Restore(folder{"all.go": decks}.files(), starter)
	if want := (folder{"all.go": decks}); !cmp.Equal(folderOf(got), want) || len(notes) != 0 {
		t.Errorf("code that moved: got %q, %q", folderOf(got), Texts(notes))
	}
}

func TestReadDirTakesOnlyRegularCandidates(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"decks.go", "decks.go.txt", "decks_test.go", "README.md"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(decks), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Mkdir(filepath.Join(dir, "folder.go"), 0o755); err != nil {
		t.Fatal(err)
	}
	_ = os.Symlink("decks.go", filepath.Join(dir, "link.go")) // Windows may not allow one
	got, _, err := ReadDir(dir)
	if want := (folder{"decks.go": decks, "decks.go.txt": decks}); err != nil || !cmp.Equal(folderOf(got), want) {
		t.Errorf("ReadDir = %q, %v", folderOf(got), err)
	}
}

func FuzzClean(f *testing.F) {
	f.Add("main.go", "package main\nimport \"os\"\nfunc main() { os.Exit(1) }\n")
	f.Add("_x (1).go.txt", "//go:build ignore\n"+helper)
	f.Fuzz(func(t *testing.T, name, text string) {
		got, _, err := Clean(folder{"decks.go": top, name: text}.files(), "decks", []string{"decks.go"})
		if err != nil {
			return
		}
		if slices.ContainsFunc(got, func(f File) bool { return goIgnoresName(f.Name) || !filepath.IsLocal(f.Name) }) {
			t.Errorf("Go cannot build %q", folderOf(got))
		}
	})
}

func BenchmarkCleanOnCleanFiles(b *testing.B) {
	files := folder{"decks.go": decks + strings.Repeat("// a line of about the usual length\n", 100)}.files()
	for b.Loop() {
		if _, _, err := Clean(files, "decks", []string{"decks.go"}); err != nil {
			b.Fatal(err)
		}
	}
}

func TestAsUTF8(t *testing.T) {
	for data, want := range map[string]string{
		"": "", "카드": "카드", "\ufeff\ufeffid": "id", "\xff\xfei\x00\x1c\xc1": "i서", "\xfe\xff\x00i": "i", "\ufeff// \xc7\xd1\n": "// \uFFFD\n",
	} {
		if got := asUTF8([]byte(data)); string(got) != want {
			t.Errorf("asUTF8(%q) = %q, want %q", data, got, want)
		}
	}
}
