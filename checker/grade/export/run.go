package export

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"hanpan/checker/grade"
	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/platform"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	running "hanpan/internal/program"
)

// hurriedCPU lets 600 checks hang, on half a core, within four minutes.
const hurriedCPU = 200 * time.Millisecond

// A Job is one submission on a platform's machine.
type Job struct {
	// Platform is gradescope or autolab.
	Platform string
	// Submission is a folder or a zip, and Course the path of a course file.
	Submission, Course string
	// HurryAfter, if set, is when to start again with little time for each
	// check. A platform that runs out of time gives zero for everything, so a
	// great many endless loops would otherwise cost the lessons that are right.
	HurryAfter time.Duration
	// Curriculum is set by hanpan's own commands. Nil means the built-in course.
	Curriculum *course.Course
}

// Run grades a submission, and writes the result as its platform reads it.
func Run(ctx context.Context, w io.Writer, job Job) error {
	to := platform.Named(job.Platform)
	if to.WriteScore == nil {
		return fmt.Errorf("there is no result format %q; name gradescope or autolab", job.Platform)
	}
	out, err := scratchDir()
	if err != nil {
		return err
	}
	defer os.RemoveAll(out)

	first := ctx
	if job.HurryAfter > 0 {
		var cancel context.CancelFunc
		first, cancel = context.WithTimeout(ctx, job.HurryAfter)
		defer cancel()
	}
	// One job at a time, because the memory limit is for the whole machine.
	options := grade.Options{Submissions: job.Submission, One: true, Out: out, Course: job.Course, Jobs: 1, Curriculum: job.Curriculum}
	if asked := builtin.Or(job.Curriculum).Language; asked != lang.English {
		options.Language = asked
	}
	_, err = grade.Run(first, options)
	hurry := err != nil && first.Err() != nil && ctx.Err() == nil
	if hurry {
		if options.Course, err = writeHurried(job, out); err == nil {
			_, err = grade.Run(ctx, options)
		}
	}
	if err != nil {
		return err
	}
	results, err := marks.Read(out)
	if err != nil {
		return err
	}
	_, restore, err := marks.UseLanguage(builtin.Or(job.Curriculum), results.Language)
	if err != nil {
		return err
	}
	defer restore()
	if hurry && len(results.Students) > 0 {
		s := &results.Students[0]
		s.Notes = append(s.Notes, marks.NewNote(marks.NoteOther, "so many checks ran long that each was given only {time}. Mend the endless loops, and submit again", hurriedCPU))
	}
	return writeScore(w, to, results)
}

// scratchDir makes a temporary folder, and removes those that killed runs left.
func scratchDir() (string, error) {
	const prefix = "hanpan-job-"
	running.RemoveLeftovers(os.TempDir(), prefix, "")
	return os.MkdirTemp("", prefix+running.Mark()+"-")
}

func writeHurried(job Job, dir string) (path string, err error) {
	a, err := loadAssignment(Options{Course: job.Course, Curriculum: job.Curriculum})
	if err != nil {
		return "", err
	}
	settings, err := a.hurried()
	if err != nil {
		return "", err
	}
	path = filepath.Join(dir, "hurried.toml")
	return path, os.WriteFile(path, settings, 0o600)
}
