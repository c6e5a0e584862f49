package report

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"hanpan/checker/grade/internal/browsertest"
	"hanpan/checker/grade/internal/coursefile"
	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/marks/markstest"
	"hanpan/internal/atomicfile"
	"hanpan/internal/builtin"
)

func wholeCourses(students int) *marks.Results {
	return markstest.Large(builtin.Course(), coursefile.Default(builtin.Course()).Lessons, students)
}

func BenchmarkPage(b *testing.B) {
	results, path := wholeCourses(1000), filepath.Join(b.TempDir(), PageFile)
	if err := atomicfile.Stream(path, func(w io.Writer) error { return WritePage(w, builtin.Course(), results, Remarks{}, Addition{}) }); err != nil {
		b.Fatal(err)
	}
	info, err := os.Stat(path)
	if err != nil {
		b.Fatal(err)
	}
	tab := browsertest.Start(b)
	for b.Loop() {
		tab.Open(fileAddress(path) + "#student=48999&lesson=13-totals")
		tab.Want(`document.querySelector(".code").offsetHeight > 0`, "true")
	}
	b.ReportMetric(float64(info.Size())/1e6, "MB")
}
