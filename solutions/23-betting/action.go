// Given: the actions, and the error that refuses one.

package betting

import (
	"fmt"
	"slices"
)

// Action is what a seat does on its turn.
type Action string

// The eight actions.
const (
	Check   Action = "check"
	Pping   Action = "pping"
	Call    Action = "call"
	Ttadang Action = "ttadang"
	Quarter Action = "quarter"
	Half    Action = "half"
	Full    Action = "full"
	Die     Action = "die"
)

// Actions returns every action, in the order of a menu.
func Actions() []Action {
	return []Action{Check, Pping, Call, Ttadang, Quarter, Half, Full, Die}
}

// Hangul returns the action's Korean name, or "" if there is no such action.
func (a Action) Hangul() string {
	i := slices.Index(Actions(), a)
	if i < 0 {
		return ""
	}
	return []string{"체크", "삥", "콜", "따당", "쿼터", "하프", "풀", "다이"}[i]
}

// Raises reports whether the action opens the betting or makes the bet higher.
func (a Action) Raises() bool {
	return a == Pping || a == Ttadang || a == Quarter || a == Half || a == Full
}

// Reason says why an action is refused.
type Reason string

// The reasons for a refusal.
const (
	BetMade   Reason = "there is a bet already"
	NoBet     Reason = "nothing is bet yet"
	Passive   Reason = "a seat that has checked or called may not raise in that round"
	AtLimit   Reason = "the bet is as high as the shortest stack allows"
	RoundOver Reason = "the betting is over"
	Unknown   Reason = "there is no such action"
)

// RefusedError is the error for an action that the rules do not allow now.
type RefusedError struct {
	Action Action
	Reason Reason
}

// Error makes a *RefusedError an error.
func (e *RefusedError) Error() string {
	return fmt.Sprintf("cannot play %q: %s", e.Action, e.Reason)
}
