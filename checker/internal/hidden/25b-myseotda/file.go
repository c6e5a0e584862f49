package myseotda

import (
	"regexp"
	"slices"
	"strconv"

	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/referee"
	"hanpan/internal/lang"
)

const (
	tallyFile              = "tally.txt"
	freshRule lang.Message = "After a damaged file, all three counts start from zero."
)

// saved is what a run left in its file, and the tally that it last showed.
type saved struct {
	text  string
	tally tally
}

func startWith(t *judge.T, text, cards string) *referee.Session {
	return program().Start(t, referee.Setup{Args: deckFlag(cards), Files: map[string]string{tallyFile: text}})
}

// resume plays the first round of the run after the one that left this file.
func (s saved) resume(t *judge.T, cards string, rule lang.Message) *match {
	m := &match{startWith(t, s.text, cards), s.tally}
	m.playRoundBy(rule)
	return m
}

const resumeRule lang.Message = "An earlier run of your program left this file, and the tally goes on from where that run stopped."

func (m *match) file(rule lang.Message) saved {
	text, ok := m.Files()[tallyFile]
	if !ok {
		m.FailHere("{rule} But no file of that name has been written.", rule)
	}
	return saved{text, m.tally}
}

// quit answers no, and returns what the run leaves.
func (m *match) quit() saved {
	m.Type("n", askRule)
	return m.file("The tally is saved in tally.txt.")
}

// playRuns plays a run of one round for each deal, with each run's file handed to the next.
func playRuns(t *judge.T, deals ...string) saved {
	first := match{Session: program().Start(t, referee.Setup{Args: deckFlag(deals[0])})}
	first.playRound()
	left := first.quit()
	for _, cards := range deals[1:] {
		left = left.resume(t, cards, resumeRule).quit()
	}
	return left
}

// playLong plays one run of many rounds, and leaves it at its last question.
func playLong(t *judge.T, rounds int) *match {
	m := &match{Session: program().Start(t, referee.Setup{Plan: yeses(rounds - 1)})}
	m.playRound()
	for range rounds - 1 {
		m.Type("y", askRule)
		m.playRound()
	}
	return m
}

func checkKept(t *judge.T) {
	playRuns(t, winningDeal, winningDeal, losingDeal, drawnDeal, winningDeal, losingDeal)
	// Counts of two and three digits.
	playLong(t, 300).quit().resume(t, drawnDeal, resumeRule)
}

func checkKeptOnStop(t *judge.T) {
	for rounds := 1; rounds <= 3; rounds++ {
		playLong(t, rounds).
			file("A player may press Ctrl+C at this question, so the tally is in tally.txt by now.").
			resume(t, drawnDeal, "An earlier run of your program was stopped at its question, as by Ctrl+C, and left this file. The tally goes on from where that run stopped.")
	}
}

func wantNoWarning(s *referee.Session, rule lang.Message) {
	if line, ok := s.Peek("Warning"); ok {
		line.Fail("{rule} So there is no warning.", rule)
	}
}

func checkNoWarning(t *judge.T) {
	wantNoWarning(program().Start(t, referee.Setup{}), "A missing file is not damaged: on the first run there is none.")
	for _, cards := range []string{winningDeal, losingDeal, drawnDeal} {
		wantNoWarning(startWith(t, playRuns(t, cards).text, cards), "Your program wrote this file itself, and a count may be zero.")
	}
}

// warns reports whether a warning comes before the first deal.
func warns(s *referee.Session) bool {
	line, ok := s.Peek("Warning", "You")
	return ok && line.Label == "Warning"
}

// playAfterWarning plays a round from a tally of zero.
func playAfterWarning(s *referee.Session) *match {
	if _, ok := s.Peek("You"); !ok {
		s.FailHere("After the warning the game goes on, with the first deal.")
	}
	m := &match{Session: s}
	m.playRoundBy(freshRule)
	return m
}

func wantWarning(s *referee.Session, rule lang.Message) {
	if warns(s) {
		return
	}
	const missing lang.Message = "{rule} It is damaged, so a line with Warning: comes before the first deal."
	if line, ok := s.Peek("You"); ok {
		line.Fail(missing, rule)
	}
	s.FailHere(missing, rule)
}

func checkDamaged(t *judge.T) {
	const foreign lang.Message = "This file is not in your format."
	for _, damaged := range []struct {
		text string
		rule lang.Message
	}{{"hello\n", foreign}, {"this is no tally", foreign}, {"\x00\xff?", foreign}, {"", "This file is empty."}} {
		s := startWith(t, damaged.text, winningDeal)
		wantWarning(s, damaged.rule)
		left := playAfterWarning(s).quit()
		wantNoWarning(startWith(t, left.text, drawnDeal), "The next save replaces a damaged file, and your program left this one after a warning.")
		left.resume(t, drawnDeal, resumeRule)
	}
}

// checkBadCount edits the program's own file, in each place that may be a count.
// The format is the student's, so an edit after which the tally is still right may go unnoticed.
func checkBadCount(t *judge.T) {
	good := playRuns(t, slices.Concat(slices.Repeat([]string{winningDeal}, 4), slices.Repeat([]string{losingDeal}, 3), []string{drawnDeal, drawnDeal})...)
	counts := []string{strconv.Itoa(good.tally.won), strconv.Itoa(good.tally.lost), strconv.Itoa(good.tally.drawn)}
	for _, at := range regexp.MustCompile(`\d+`).FindAllStringIndex(good.text, -1) {
		if !slices.Contains(counts, good.text[at[0]:at[1]]) {
			continue
		}
		before, after := good.text[:at[0]], good.text[at[1]:]
		for _, edit := range []struct {
			text string
			rule lang.Message
		}{
			{before + "-1" + after, "This is your program's file, with one count set below zero."},
			{before + "x" + after, "This is your program's file, with an x in place of one count."},
			{before, "This is your program's file, cut short so that a count is missing."},
		} {
			s := startWith(t, edit.text, drawnDeal)
			if !warns(s) && goesOnFrom(startWith(t, edit.text, drawnDeal), good.tally) {
				continue
			}
			wantWarning(s, edit.rule)
			playAfterWarning(s)
		}
	}
}

func goesOnFrom(s *referee.Session, before tally) bool {
	r := readDeal(s)
	_, got := r.readTally()
	return got == before.after(r.deal)
}
