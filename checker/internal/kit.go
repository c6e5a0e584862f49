// Package internal embeds the packages that are compiled into every child process.
package internal

import "embed"

// Kit is the source of wire, serve, hooks and probekit.
//
//go:embed wire serve hooks probekit
var Kit embed.FS
