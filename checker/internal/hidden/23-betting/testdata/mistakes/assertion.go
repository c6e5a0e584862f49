// Task 5: a type assertion looks only at the outermost error. errors.As looks
// inside.
package betting

func ReasonOf(err error) (Reason, bool) {
	if refused, ok := err.(*RefusedError); ok {
		return refused.Reason, true
	}
	return "", false
}
