package catalog

import (
	"cmp"
	"os"
	"strings"

	"hanpan/internal/lang"
)

// System returns the language on offer that the user's system is set to, or else English.
func (c Catalogs) System() string {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	name, encoding, _ := strings.Cut(strings.ToLower(locale), ".")
	wanted := []string{locale}
	switch {
	case name == "":
		wanted = preferred()
	case encoding != "" && !strings.HasPrefix(encoding, "utf"):
		return lang.English // the terminal could not show another script
	case name != "c" && name != "posix":
		// As in gettext, LANGUAGE counts only beside a real locale.
		wanted = append(strings.Split(os.Getenv("LANGUAGE"), ":"), locale)
	}
	for _, name := range wanted {
		if tag := c.Find(name); tag != "" {
			return tag
		}
	}
	return lang.English
}
