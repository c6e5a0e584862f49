// Package gomocup speaks the whole Gomocup protocol. Lesson 33 obeys its main
// commands; this adds the optional ones, and what its text asks about INFO and END.
package gomocup

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"hanpan/internal/userfile"
	brain "hanpan/solutions/33-brain"
)

// scriptGap is the longest wait between two lines that count as sent together.
const scriptGap = 50 * time.Millisecond

// linesAhead is how many lines are read while the engine thinks.
const linesAhead = 1024

var errEnded = errors.New("the manager sent END")

// Serve obeys the lines of in until END or the end of the input, and reads on
// while the player thinks. A manager's END stops the thinking, and nothing more
// is written. An END that is sent together with the commands before it, as by a
// script, waits its turn.
func Serve(ctx context.Context, player Player, in io.Reader, out io.Writer) error {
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
	for s := newSession(player); ctx.Err() == nil; {
		select {
		case <-ctx.Done():
		case line, more := <-lines:
			if !more && !errors.Is(readErr, io.EOF) && ctx.Err() == nil {
				return readErr
			}
			if !more || isEnd(line) {
				cancel(errEnded)
			} else if reply := s.handle(ctx, line); reply != "" && ctx.Err() == nil {
				if _, err := fmt.Fprintln(out, reply); err != nil {
					return err
				}
			}
		}
	}
	if errors.Is(context.Cause(ctx), errEnded) {
		return nil
	}
	return ctx.Err()
}

func isEnd(line string) bool { return strings.EqualFold(line, "END") }

// readAhead passes lines on until the input fails or ends, or END comes late.
func readAhead(ctx context.Context, in *bufio.Reader, lines chan<- string) error {
	for late := false; ctx.Err() == nil; {
		began, waiting := time.Now(), in.Buffered() == 0
		start, more, err := in.ReadLine()
		if err != nil {
			return err
		}
		line := strings.Join(strings.Fields(strings.TrimPrefix(string(start), userfile.BOM)), " ")
		late = late || waiting && time.Since(began) > scriptGap
		// Keep only the start of a huge line.
		for more && err == nil {
			_, more, err = in.ReadLine()
		}
		if late && isEnd(line) {
			return errEnded
		}
		if command, _ := brain.Split(line); command != "" && command != "INFO" {
			late = false
		}
		select {
		case lines <- line:
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
