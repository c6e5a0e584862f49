package catalog

import "golang.org/x/sys/windows"

// preferred returns the display languages of Windows.
func preferred() []string {
	names, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // with none, it is English
	return names
}
