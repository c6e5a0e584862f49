package probe

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"

	"hanpan/checker/internal/probekit"
	ranks "hanpan/solutions/21-ranks"
	equity "hanpan/solutions/24-equity"
	seotda "hanpan/solutions/25-seotda"
)

const (
	saveFile = "seotda-save.json"
	// keptFile holds a save that did not load, which may be the fault of Read and not of the file.
	keptFile = "seotda-save-old.json"
)

// Run plays a match against two bots. The lesson's code saves it after every move, and resumes it at the next run.
func Run(env probekit.Env) error {
	if env.Rules == "simple" {
		return ranks.Run(ranks.NewGame(env.Rand), env.In, env.Out)
	}
	g, err := resumeMatch(env)
	if g == nil && err == nil {
		g, err = seotda.NewGame(env.Rand.Uint64N(1_000_000), 3)
	}
	if err != nil {
		return err
	}

	var save bytes.Buffer
	var unsaved error
	keep := func(s seotda.Saved) error {
		save.Reset()
		if unsaved = seotda.Write(&save, s); unsaved == nil && save.Len() == 0 {
			unsaved = errors.New("your Write does not write anything yet")
		} else if unsaved == nil {
			unsaved = env.Files.WriteFile(saveFile, save.Bytes())
		}
		return nil // the game can be played all the same
	}
	_ = keep(g.Saved())
	if err := seotda.Run(g, equity.Choose, env.In, env.Out, keep); err != nil {
		return err
	}
	if unsaved != nil {
		fmt.Fprintf(env.Out, "\nThe match is not saved: %v.\n", unsaved)
		return nil
	}
	fmt.Fprintf(env.Out, "\nYour Write has saved this match in %s:\n%s\n", saveFile, bytes.TrimSpace(save.Bytes()))
	if !isOver(g) {
		fmt.Fprintln(env.Out, "To go on from here: hanpan run 25")
	}
	return nil
}

func isOver(g *seotda.Game) bool { return g.Phase() == seotda.Finished || g.View(0).Gone[0] }

// resumeMatch returns the saved match, or nil if a new one is to begin.
func resumeMatch(env probekit.Env) (*seotda.Game, error) {
	data, err := env.Files.ReadFile(saveFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("%w. Move that file away, and run this again", err)
	}
	g, err := seotda.Load(bytes.NewReader(data))
	switch {
	case err != nil:
		fmt.Fprintf(env.Out, "%s does not load with your code: %v.\nIt is kept as %s, and a new match begins.\n\n", saveFile, err, keptFile)
		return nil, env.Files.WriteFile(keptFile, data)
	case isOver(g):
		fmt.Fprintf(env.Out, "The match in %s is over, so a new one begins.\n\n", saveFile)
		return nil, nil
	}
	fmt.Fprintf(env.Out, "Your Read and Resume bring back %s at hand %d.\nFor a new match, delete that file.\n\n", saveFile, g.Saved().Hand)
	return g, nil
}
