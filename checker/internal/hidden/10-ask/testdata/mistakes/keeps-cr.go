// Task 1: only spaces and \n are trimmed. Tabs and the \r of Windows must go too: use
// strings.TrimSpace.
package ask

import "strings"

func Clean(s string) string {
	return strings.ToLower(strings.Trim(Narrow(s), " \n"))
}
