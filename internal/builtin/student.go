//go:build student

package builtin

// Student is set in the edition that holds no answers and no teaching commands.
const Student = true
