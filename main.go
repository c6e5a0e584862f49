// Hanpan is a Go course that is learned by building games.
package main

import (
	"os"

	"hanpan/internal/app/cli"
)

func main() {
	os.Exit(cli.Main())
}
