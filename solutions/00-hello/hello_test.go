package main

// go test runs main, and compares what it prints with the comment.
// If you chose a name other than Mina, change it here too.
func Example() {
	main()
	// Output:
	// Welcome to the table!
	// Good luck, Mina
	// Chips left: 70
}
