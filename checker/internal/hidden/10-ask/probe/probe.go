// Package probe calls lesson 10.
package probe

import (
	"bufio"
	"fmt"
	"io"

	"hanpan/checker/internal/probekit"
	ask "hanpan/solutions/10-ask"
)

// Prompt holds a percent sign, which Fprintf would garble.
const Prompt = "100% sure? "

func Clean(s string) string { return ask.Clean(s) }

// Typed is the input. If Broken is set, it ends in an error other than io.EOF.
type Typed struct {
	Text      string
	Broken    bool
	Low, High int
}

// Reply is what a call returned, printed and left unread.
type Reply struct{ Value, Err, Printed, Unread string }

func reply[T string | bool | int](in Typed, call func(*bufio.Reader, io.Writer) (T, error)) Reply {
	source := probekit.Input(in.Text)
	if in.Broken {
		source = probekit.FailingReader(in.Text)
	}
	reader, page := bufio.NewReader(source), &probekit.Page{}
	value, err := call(reader, page)
	unread, _ := io.ReadAll(reader)
	return Reply{fmt.Sprintf("%#v", value), fmt.Sprint(err), page.String(), string(unread)}
}

func Line(in Typed) Reply {
	return reply(in, func(r *bufio.Reader, w io.Writer) (string, error) { return ask.Line(r, w, Prompt) })
}

func YesNo(in Typed) Reply {
	return reply(in, func(r *bufio.Reader, w io.Writer) (bool, error) { return ask.YesNo(r, w, Prompt) })
}

func Number(in Typed) Reply {
	return reply(in, func(r *bufio.Reader, w io.Writer) (int, error) { return ask.Number(r, w, Prompt, in.Low, in.High) })
}
