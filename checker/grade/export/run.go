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
	"hanpan/checker/grade/internal/scores"
)

// ErrFault is the error of a run in which the checker failed. No score is written.
var ErrFault = scores.ErrFault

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
}

// Run grades a submission, and writes the result as its platform reads it.
func Run(ctx context.Context, w io.Writer, job Job) error {
	write := map[string]func(io.Writer, *marks.Results) error{"gradescope": scores.Gradescope, "autolab": scores.Autolab}[job.Platform]
	if write == nil {
		return fmt.Errorf("there is no result format %q; name gradescope or autolab", job.Platform)
	}
	out, err := os.MkdirTemp("", "hanpan-job-")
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
	options := grade.Options{Submissions: job.Submission, One: true, Out: out, Course: job.Course, Jobs: 1}
	_, err = grade.Run(first, options)
	hurry := err != nil && first.Err() != nil && ctx.Err() == nil
	if hurry {
		if options.Course, err = writeHurried(job.Course, out); err == nil {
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
	if hurry && len(results.Students) > 0 {
		s := &results.Students[0]
		s.Notes = append(s.Notes, fmt.Sprintf("so many checks ran long that each was given only %v. Mend the endless loops, and submit again", hurriedCPU))
	}
	return write(w, results)
}

func writeHurried(course, dir string) (path string, err error) {
	a, err := loadAssignment(Options{Course: course})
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
