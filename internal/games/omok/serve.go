package omok

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	brain "hanpan/solutions/33-brain"
)

// scriptGap is the longest wait between two lines that count as sent together.
const scriptGap = 50 * time.Millisecond

// linesAhead is how many lines are read while the engine thinks.
const linesAhead = 1024

var errEnded = errors.New("the manager sent END")

// Serve is the engine's own Serve, but reads on while it thinks. A manager's
// END stops the thinking, and nothing more is written. An END that is sent
// together with the commands before it, as by a script, waits its turn.
func Serve(ctx context.Context, engine *brain.Engine, in io.Reader, out io.Writer) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	lines := make(chan string, linesAhead)
	var readErr error
	go func() {
		defer close(lines)
		if readErr = readAhead(ctx, bufio.NewReader(in), lines); errors.Is(readErr, errEnded) {
			cancel(errEnded)
		}
	}()
	r, w := io.Pipe()
	context.AfterFunc(ctx, func() { _ = w.CloseWithError(ctx.Err()) })
	go func() {
		for line := range lines {
			_, _ = io.WriteString(w, line+"\n") // it fails only once ctx has ended
		}
		_ = w.CloseWithError(readErr)
	}()
	err := engine.Serve(ctx, r, writerUntilDone{ctx, out})
	if errors.Is(context.Cause(ctx), errEnded) {
		return nil
	}
	return err
}

// readAhead passes lines on until the input fails or ends, or END comes late.
func readAhead(ctx context.Context, in *bufio.Reader, lines chan<- string) error {
	for late := false; ctx.Err() == nil; {
		began, waiting := time.Now(), in.Buffered() == 0
		start, more, err := in.ReadLine()
		if err != nil {
			return err
		}
		line := string(start)
		late = late || waiting && time.Since(began) > scriptGap
		// Like the engine, keep only the start of a huge line.
		for more && err == nil {
			_, more, err = in.ReadLine()
		}
		if late && strings.EqualFold(strings.TrimSpace(line), "END") {
			return errEnded
		}
		if command, _ := brain.Split(line); command != "" && command != "INFO" {
			late = false
		}
		lines <- line
	}
	return ctx.Err()
}

type writerUntilDone struct {
	ctx context.Context
	out io.Writer
}

func (w writerUntilDone) Write(p []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.out.Write(p)
}
