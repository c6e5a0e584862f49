// Given: events and results in words, for any screen.

package matgo

import (
	"fmt"

	capture "hanpan/solutions/37-capture"
	gostop "hanpan/solutions/39-gostop"
)

// Call returns what players call out at an event, in Latin letters and in
// Hangul. Both are empty for an ordinary event.
func (e Event) Call() (name, hangul string) {
	switch e.Kind {
	case capture.Jjok:
		return "Jjok", "쪽"
	case capture.Ppeok:
		return "Ppeok", "뻑"
	case capture.Jappeok:
		return "Jappeok", "자뻑"
	case capture.TookStack:
		return "Stack", "뻑 먹기"
	case capture.Ttadak:
		return "Ttadak", "따닥"
	case capture.Sseul:
		return "Sseul", "쓸"
	case capture.Bombed:
		return "Bomb", "폭탄"
	case Shook:
		return "Shake", "흔들기"
	case SaidGo:
		return fmt.Sprintf("%d Go", e.Amount), fmt.Sprintf("%d고", e.Amount)
	case SaidStop:
		return "Stop", "스톱"
	}
	return "", ""
}

// Words tells what the event's seat did. It follows a name: "played 3G".
func (e Event) Words() string {
	switch e.Kind {
	case Played, Flipped, capture.Stole:
		return fmt.Sprintf("%s %v", e.Kind, e.Cards)
	case capture.Laid:
		return fmt.Sprintf("left %v on the floor", e.Cards)
	case capture.Ppeok:
		return fmt.Sprintf("left %v stuck on the floor", e.Cards)
	case capture.Sseul:
		return "cleared the floor"
	case Shook:
		return fmt.Sprintf("showed %v", e.Cards)
	case SpentBlank:
		return "spent a blank"
	case Drew:
		return "drew a card"
	case Earned:
		return fmt.Sprintf("earned a side payment of %d", e.Amount)
	case SaidGo, SaidStop:
		return fmt.Sprintf("said %s", e.Kind)
	}
	return fmt.Sprintf("captured %v", e.Cards)
}

// Words tells how the round ended, given the names of seats 0 and 1.
func (r Result) Words(names [2]string) string {
	switch r.Ending {
	case Stopped:
		return fmt.Sprintf("%s won %d.", names[r.Winner], r.Payout)
	case Chongtong:
		return fmt.Sprintf("Chongtong (총통)! %s won %d with %v.", names[r.Winner], r.Payout, r.Fours)
	case ThirdPpeok:
		return fmt.Sprintf("A third ppeok (삼뻑)! %s won %d.", names[r.Winner], r.Payout)
	case Nagari:
		return "Nagari (나가리): nobody won."
	case Redeal:
		return fmt.Sprintf("A new deal, because of four of a month: %v.", r.Fours)
	}
	return ""
}

// Lines returns the working of the payout, and nothing if nobody won.
func (r Result) Lines() []gostop.Line {
	switch r.Ending {
	case Stopped:
		return r.Bill.Lines()
	case Chongtong:
		return fixedLines("chongtong (총통)", ChongtongPoints, r.Payout)
	case ThirdPpeok:
		return fixedLines("third ppeok (삼뻑)", ThirdPpeokPoints, r.Payout)
	}
	return nil
}

func fixedLines(name string, points, payout int) []gostop.Line {
	lines := []gostop.Line{{Name: name, Amount: fmt.Sprint(points)}}
	if carry := payout / points; carry > 1 {
		lines = append(lines, gostop.Line{Name: "carry from nagari (나가리)", Amount: fmt.Sprintf("x%d", carry)})
	}
	return append(lines, gostop.Line{Name: "payout", Amount: fmt.Sprintf("= %d", payout)})
}
