package verify

import (
	"hanpan/checker/internal/hidden"
	"hanpan/internal/syntax"
)

// checkInstructions checks that each instruction can be judged, and that no right answer is advised on it.
func (p *proof) checkInstructions() {
	l := p.lesson
	for _, instruction := range hidden.Instructions(l.ID) {
		if _, code := syntax.Reach(p.parts.solution, instruction.In); code == nil {
			p.problem("an instruction is about %s, which the solution does not declare", instruction.In)
		}
	}
	for _, advice := range hidden.Unfollowed(l, l.Solution()) {
		p.problem("the solution would be advised: %s", advice)
	}
	for _, other := range hidden.OtherAnswers(l) {
		for _, advice := range hidden.Unfollowed(l, hidden.Answer(l, other)) {
			p.problem("the right answer in %s would be advised: %s", other.Name, advice)
		}
	}
}
