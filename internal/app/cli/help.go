package cli

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"hanpan/internal/lang"
)

// cobraLines are the lines that cobra itself puts into a help page, and has only in English.
var cobraLines = []lang.Message{
	"Usage:", "Examples:", "Available Commands:", "Additional Commands:", "Flags:", "Global Flags:",
	`Use "hanpan [command] --help" for more information about a command.`,
	`Use "hanpan completion [command] --help" for more information about a command.`,
}

// translatedHelp prints cobra's help page, with cobra's and pflag's own words in the reader's language.
func translatedHelp(cmd *cobra.Command, _ []string) {
	describeBuiltIns(cmd)
	usage := "\n" + cmd.UsageString()
	for _, line := range cobraLines {
		usage = strings.Replace(usage, "\n"+line.ID()+"\n", "\n"+line.String()+"\n", 1)
	}
	usage = regexp.MustCompile(`(?m)\(default (\S+)\)$`).ReplaceAllString(usage, lang.Text("(default {value})", "${1}"))
	about := cmd.Long
	if about == "" {
		about = cmd.Short
	}
	fmt.Fprintf(cmd.OutOrStdout(), "%s\n%s", strings.TrimSpace(about), usage)
}

// describeBuiltIns words the flags and the commands that cobra adds.
func describeBuiltIns(shown *cobra.Command) {
	for name, usage := range map[string]lang.Message{"help": "show this help", "version": "print the version", "no-descriptions": "complete without descriptions"} {
		if flag := shown.Flags().Lookup(name); flag != nil {
			flag.Usage = usage.String()
		}
	}
	loaders := map[string]string{
		"bash": "source <(hanpan completion bash)", "zsh": "source <(hanpan completion zsh)", "fish": "hanpan completion fish | source",
		"powershell": "hanpan completion powershell | Out-String | Invoke-Expression",
	}
	for _, cmd := range shown.Root().Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Short, cmd.Long = lang.Text("Show a command's help"), ""
		case "completion":
			cmd.Short, cmd.Long = lang.Text("Write the script by which a shell completes commands"), ""
			for _, shell := range cmd.Commands() {
				shell.Short = lang.Text("Write the script for {shell}", shell.Name())
				shell.Long = lang.Text("This line makes Tab complete hanpan's commands in {shell}, if the shell's own\ncompletion is on. To keep it, put it in the shell's start-up file.\n\n  {line}", shell.Name(), loaders[shell.Name()])
			}
		}
	}
}

// flagError makes a message of pflag's error.
func flagError(err error) error {
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if e.GetSpecifiedShortnames() != "" {
			return lang.Error("unknown shorthand flag: '{letter}' in -{letters}", e.GetSpecifiedName(), e.GetSpecifiedShortnames())
		}
		return lang.Error("unknown flag: --{flag}", e.GetSpecifiedName())
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		if e.GetSpecifiedShortnames() != "" {
			return lang.Error("flag needs an argument: '{letter}' in -{letters}", e.GetSpecifiedName(), e.GetSpecifiedShortnames())
		}
		return lang.Error("flag needs an argument: --{flag}", e.GetSpecifiedName())
	}
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if strings.Contains(e.GetFlag().Value.Type(), "int") {
			return lang.Error(`invalid argument {value:q} for "--{flag}" flag: {cause:w}{#whole number}`, e.GetValue(), e.GetFlag().Name, e.Unwrap())
		}
		return lang.Error(`invalid argument {value:q} for "--{flag}" flag: {cause:w}`, e.GetValue(), e.GetFlag().Name, e.Unwrap())
	}
	if e, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return lang.Error("bad flag syntax: {flag}", e.GetSpecifiedFlag())
	}
	return err
}
