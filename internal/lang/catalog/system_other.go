//go:build !windows && !darwin

package catalog

// preferred returns nothing, as only the environment sets a language here.
func preferred() []string { return nil }
