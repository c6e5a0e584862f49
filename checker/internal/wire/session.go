package wire

// Session is one run of a whole program, from its start. To type one more line,
// the checker asks for the same session again with that line added. So a
// session is a call like any other, which can be repeated and traced.
type Session struct {
	// Seed decides the program's random numbers and its clock.
	Seed  uint64
	Args  []string
	Files map[string]string
	Typed []string
	// EndInput ends the input after the typed lines.
	EndInput bool
}

// Played is how a Session went.
type Played struct {
	// Printed is what came before the first typed line, and then what came after
	// each one that was read. The end of the input counts as a line.
	Printed []string
	// Waiting means that the program wants a line that was not typed. Otherwise it has ended, with Status.
	Waiting bool
	Status  int
	Files   map[string]string
}

// FileRequest is how a game asks hanpan for a file, which it cannot open itself.
type FileRequest struct {
	Name  string
	Write bool
	Data  string
}

// FileAnswer is the reply to a FileRequest.
type FileAnswer struct {
	Data    string
	Missing bool
	// Refusal says why the file cannot be had, if it is not simply missing.
	Refusal string
}

// Untranslated is a game's request for a message in the reader's language. The reply is a string.
type Untranslated struct {
	English string
	Count   int
}

// MostFileBytes bounds a file that a student's code keeps.
const MostFileBytes = 1 << 20
