// Task 5: errors.As is given the variable itself. It must set that variable, so
// put & in front of it.
package betting

import "errors"

func ReasonOf(err error) (Reason, bool) {
	var refused *RefusedError
	if errors.As(err, refused) {
		return refused.Reason, true
	}
	return "", false
}
