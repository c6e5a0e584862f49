// Package probe calls lesson 02. Results travel by name, so that constants
// in another order cost only the first task.
package probe

import compare "hanpan/solutions/02-compare"

// What Sums answers for a result that has no one name.
const (
	Shared  = "shared"
	Unnamed = "unnamed"
)

var names = [3]string{"Draw", "PlayerWins", "ComputerWins"}

func results() [3]compare.Result {
	return [3]compare.Result{compare.Draw, compare.PlayerWins, compare.ComputerWins}
}

func Constants(struct{}) [3]compare.Result { return results() }

func Sums(n [2]int) string {
	got, name := compare.Sums(n[0], n[1]), ""
	for i, result := range results() {
		if result == got && name != "" {
			return Shared
		}
		if result == got {
			name = names[i]
		}
	}
	if name == "" {
		return Unnamed
	}
	return name
}

func Announce(name string) string {
	for i, result := range results() {
		if names[i] == name {
			return compare.Announce(result)
		}
	}
	panic(name + " is not the name of a result")
}
