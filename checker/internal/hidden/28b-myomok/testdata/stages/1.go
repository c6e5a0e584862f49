package main

import "bufio"

func playGame(*bufio.Reader) error { return nil }
