package cli

import (
	"cmp"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"hanpan/internal/lang"
	"hanpan/internal/lang/catalog"
	"hanpan/internal/workspace"
)

const (
	languageFlag     = "lang"
	languageVariable = "HANPAN_LANG"
	// forTheRoom, as an annotation, marks a teaching command whose output students see.
	forTheRoom = "for the room"
)

// start returns the commands for args, with the program in the language that those call for.
func (a *app) start(args []string) (*cobra.Command, error) {
	// Help is worded as the commands are made, so these flags are read ahead of the rest.
	early := pflag.NewFlagSet("", pflag.ContinueOnError)
	early.ParseErrorsAllowlist.UnknownFlags = true
	early.SetOutput(io.Discard)
	early.BoolP("help", "h", false, "")
	named, dir, asJSON := early.String(languageFlag, "", ""), early.StringP("directory", "C", ".", ""), early.Bool("json", false, "")
	_ = early.Parse(args) // the command reports what is wrong

	root := a.root()
	if cmd, _, _ := root.Find(args); !early.Changed(languageFlag) && (*asJSON || staysEnglish(cmd)) {
		return root, nil
	}
	languages := catalog.Builtin()
	variable := os.Getenv(languageVariable)
	tag := cmp.Or(languages.Find(*named), languages.Find(variable), languages.Find(workspace.LanguageOf(*dir)))
	if tag == "" {
		tag = languages.System()
	}
	if err := a.useLanguage(tag); err != nil {
		return nil, err
	}
	offered := strings.Join(languages.Tags(), ", ")
	if early.Changed(languageFlag) && languages.Find(*named) == "" {
		return nil, lang.Error("there is no language {name:q}. Give --lang one of these: {tags}", *named, offered)
	}
	if *named == "" && variable != "" && languages.Find(variable) == "" {
		a.say("hanpan: " + lang.Text("HANPAN_LANG is passed over, as there is no language {name:q}. Set it to one of these: {tags}", variable, offered))
	}
	if tag != lang.English {
		root = a.root()
		root.SetHelpFunc(translatedHelp)
	}
	return root, nil
}

func (a *app) useLanguage(tag string) error {
	a.course = a.course.In(tag)
	return fault(catalog.Builtin().Use(tag))
}

// staysEnglish reports whether a command is an instructor's tool, whose files must not depend on who runs it.
func staysEnglish(cmd *cobra.Command) bool {
	for cmd.HasParent() && cmd.Parent().HasParent() {
		cmd = cmd.Parent()
	}
	return cmd.GroupID == groupTeach && cmd.Annotations[forTheRoom] == ""
}
