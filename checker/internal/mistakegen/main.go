// Mistakegen writes each lesson's list of known mistakes into the folders of
// package hidden, from which it is run. Arguments name lessons; none means all.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"hanpan/checker/internal/child"
	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/runner"
	"hanpan/internal/builtin"
)

func main() {
	if err := generate(context.Background(), os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func generate(ctx context.Context, names []string) error {
	r, err := runner.New(ctx, child.Limits{}, false, nil)
	if err != nil {
		return err
	}
	c := builtin.Course()
	if len(names) == 0 {
		names = c.IDs()
	}
	for _, name := range names {
		l, err := c.Find(name)
		if err != nil {
			return err
		}
		known, err := r.DigestMistakes(ctx, l)
		if err != nil {
			return fmt.Errorf("%s: %w", l.ID, err)
		}
		data, _ := json.MarshalIndent(known, "", "\t") // it holds only strings and numbers
		if err := os.WriteFile(filepath.Join(l.ID, hidden.KnownFile), append(data, '\n'), 0o644); err != nil {
			return err
		}
	}
	return nil
}
