package workspace

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"
	"time"
)

// roleVariable makes the test binary play another hanpan, in the workspace that is its folder.
const roleVariable = "WORKSPACE_TEST_ROLE"

func TestMain(m *testing.M) {
	if role := os.Getenv(roleVariable); role != "" {
		play(role, &Workspace{Course: testCourse, Root: "."})
		return
	}
	m.Run()
}

func play(role string, w *Workspace) {
	churn := func() {
		if _, err := w.Reset(sum, compare); err != nil {
			panic(err)
		}
		_, _ = w.Undo(0, "") // another process may have been first
		if _, err := w.CountHint(sum, 1); err != nil {
			panic(err)
		}
	}
	switch role {
	case "for ever":
		for fmt.Println("started"); ; {
			churn()
		}
	case "five times":
		for range 5 {
			churn()
		}
	default:
		if err := handicap(role); err != nil {
			fmt.Print("unsupported: ", err)
			return
		}
		_, reset := w.Reset(compare)
		_, undo := w.Undo(0, "")
		_, update := w.Update()
		work, _ := w.Submission(compare)
		for _, err := range []error{reset, undo, update, w.Skip(compare), w.WriteZip("submission.zip", work)} {
			fmt.Println(err)
		}
	}
}

func another(t *testing.T, w *Workspace, role string) *exec.Cmd {
	cmd := exec.Command(must(os.Executable())(t))
	cmd.Dir, cmd.Env, cmd.Stderr = w.Root, append(os.Environ(), roleVariable+"="+role), os.Stderr
	return cmd
}

// stopping returns the workspace as a command sees it whose disk fails after that many changes.
func stopping(w *Workspace, steps int) *Workspace {
	return &Workspace{Course: testCourse, Root: w.Root, beforeChange: func() error {
		if steps--; steps < 0 {
			return errors.New("stopped")
		}
		return nil
	}}
}

// undoAll is what a student does after a mishap.
func undoAll(t *testing.T, w *Workspace) {
	t.Helper()
	for {
		if _, err := w.Undo(0, ""); err != nil {
			wantError(t, err, "no reset")
			return
		}
	}
}

func TestAStopAtEveryStepLosesNothing(t *testing.T) {
	for steps := 0; ; steps++ {
		w := worked(t)
		stopped := stopping(w, steps)
		_, err := stopped.Reset(sum, compare)
		if err == nil {
			_, err = stopped.Undo(0, "")
		}
		undoAll(t, w)
		wantSame(t, fmt.Sprintf("after %d steps", steps), ownWork(), tree(t, w))
		if err == nil {
			wantSame(t, "whether it ever stopped", true, steps > 10)
			return
		}
	}
}

func TestAKillAtAnyMomentLosesNothing(t *testing.T) {
	w, r := worked(t), rand.New(rand.NewPCG(1, 2))
	for range 15 {
		cmd := another(t, w, "for ever")
		out := bufio.NewReader(must(cmd.StdoutPipe())(t))
		check(t, cmd.Start())
		must(out.ReadString('\n'))(t)
		time.Sleep(time.Duration(r.IntN(40_000)) * time.Microsecond) // any pause will do
		check(t, cmd.Process.Kill())
		_ = cmd.Wait()

		undoAll(t, w)
		wantSame(t, "lessons", ownWork(), tree(t, w))
		if _, err := w.readProgress(); errors.Is(err, errDamaged) {
			t.Fatal(err)
		}
	}
}

func TestCommandsAtOnce(t *testing.T) {
	w := worked(t)
	var all []*exec.Cmd
	for range 3 {
		cmd := another(t, w, "five times")
		check(t, cmd.Start())
		all = append(all, cmd)
	}
	for _, cmd := range all {
		check(t, cmd.Wait())
	}
	wantSame(t, "hints", 15, w.Progress().Lessons[sum].Hints[1])
	wantSame(t, "lessons", ownWork(), tree(t, w))
}
