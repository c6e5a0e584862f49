// Package ask puts questions to a player, and survives any answer.
package ask

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// Clean returns s in narrow lower-case letters, without the spaces and line
// ends around it.
func Clean(s string) string {
	return strings.ToLower(strings.TrimSpace(Narrow(s)))
}

// Line writes the prompt and returns the next line, cleaned. A last line
// needs no line end. When no line is left, the error is io.EOF.
func Line(in *bufio.Reader, out io.Writer, prompt string) (string, error) {
	fmt.Fprint(out, prompt)
	line, err := in.ReadString('\n')
	if errors.Is(err, io.EOF) && line != "" {
		return Clean(line), nil
	}
	if err != nil {
		return "", err
	}
	return Clean(line), nil
}

// YesNo asks until the answer is y, yes, n or no, and reports whether it
// was a yes.
func YesNo(in *bufio.Reader, out io.Writer, prompt string) (bool, error) {
	for {
		answer, err := Line(in, out, prompt)
		if err != nil {
			return false, err
		}
		switch answer {
		case "y", "yes":
			return true, nil
		case "n", "no":
			return false, nil
		}
		fmt.Fprintln(out, "Please answer y or n.")
	}
}

// Number asks until the answer is a whole number from low to high.
func Number(in *bufio.Reader, out io.Writer, prompt string, low, high int) (int, error) {
	for {
		answer, err := Line(in, out, prompt)
		if err != nil {
			return 0, err
		}
		n, err := strconv.Atoi(answer)
		if err == nil && low <= n && n <= high {
			return n, nil
		}
		fmt.Fprintf(out, "Please type a whole number from %d to %d.\n", low, high)
	}
}
