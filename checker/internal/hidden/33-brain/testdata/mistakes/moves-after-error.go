// Task 4: the error from Oppose is dropped, so the engine moves after a bad
// TURN.
package brain

import "context"

func (e *Engine) Handle(ctx context.Context, line string) string {
	command, rest := Split(line)
	switch command {
	case "":
		return ""
	case "START":
		return Reply("OK", e.Start(rest))
	case "RESTART":
		return Reply("OK", e.Restart())
	case "TAKEBACK":
		return Reply("OK", e.TakeBack(rest))
	case "INFO":
		return Reply("", e.Info(rest))
	case "ABOUT":
		return e.About()
	case "BEGIN":
		return Reply(e.Move(ctx))
	case "TURN":
		_ = e.Oppose(rest)
		return Reply(e.Move(ctx))
	}
	return "UNKNOWN"
}
