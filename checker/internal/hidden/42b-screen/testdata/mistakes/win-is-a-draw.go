// Task 2: a win is called a draw. A game that is won is over too, so ask for the winner first.
package screen

func (s *State) Status() string {
	if s.Game.Over() {
		return "A draw"
	}
	if s.Refusal != nil {
		return "Refused: " + s.Refusal.Error()
	}
	return s.Game.Turn().String() + " to move"
}
