package platform

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode"

	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/lang"
	"hanpan/internal/sheet"
)

// Moodle numbers its participants anew in each assignment, which has a grading worksheet of its own.
var Moodle = &Platform{
	Name:            "moodle",
	Split:           readMoodle,
	NumbersStudents: true,
	ReadSheet:       readWorksheet,
	Roster: Roster{
		NumberIn:      participant,
		NumbersChange: true,
		Namesakes:     "to tell students of one name apart, give Moodle's grading worksheet as --roster: it has the participant numbers",
	},
	Gradebook: moodleGradebook,
	Feedback: FeedbackZip{
		Place:  moodlePlace,
		Upload: `In Moodle, give %s to "Upload multiple feedback files in a zip". Do that after the worksheet, or Moodle skips its marks.`,
	},
}

var moodleName = lazyPattern(`^(.*?)(?:_(\d+))?_assignsubmission_([a-z]+)(?:_(.*))?$`)

func readMoodle(d Download) (taken []*Submission, rest []Entry, err error) {
	students := byStudent{}
	for _, entry := range d.Entries {
		m := moodleName().FindStringSubmatch(entry.Name())
		if m == nil {
			rest = append(rest, entry)
			continue
		}
		// The default group has no number.
		s := students.get(strings.TrimSuffix(m[1]+"_"+m[2], "_"), Person{ID: cmp.Or(m[2], m[1]), Name: m[1], Numbered: m[2] != ""})
		if m[2] != "" {
			s.ReturnTo = s.Label
		}
		s.Entries = append(s.Entries, entry.Renamed(cmp.Or(m[4], m[3])))
	}
	return students.all(), rest, nil
}

// moodlePlace keeps the number that the download had, which for a team is the team's.
// Moodle takes what follows the first underscore for it, and before 4.1 needs the last one.
func moodlePlace(returnTo string) (Place, bool) {
	name, number := cutNumber(returnTo)
	if !strings.HasSuffix(name, "_") || number == "" {
		return Place{}, false
	}
	name = strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) && r != '-' }), " ")
	return Place{Path: cmp.Or(name, "Participant") + "_" + number + "_assignsubmission_file_/feedback.html", Recipient: number}, true
}

// participant returns the number of a cell such as Moodle's "Participant 771204",
// whose word is translated and may have no space after it. It returns "" for other text.
func participant(cell string) (number string) {
	word, number := cutNumber(cell)
	if len(word) < 5 {
		return "" // at most a login, such as s1001
	}
	return number
}

// moodleGradebook recognises the export of all a course's grades, or else one assignment's worksheet.
func moodleGradebook(rows [][]string, ids []int) (Gradebook, bool) {
	var columns []Column
	for c, title := range rows[0] {
		// A title is like "Assignment: Week 2 (Real)". An item that is marked by hand has no kind before it.
		if name, ok := strings.CutSuffix(sheet.Fold(title), " (real)"); ok && name != "course total" {
			if _, bare, hasKind := strings.Cut(name, ": "); hasKind {
				name = bare
			}
			columns = append(columns, Column{Index: c, Name: name, OnlyIfNamed: strings.HasSuffix(name, " total")})
		}
	}
	if len(ids) > 0 && (columns != nil || slices.ContainsFunc(rows[0], sheet.Is("course total (real)"))) {
		return Gradebook{Columns: columns, Placeholders: []string{"-"}}, true
	}
	return moodleWorksheet(rows, ids)
}

func moodleWorksheet(rows [][]string, ids []int) (Gradebook, bool) {
	titles, id := rows[0], participantColumn(rows, ids)
	if id < 0 {
		return Gradebook{}, false
	}
	maximum, changeable := slices.IndexFunc(titles, sheet.Is("maximum grade")), slices.IndexFunc(titles, sheet.Is("grade can be changed"))
	return Gradebook{
		Columns: FreeColumns(titles, append([]int{id}, ids...)),
		Usual:   "Grade",
		Maximum: func(row []string, column int) string {
			if maximum >= 0 {
				return sheet.Cell(row, maximum)
			}
			return sheet.Cell(row, column+1) // where Moodle puts it, in any language
		},
		Number: func(row []string) string {
			_, number := cutNumber(sheet.Cell(row, id))
			return number
		},
		NumberColumn: id,
		Comments:     commentsColumn(rows),
		Upload:       `In Moodle, give %s to "Upload grading worksheet", on the assignment's page of submissions.`,
		Lowered:      "Moodle skips a grade above the maximum, so these were lowered to it",
		SecondUpload: "if you have uploaded marks from this worksheet before, Moodle will skip the changed ones. Download the worksheet again and grade with that, " +
			`or tick "Allow updating records that have been modified more recently in Moodle than in the spreadsheet"`,
		Warning: func(row []string) string {
			if sheet.Is("no")(sheet.Cell(row, changeable)) {
				return "Moodle has locked their grade, and will skip it until you unlock it"
			}
			return ""
		},
	}, true
}

// commentsColumn returns the column of feedback comments, or 0. Where the titles
// are translated, it is the last, after the time of the grade.
func commentsColumn(rows [][]string) int {
	titled := FreeColumns(rows[0], nil)
	if c := slices.IndexFunc(rows[0], sheet.Is("feedback comments")); c >= 0 || slices.ContainsFunc(rows[0], sheet.Is("identifier")) {
		return max(c, 0)
	}
	holdsTimes := func(c int) bool {
		return !slices.ContainsFunc(rows[1:], func(row []string) bool { return len(row) > 1 && !timeOrDash().MatchString(sheet.Cell(row, c)) })
	}
	// Before the time of the grade stand the grade, its maximum, whether it can be changed, and the submission's time.
	if last := titled[len(titled)-1].Index; last > 5 && holdsTimes(last-1) && !holdsTimes(last) {
		return last
	}
	return 0
}

// participantColumn returns the column of participants, or -1. Where the titles
// are translated, it is the first, with a word such as Participant and a number.
func participantColumn(rows [][]string, ids []int) int {
	titles := rows[0]
	if c := slices.IndexFunc(titles, sheet.Is("identifier")); c >= 0 {
		return c
	}
	filled := FreeColumns(titles, nil)
	if len(rows) < 2 || len(filled) < 3 {
		return -1
	}
	first := filled[0].Index
	if slices.Contains(ids, first) && sheet.Fold(titles[first]) != "id" || participant(sheet.Cell(rows[1], first)) == "" {
		return -1
	}
	return first
}

// worksheet is the participants' rows. A column that it lacks is -1.
type worksheet struct {
	rows                               [][]string
	id, name, status, group, time, due int
}

func readWorksheet(rows [][]string, taken []*Submission, deadline time.Time) bool {
	header := slices.IndexFunc(rows, func(row []string) bool { return len(FreeColumns(row, nil)) > 1 })
	if header < 0 || participantColumn(rows[header:], nil) < 0 {
		return false
	}
	w := layOutWorksheet(rows[header:], taken)
	if !slices.ContainsFunc(w.rows, func(row []string) bool { return participant(sheet.Cell(row, w.id)) != "" }) {
		return false
	}
	// Someone with work of their own, such as a folder that the instructor added, is marked for that.
	ownWork := map[string]bool{}
	for _, s := range taken {
		ownWork[s.People[0].ID] = ownWork[s.People[0].ID] || !s.People[0].Numbered
	}
	for _, s := range taken {
		if row := w.identify(s, ownWork); row != nil {
			w.readStatus(s, row, deadline)
		}
	}
	return true
}

// layOutWorksheet finds the columns by their titles or, as those are translated, by what they hold.
func layOutWorksheet(rows [][]string, taken []*Submission) worksheet {
	titled := func(title string) int { return slices.IndexFunc(rows[0], sheet.Is(title)) }
	w := worksheet{
		rows: rows[1:], id: participantColumn(rows, nil), name: titled("full name"), status: titled("status"),
		group: titled("group"), time: titled("last modified (submission)"), due: titled("due date"),
	}
	if titled("identifier") >= 0 {
		return w
	}
	w.name = w.id + 1
	folders := map[string]bool{}
	for _, s := range taken {
		folders[moodleFolder(s.People[0].Name)] = true
	}
	var times []int
	for c := w.name + 1; c < len(rows[0]); c++ {
		if w.group < 0 && slices.ContainsFunc(w.rows, func(row []string) bool { return folders[moodleFolder(sheet.Cell(row, c))] }) {
			w.group = c
		}
		if !slices.ContainsFunc(w.rows, func(row []string) bool { return len(row) > 1 && !timeOrDash().MatchString(sheet.Cell(row, c)) }) {
			times = append(times, c)
		}
	}
	if len(times) > 1 && w.time < 0 {
		w.time = times[len(times)-2] // the last is the grade's
	}
	return w
}

// moodleFolder returns a name as it is compared, without what Moodle keeps out of a folder's.
func moodleFolder(name string) string {
	return sheet.Fold(strings.Map(func(r rune) rune {
		if strings.ContainsRune("&<>\"`|':\\/", r) {
			return -1
		}
		return r
	}, strings.ReplaceAll(name, "_", " ")))
}

func (w worksheet) number(row []string) string {
	_, number := cutNumber(sheet.Cell(row, w.id))
	return number
}

// identify settles whose a submission is, and returns the row that tells of it, or nil.
func (w worksheet) identify(s *Submission, ownWork map[string]bool) []string {
	folder := s.People[0]
	var members []Person
	var found []string
	groups := map[string]bool{}
	for _, row := range w.rows {
		if group := sheet.Cell(row, w.group); group != "" && moodleFolder(group) == moodleFolder(folder.Name) && !ownWork[w.number(row)] {
			groups[group], found = true, row
			members = append(members, Person{ID: w.number(row), Name: cmp.Or(sheet.Cell(row, w.name), sheet.Cell(row, w.id)), Numbered: true})
		}
	}
	if len(groups) == 1 {
		s.People = members
		return found
	}
	i := slices.IndexFunc(w.rows, func(row []string) bool { return w.number(row) == folder.ID })
	if i < 0 || !folder.Numbered {
		return nil
	}
	if row := w.rows[i]; len(groups) == 0 && w.mayBeCalled(row, folder.Name) {
		return row
	}
	// A team's folder bears the team's number, which may be some participant's too.
	s.People = []Person{{ID: s.Label, Name: folder.Name}}
	s.Notes = append(s.Notes, marks.Notef(marks.NoteUnmatched,
		"the worksheet has number %s for %s, so this may be a team's work; give the worksheet with its Group column", folder.ID, sheet.Cell(w.rows[i], w.name)))
	return nil
}

// mayBeCalled reports whether a folder's name can stand for the participant in a row.
func (w worksheet) mayBeCalled(row []string, folder string) bool {
	anonymous, _ := cutNumber(sheet.Cell(row, w.id))
	name := sheet.Cell(row, w.name)
	words := func(text string) []string {
		return strings.FieldsFunc(moodleFolder(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	}
	if slices.ContainsFunc(words(folder), func(word string) bool { return slices.Contains(words(name+" "+anonymous), word) }) {
		return true
	}
	// A wrong code page can garble all but ASCII, and must cost nobody their mark.
	return w.group < 0 && (name == "" || strings.ContainsFunc(name+folder, func(r rune) bool { return r > unicode.MaxASCII }))
}

// readStatus takes a row's time, and its status, whose parts are joined by hyphens.
func (w worksheet) readStatus(s *Submission, row []string, deadline time.Time) {
	readTime := func(text string, otherwise lang.Message) time.Time {
		when := moodleTime(text, deadline.Location())
		if when.IsZero() && !sheet.Is("-")(text) && text != "" && !deadline.IsZero() {
			s.Notes = append(s.Notes, marks.NewNote(marks.NoteTimeUnread, "the worksheet's time {time:q} cannot be read, so {outcome}; download it in English", text, otherwise))
		}
		return when
	}
	s.Submitted = readTime(sheet.Cell(row, w.time), "no late days were counted")
	// The column is there only if someone has a due date of their own.
	if due := readTime(sheet.Cell(row, w.due), "the class's deadline holds"); due.After(w.usualDue(deadline.Location())) {
		s.Extension = due
	}
	for part := range strings.SplitSeq(sheet.Cell(row, w.status), " - ") {
		switch status := sheet.Fold(part); {
		case strings.HasSuffix(status, " late"):
			s.Late = true
		case strings.HasPrefix(status, "extension granted until:"):
			_, until, _ := strings.Cut(part, ":")
			s.Extension = readTime(strings.TrimSpace(until), "the extension was not granted")
		case slices.Contains([]string{"draft (not submitted)", "reopened", "no submission"}, status):
			s.Notes = append(s.Notes, marks.NewNote(marks.NoteUnsubmitted, "Moodle's status is {status:q}; the files that it holds were graded", strings.TrimSpace(part)))
		}
	}
}

// usualDue returns the due date that most rows have.
func (w worksheet) usualDue(zone *time.Location) time.Time {
	counts, usual := map[string]int{}, ""
	for _, row := range w.rows {
		due := sheet.Cell(row, w.due)
		if counts[due]++; counts[due] > counts[usual] || counts[due] == counts[usual] && moodleTime(due, zone).Before(moodleTime(usual, zone)) {
			usual = due
		}
	}
	return moodleTime(usual, zone)
}

var (
	timeOrDash = lazyPattern(`^(-|.*\d{4}.*\d[:.h]\d\d.*)$`)
	// yearFirst is a time as Korean, Japanese and Chinese write it, or a spreadsheet saves it.
	yearFirst = lazyPattern(`^\D*(\d{4})\D+(\d\d?)\D+(\d\d?)\D+(\d\d?):(\d\d)`)
)

// moodleTime returns zero for a time that it cannot read.
func moodleTime(text string, zone *time.Location) time.Time {
	text = sheet.Fold(text)
	for _, date := range []string{"Monday, 2 January 2006, ", "Monday, January 2, 2006, "} {
		for _, clock := range []string{"3:04 pm", "15:04"} {
			if when, err := time.ParseInLocation(date+clock, text, zone); err == nil {
				return when
			}
		}
	}
	m := yearFirst().FindStringSubmatch(text)
	if m == nil {
		return time.Time{}
	}
	layout, value := "2006 1 2 15 04", strings.Join(m[1:], " ")
	for half, words := range map[string][]string{"am": {"am", "오전", "午前", "上午"}, "pm": {"pm", "오후", "午後", "下午"}} {
		if slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) }) {
			layout, value = "2006 1 2 3 04 pm", value+" "+half
		}
	}
	when, _ := time.ParseInLocation(layout, value, zone)
	return when
}
