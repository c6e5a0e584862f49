// Classbench generates a class in which every file differs, and times hanpan
// grade against go test ./... in each workspace, on the same cores.
//
//	go run ./checker/grade/internal/classbench -students 10
//	go run ./checker/grade/internal/classbench -students 100,300,1000 -lessons 0-3 -baseline=false
//	go run ./checker/grade/internal/classbench -students 300 -keep class
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"hanpan/checker/grade/internal/coursefile"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
)

func main() {
	log.SetFlags(0)
	var b bench
	students := flag.String("students", "10", "the sizes of the classes, with commas between")
	lessons := flag.String("lessons", "", "the lessons, from the first on, such as 0-7 (default all)")
	keep := flag.String("keep", "", "only generate a class, in this folder")
	flag.BoolVar(&b.baseline, "baseline", true, "time go test as well")
	flag.IntVar(&b.jobs, "jobs", runtime.GOMAXPROCS(0), "students at once")
	flag.Parse()

	b.course = builtin.Course()
	b.lessons = coursefile.Default(b.course).LessonIDs()
	if *lessons != "" {
		choice, err := coursefile.Choose(b.course, "", strings.Split(*lessons, ","))
		if err != nil {
			log.Fatal(err)
		}
		b.lessons = choice.IDs
	}
	var sizes []int
	for text := range strings.SplitSeq(*students, ",") {
		size, err := strconv.Atoi(text)
		if err != nil || size < 1 {
			log.Fatalf("%q is not a number of students", text)
		}
		sizes = append(sizes, size)
	}
	var err error
	if *keep != "" {
		err = generate(b.course, *keep, sizes[0], b.lessons, mostlySolved, rand.New(rand.NewPCG(1, 1)))
	} else {
		err = b.run(sizes)
	}
	if err != nil {
		log.Fatal(err)
	}
}

type bench struct {
	course   *course.Course
	lessons  []string
	baseline bool
	jobs     int
	hanpan   string
}

func (b *bench) run(sizes []int) error {
	scratch, err := os.MkdirTemp("", "classbench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	b.hanpan = filepath.Join(scratch, "hanpan.exe") // a name that every system runs
	if out, err := exec.Command("go", "build", "-o", b.hanpan, "hanpan").CombinedOutput(); err != nil {
		return fmt.Errorf("building hanpan: %w\n%s", err, out)
	}
	// One student first, for what a machine builds only once: the standard
	// library, the solutions and the known mistakes.
	if _, _, err := b.measure(filepath.Join(scratch, "warm"), 1, noneSolved); err != nil {
		return err
	}
	fmt.Printf("%d lessons, %d jobs, %d cores, %s\n", len(b.lessons), b.jobs, runtime.NumCPU(), runtime.Version())
	for _, size := range sizes {
		ours, theirs, err := b.measure(filepath.Join(scratch, "class"), size, mostlySolved)
		if err != nil {
			return err
		}
		fmt.Printf("%5d students  hanpan grade  %s  peak %d MiB  results %.1f MiB\n",
			size, ours.per(size), ours.peakMemory>>20, float64(ours.disk)/(1<<20))
		if b.baseline {
			fmt.Printf("%5d students  go test       %s  %.1f times the wall time, %.1f times the CPU\n",
				size, theirs.per(size), float64(theirs.wall)/float64(ours.wall), float64(theirs.cpu)/float64(ours.cpu))
		}
	}
	return nil
}

func (b *bench) measure(dir string, size int, solved progress) (ours, theirs cost, err error) {
	defer os.RemoveAll(dir)
	class := filepath.Join(dir, "submissions")
	// A fresh seed keeps an earlier run's files out of Go's build cache.
	if err = generate(b.course, class, size, b.lessons, solved, rand.New(rand.NewPCG(rand.Uint64(), 1))); err != nil {
		return ours, theirs, err
	}
	if ours, err = b.grade(class, filepath.Join(dir, "marks")); err == nil && b.baseline {
		theirs, err = b.goTest(class)
	}
	return ours, theirs, err
}
