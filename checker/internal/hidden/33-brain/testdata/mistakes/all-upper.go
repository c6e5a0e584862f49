// Task 2: the whole line is put in upper case. Only the command is.
package brain

import "strings"

func Split(line string) (command, rest string) {
	command, rest, _ = strings.Cut(strings.TrimSpace(line), " ")
	return strings.ToUpper(command), strings.ToUpper(strings.TrimSpace(rest))
}
