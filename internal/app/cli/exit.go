package cli

import (
	"context"
	"errors"

	"hanpan/checker"
	"hanpan/internal/lang"
)

// A command's error is bad usage or input, unless it is one of the two below.
const (
	exitNotPassed   = 1
	exitUsage       = 2
	exitFault       = 3
	exitInterrupted = 130
)

// errNotPassed ends a command that has already shown what failed.
var errNotPassed = lang.Error("a check did not pass")

type faultError struct{ error }

// fault marks an error as the checker's own. A missing Go is the user's to mend.
func fault(err error) error {
	if err == nil || errors.Is(err, checker.ErrNoGo) {
		return err
	}
	return faultError{err}
}

func (a *app) exitStatus(ctx context.Context, err error) int {
	_, isFault := errors.AsType[faultError](err)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errNotPassed):
		return exitNotPassed
	case ctx.Err() != nil && (isFault || errors.Is(err, context.Canceled)):
		return exitInterrupted
	case isFault:
		a.say("hanpan: " + err.Error() + "\n" + lang.Text("This is hanpan's fault and no verdict on the code. Your files are as they were. To look for the cause: hanpan doctor"))
		return exitFault
	default:
		a.say("hanpan: " + err.Error())
		return exitUsage
	}
}
