// Myomok is five in a row for two people at one keyboard.
package main

func main() {
	// TODO(task 1): the whole program is yours to write. Begin with the menu.
}
