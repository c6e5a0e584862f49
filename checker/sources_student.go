//go:build student

package checker

import "io/fs"

var sources map[string]fs.FS
