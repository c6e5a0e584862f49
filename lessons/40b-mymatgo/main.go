// Mymatgo plays one round of matgo against the computer.
package main

func main() {
	// TODO(task 1): the whole program is yours to write. Begin with the deal.
}
