// Task 1: White also needs exactly five under renju. Only Black does.
package renju

import grid "hanpan/solutions/26-grid"

func (r Rules) Wins(s grid.Stone, length int) bool {
	if r == Standard || r == Korean || r == Renju {
		return length == 5
	}
	return length >= 5
}
