// Task 4: INFO is answered with OK. It has no reply: a manager would take that
// line for your move.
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
		return Reply("OK", e.Info(rest))
	case "ABOUT":
		return e.About()
	case "BEGIN":
		return Reply(e.Move(ctx))
	case "TURN":
		if err := e.Oppose(rest); err != nil {
			return Reply("", err)
		}
		return Reply(e.Move(ctx))
	}
	return "UNKNOWN"
}
