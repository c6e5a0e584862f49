// Given: the loop that reads the manager's lines and writes the replies.

package brain

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	renju "hanpan/lessons/29-renju"
)

// Serve obeys the lines of in until END, the end of the input, or the first
// line after ctx is done. Each reply is a single write to out.
func (e *Engine) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	lines := bufio.NewReader(in)
	for ctx.Err() == nil {
		reply, err := e.next(ctx, lines)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if reply == "" {
			continue
		}
		if _, err := fmt.Fprintln(out, reply); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// next obeys one command, which for BOARD takes several lines.
func (e *Engine) next(ctx context.Context, lines *bufio.Reader) (string, error) {
	line, err := readLine(lines)
	if err != nil {
		return "", err
	}
	if !strings.EqualFold(line, "BOARD") {
		return e.Handle(ctx, line), nil
	}
	var stones []string
	for {
		line, err := readLine(lines)
		if err != nil {
			return "", err
		}
		if strings.EqualFold(line, "DONE") {
			break
		}
		// One stone more than any board holds is enough to be refused.
		if line != "" && len(stones) <= renju.MaxSize*renju.MaxSize {
			stones = append(stones, line)
		}
	}
	if err := e.SetBoard(stones); err != nil {
		return Reply("", err), nil
	}
	return Reply(e.Move(ctx)), nil
}

// readLine returns the next line with its spacing evened out, and io.EOF for
// END. It keeps only the start of a huge line, so that none can use up the memory.
func readLine(lines *bufio.Reader) (string, error) {
	start, more, err := lines.ReadLine()
	if err != nil {
		return "", err
	}
	line := strings.Join(strings.Fields(strings.TrimPrefix(string(start), "\ufeff")), " ")
	for more && err == nil {
		_, more, err = lines.ReadLine()
	}
	if strings.EqualFold(line, "END") {
		return "", io.EOF
	}
	return line, nil
}
