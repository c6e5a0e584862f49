//go:build !unix

package workspace

import "errors"

func handicap(string) error { return errors.ErrUnsupported }
