// Task 6: the rising diagonal is not looked at. A direction and its opposite, such as {1, 1} and {-1, -1}, lie on the same line.
package main

var directions = []direction{{0, 1}, {1, 0}, {1, 1}, {-1, -1}}
