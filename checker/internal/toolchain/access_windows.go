package toolchain

import "io/fs"

// On Windows the cache and temporary folders are the user's own.

func mayWrite(string) bool         { return true }
func ownedByUser(fs.FileInfo) bool { return true }
