package main

var directions []direction
