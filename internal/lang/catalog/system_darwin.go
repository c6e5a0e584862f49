package catalog

import (
	"os/exec"
	"strings"
)

// preferred returns the languages in System Settings. Most terminals set LANG from them, and spare this call.
func preferred() []string {
	list, _ := exec.Command("/usr/bin/defaults", "read", "-g", "AppleLanguages").Output() // with none, it is English
	return strings.FieldsFunc(string(list), func(r rune) bool { return strings.ContainsRune("(), \"\n", r) })
}
