// Package cli is the command line.
package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"hanpan/internal/builtin"
	"hanpan/internal/lang"
	"hanpan/internal/lang/catalog"
	"hanpan/internal/suggest"
)

// Main runs the command that os.Args names, and returns its exit status.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// After the first signal, a second one ends the program at once.
	context.AfterFunc(ctx, stop)
	a := &app{course: builtin.Course(), in: os.Stdin, out: os.Stdout, errOut: os.Stderr}
	args := commandLine(os.Args)
	root, err := a.start(args)
	if err != nil {
		return a.exitStatus(ctx, err)
	}
	root.SetArgs(args)
	return a.exitStatus(ctx, root.ExecuteContext(ctx))
}

// The groups under which help lists the commands.
const (
	groupLearn = "learn"
	groupCare  = "care"
	groupPlay  = "play"
	groupTeach = "teach"
)

func (a *app) root() *cobra.Command {
	// A double click on Windows should open the launcher.
	cobra.MousetrapHelpText = ""
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "hanpan",
		Short: lang.Text("Learn Go by building games"),
		Long:  lang.Text("Hanpan is a Go course that is learned by building games.\nWithout a command, it opens the launcher."),
		Example: lang.Text(`  hanpan init course    make your own copy of the course
  cd course
  hanpan show           read the first lesson
  hanpan check          check your answer`),
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
		Args:          unknownCommand,
	}
	root.PersistentPreRun = func(cmd *cobra.Command, _ []string) { a.addInstalled(cmd) }
	a.addLauncher(root)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error { return usageError(cmd, flagError(err)) })
	root.PersistentFlags().StringVarP(&a.dir, "directory", "C", ".", lang.Text("use the course in `DIR`"))
	root.PersistentFlags().String(languageFlag, "", lang.Text("show all in `LANGUAGE`: {tags}", strings.Join(catalog.Builtin().Tags(), ", ")))
	root.AddGroup(
		&cobra.Group{ID: groupLearn, Title: lang.Text("Learn:")},
		&cobra.Group{ID: groupCare, Title: lang.Text("Look after your work:")},
		&cobra.Group{ID: groupPlay, Title: lang.Text("Play:")},
	)
	add := func(group string, commands ...*cobra.Command) {
		for _, cmd := range commands {
			cmd.GroupID = group
			root.AddCommand(cmd)
		}
	}
	add(groupLearn, a.initCommand(), a.listCommand(), a.showCommand(), a.checkCommand(), a.watchCommand(), a.runCommand(),
		a.tryCommand(), a.traceCommand(), a.practiceCommand(), a.hintCommand(), a.solutionCommand(), a.skipCommand())

	add(groupCare, a.resetCommand(), a.undoCommand(), a.updateCommand(), a.submitCommand(), a.doctorCommand())

	add(groupPlay, a.playCommand(), a.demoCommand(), a.explainCommand(), a.simCommand(), a.brainCommand())

	// The linker leaves all that only these use out of the student edition.
	if !builtin.Student {
		root.AddGroup(&cobra.Group{ID: groupTeach, Title: lang.Text("Teach:")})
		add(groupTeach, a.gradeCommand(), a.reviewCommand(), a.courseFileCommand(), a.mergeCommand(), a.termCommand(), a.sampleClassCommand())
		add(groupTeach, a.exportCommand(), a.arenaCommand(), a.replayCommand())
		add(groupTeach, a.newCommand(), a.verifyCommand(), a.packCommand())
	}

	add("", a.versionCommand(), a.prepareCommand())
	return root
}

func unknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, cmd := range root.Commands() {
		if !cmd.Hidden {
			names = append(names, cmd.Name())
		}
	}
	if builtin.Student {
		return lang.Error("there is no command {arg:q} in the student edition, which leaves out grading and the other teaching commands. Did you mean {nearest}? To see them all: hanpan help", args[0], suggest.Nearest(args[0], names))
	}
	return lang.Error("there is no command {arg:q}. Did you mean {nearest}? To see them all: hanpan help", args[0], suggest.Nearest(args[0], names))
}

// usageError adds the way to a command's help.
func usageError(cmd *cobra.Command, err error) error {
	return lang.Error("{err:w}\nUsage: {useLine}\nFor examples: {commandPath} --help", err, strings.TrimSuffix(cmd.UseLine(), " [flags]"), cmd.CommandPath())
}

// arguments accepts from least to most arguments. missing says what to add.
func arguments(least, most int, missing string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return usageError(cmd, errors.New(missing))
		case len(args) > most:
			return usageError(cmd, lang.Error("{arg:q} is one argument too many", args[most]))
		}
		return nil
	}
}
