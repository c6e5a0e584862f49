package sum

// Mine.
