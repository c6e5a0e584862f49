// Task 3: a jappeok steals only one pi. It steals two.
package capture

func Owed(kind Kind) int {
	switch kind {
	case Jappeok, TookStack, Jjok, Ttadak, Bombed, Sseul:
		return 1
	}
	return 0
}
