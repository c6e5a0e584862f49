package table

// Seater is a table at whose demo a person can take over a seat, with the key
// m, and give it back. Either can happen between any two steps.
//
// Env.Demo stays true, and Env.Taken says which seat it is. On that seat's
// turn Next returns the zero Step, and the shell offers Controls and clicks as
// in a game. The other seats and the next round still come by themselves. Show
// that seat's hand, and no other unless Env.ShowAll is set.
type Seater interface {
	// Seats names the seats that can be taken, in the order that Env.Taken counts them.
	Seats() []string
}

// Sharer is a table at which people with hidden hands share the keyboard.
//
// Whenever Viewer names a person after another or after nobody, the shell covers the
// felt, holds the game, and asks for the keyboard to be passed. Enter lifts the
// cover, after a short pause that keeps one press too many from doing so: a
// test calls Settle first.
type Sharer interface {
	// Viewer names the person whose hand Draw and Controls show now. It is ""
	// if they show no secret, or if only one person plays. recap tells
	// that person what has just happened, and everyone may read it.
	Viewer() (name, recap string)
}

// Keeper is a table that knows whether leaving would lose anything. If so, q
// asks first. At any other table it asks once the person has done something.
type Keeper interface {
	// InProgress is false for a game that has not begun, is over, or is saved as it stands.
	InProgress() bool
}

// Take gives a seat of a demo to the person. Only the shell and tests call it.
func (e *Env) Take(seat int) { e.taken = seat + 1 }

// GiveBack returns the person's seat to its bot. Only the shell and tests call it.
func (e *Env) GiveBack() { e.taken = 0 }

// Taken returns the seat that a person has taken over in a demo.
func (e *Env) Taken() (seat int, ok bool) { return e.taken - 1, e.taken > 0 }

// Took reports whether a person has taken over this seat.
func (e *Env) Took(seat int) bool { return seat >= 0 && e.taken == seat+1 }

// Watching reports whether this is a demo in which no seat is taken.
func (e *Env) Watching() bool { return e.Demo && e.taken == 0 }

// SeesAll reports whether a bot's reasons may be shown while its hand is still in play.
func (e *Env) SeesAll() bool { return e.Watching() || e.ShowAll }
