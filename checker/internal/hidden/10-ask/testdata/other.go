// Bytes one at a time, recursion, and other words, which quote the prompt.
package ask

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"
)

func Clean(s string) string { return strings.TrimSpace(Narrow(strings.ToLower(s))) }

func Line(in *bufio.Reader, out io.Writer, prompt string) (string, error) {
	io.WriteString(out, prompt)
	var line []byte
	for {
		b, err := in.ReadByte()
		if b == '\n' || err == io.EOF && len(line) > 0 {
			return Clean(string(line)), nil
		}
		if err != nil {
			return "", err
		}
		line = append(line, b)
	}
}

func YesNo(in *bufio.Reader, out io.Writer, prompt string) (bool, error) {
	answer, err := Line(in, out, prompt)
	if yes := answer == "y" || answer == "yes"; yes || err != nil || answer == "n" || answer == "no" {
		return yes, err
	}
	fmt.Fprintf(out, "%q? %s 예 또는 아니요!\n", answer, prompt)
	return YesNo(in, out, prompt)
}

func Number(in *bufio.Reader, out io.Writer, prompt string, low, high int) (int, error) {
	answer, err := Line(in, out, prompt)
	if err != nil {
		return 0, err
	}
	if n, err := strconv.Atoi(answer); err != nil {
		fmt.Fprintln(out, "Digits, please.")
	} else if n < low || n > high {
		fmt.Fprintln(out, "Out of range.")
	} else {
		return n, nil
	}
	return Number(in, out, prompt, low, high)
}
