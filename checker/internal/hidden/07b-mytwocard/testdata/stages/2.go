package main

func main() {
	printTable(drawHand(), drawHand())
}
