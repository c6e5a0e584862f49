package console

import (
	"errors"
	"flag"
	"fmt"
)

// Fmt has the functions of fmt that use a standard stream, and Log those of log.
var (
	Fmt streams
	Log logger
)

type streams struct{}

func (streams) Print(a ...any) (int, error)                 { return fmt.Fprint(Stdout, a...) }
func (streams) Println(a ...any) (int, error)               { return fmt.Fprintln(Stdout, a...) }
func (streams) Printf(format string, a ...any) (int, error) { return fmt.Fprintf(Stdout, format, a...) }
func (streams) Scan(a ...any) (int, error)                  { return fmt.Fscan(Stdin, a...) }
func (streams) Scanln(a ...any) (int, error)                { return fmt.Fscanln(Stdin, a...) }
func (streams) Scanf(format string, a ...any) (int, error)  { return fmt.Fscanf(Stdin, format, a...) }

type logger struct{}

func (logger) Print(a ...any)                   { fmt.Fprintln(Stderr, fmt.Sprint(a...)) }
func (logger) Println(a ...any)                 { fmt.Fprintln(Stderr, a...) }
func (l logger) Printf(format string, a ...any) { l.Print(fmt.Sprintf(format, a...)) }
func (l logger) Fatal(a ...any)                 { l.Print(a...); Exit(1) }
func (l logger) Fatalln(a ...any)               { l.Println(a...); Exit(1) }
func (l logger) Fatalf(format string, a ...any) { l.Printf(format, a...); Exit(1) }

// Builtin has print and println.
var Builtin builtin

type builtin struct{}

func (builtin) Println(a ...any) { fmt.Fprintln(Stderr, a...) }
func (builtin) Print(a ...any) {
	for _, value := range a {
		fmt.Fprint(Stderr, value)
	}
}

// ResetFlags forgets the flags that have been defined.
func ResetFlags() {
	flag.CommandLine = flag.NewFlagSet(Args[0], flag.ContinueOnError)
	flag.CommandLine.SetOutput(Stderr)
	flag.CommandLine.Usage = func() { flag.Usage() }
	flag.Usage = func() {
		fmt.Fprintf(Stderr, "Usage of %s:\n", Args[0])
		flag.PrintDefaults()
	}
}

// Flag has flag.Parse.
var Flag flags

type flags struct{}

func (flags) Parse() {
	if err := flag.CommandLine.Parse(Args[1:]); errors.Is(err, flag.ErrHelp) {
		Exit(0)
	} else if err != nil {
		Exit(2)
	}
}

// Zero gives a package variable the value that it has in a new process.
func Zero[T any](variable *T) {
	var zero T
	*variable = zero
}
