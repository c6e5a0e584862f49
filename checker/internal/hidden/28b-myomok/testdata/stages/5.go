package main

var directions = []direction{{0, 1}, {1, 0}}
