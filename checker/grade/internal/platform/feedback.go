package platform

// FeedbackZip says how a platform takes a whole class's feedback in one upload.
type FeedbackZip struct {
	// Place returns where the feedback goes for a submission with that ReturnTo.
	Place func(returnTo string) (Place, bool)
	// Upload tells the instructor what to do with the zip, whose path is its one argument.
	Upload string
}

// Place is where one submission's feedback goes in the zip.
type Place struct {
	Path string
	Form Form
	// Recipient is whom the platform gives it to, which may be a group.
	Recipient string
	// Warning, unless empty, is the note on those who may not find or open the file.
	Warning string
}

// Form is the kind of file that a student gets.
type Form int

// Each holds the same feedback.
const (
	FormPage       Form = iota // HTML
	FormText                   // plain text
	FormZippedPage             // a zip that holds the page
)
