// Package internal embeds the packages that are compiled into every child process.
package internal

import "embed"

// Kit is the source of wire, serve, hooks, probekit, callkit, tracekit and console.
//
//go:embed wire serve hooks probekit callkit tracekit console
var Kit embed.FS
