// Package threecard plays three-card seotda: each seat is dealt three cards,
// and keeps two of them for the showdown.
package threecard
