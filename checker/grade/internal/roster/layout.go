package roster

import (
	"slices"
	"strings"
	"unicode"

	"hanpan/checker/grade/internal/platform"
	"hanpan/internal/sheet"
)

// Titles are compared without case, spaces or punctuation. A student's main id
// is the first that they have, in this order.
const (
	numberTitles = "studentid studentnumber studentno studentnum sid idnumber sisuserid 학번 学籍番号 学生番号 学号 學號 matrikelnummer matrikelnr" +
		" numéroétudiant numérodidentification idnummer matricule matrícula"
	idTitles = "canvasuserid id " + numberTitles + " userid username user login sisloginid netid 아이디 github githubusername githubid identifier identifiant 식별자" +
		" email emailaddress mail 이메일 이메일주소 adressedecourriel メール メールアドレス 邮箱 emailadresse courriel correo"
	fullNameTitles   = "name fullname student studentname 이름 성명 학생명 氏名 名前 姓名 nom nomcomplet nombre nombrecompleto nome naam фио"
	sectionTitles    = "section sections sectionname labsection tutorialgroup class 분반 반 クラス 班级 班級 übungsgruppe sección turma"
	groupTitles      = "groupname group team teamname 그룹 모둠 팀 조 グループ 小组 gruppe groupe grupo"
	givenNameTitles  = "firstname givenname first vorname prénom 名 имя"
	familyNameTitles = "lastname surname familyname last nachname apellido apellidos cognome 성 姓 фамилия"
)

// layout says where the students are in a sheet.
type layout struct {
	first  int // row
	ids    []int
	names  []int // joined, they give the name
	groups []int
	// The first of these columns that is filled gives each part of an Enrolment.
	numbers, bareIDs, sections []int
	// owner is set for a platform's own sheet, in which the first of ids holds its numbers.
	owner *platform.Platform
}

func findLayout(rows [][]string, people []platform.Person) (l layout, ok bool) {
	for i, row := range rows {
		if titled := byTitles(row, i+1); len(titled.ids)+len(titled.names) > len(l.ids)+len(l.names) {
			l = titled
		}
	}
	titled := l.first > 0
	column, firstMatch := columnOfIDs(rows[l.first:], people)
	if column >= 0 && !slices.Contains(l.ids, column) && !slices.Contains(l.names, column) {
		// Beside titled ids, a small number may be the row's.
		if id := sheet.Cell(rows[l.first+firstMatch], column); len(l.ids) == 0 || len(id) > 3 || !isNumber(id) {
			l.ids = append(l.ids, column)
			if hasDigit(id) {
				l.bareIDs = append(l.bareIDs, column)
			}
		}
	}
	if !titled {
		if column < 0 {
			return l, false
		}
		// Above the first known id, a row is a student's unless it looks like a title.
		l.first = firstMatch
		numbered := hasDigit(sheet.Cell(rows[firstMatch], column))
		for l.first > 0 && len(rows[l.first-1]) == len(rows[firstMatch]) && isID(sheet.Cell(rows[l.first-1], column), numbered) {
			l.first--
		}
		if !numbered && l.first < firstMatch {
			return l, false // nothing tells a title from a missing student
		}
	}
	if len(l.names) == 0 && l.first < len(rows) {
		for i, text := range rows[l.first] {
			if !slices.Contains(slices.Concat(l.ids, l.groups, l.sections), i) && strings.ContainsFunc(text, unicode.IsLetter) && !hasDigit(text) && !strings.Contains(text, "@") && mostlyDiffer(rows[l.first:], i) {
				l.names = []int{i}
				break
			}
		}
	}
	return l, true
}

// mostlyDiffer tells a column of names from one such as Status.
func mostlyDiffer(rows [][]string, column int) bool {
	texts, filled := map[string]bool{}, 0
	for _, row := range rows {
		if text := sheet.Cell(row, column); text != "" {
			texts[text] = true
			filled++
		}
	}
	return 4*len(texts) >= 3*filled
}

func isID(text string, numbered bool) bool {
	return text != "" && (!strings.Contains(text, " ") || platform.NumberIn(text) != "") && (!numbered || hasDigit(text))
}

func titleKey(title string) string {
	title, _, _ = strings.Cut(title, "(")
	return strings.Join(words(title), "")
}

// IsNumberTitle reports whether a column's title says that it holds student numbers.
func IsNumberTitle(title string) bool {
	return slices.Contains(strings.Fields(numberTitles), titleKey(title))
}

func byTitles(row []string, first int) layout {
	titles := mapped(row, titleKey)
	find := func(known string) (columns []int) {
		for title := range strings.FieldsSeq(known) {
			if i := slices.Index(titles, title); i >= 0 {
				columns = append(columns, i)
			}
		}
		return columns
	}
	l := layout{first: first, ids: find(idTitles), groups: find(groupTitles), numbers: find(numberTitles), bareIDs: find("id"), sections: find(sectionTitles)}
	for _, p := range platform.All {
		if p.Roster.IsOwn != nil && p.Roster.IsOwn(func(title string) bool { return slices.Contains(titles, title) }) {
			l.owner = p
		}
	}
	full, given, family := find(fullNameTitles), find(givenNameTitles), find(familyNameTitles)
	switch {
	case len(given) > 0 && len(family) > 0:
		l.names = []int{given[0], family[0]}
	case len(full) == 0:
		l.names = append(given, family...)
	case len(given) > 0 && slices.Contains([]string{"name", "nom"}, titles[full[0]]): // Vorname and Name, Prénom and Nom
		l.names = []int{given[0], full[0]}
	case len(family) > 0 && slices.Contains([]string{"이름", "nombre", "nome"}, titles[full[0]]):
		l.names = []int{min(full[0], family[0]), max(full[0], family[0])}
	default:
		l.names = full[:1]
	}
	return l
}

// columnOfIDs returns the column with the most ids of people who submitted, or
// -1, and the first row that has one.
func columnOfIDs(rows [][]string, people []platform.Person) (column, firstRow int) {
	known, numbered := map[string]bool{}, map[string]bool{}
	for _, person := range people {
		known[IDKey(person.ID)], numbered[person.ID] = true, person.Numbered
	}
	counts, firstRows := map[int]int{}, map[int]int{}
	column = -1
	for r, row := range rows {
		for c, text := range row {
			if !known[IDKey(text)] && !numbered[platform.NumberIn(text)] {
				continue
			}
			if counts[c]++; counts[c] == 1 {
				firstRows[c] = r
			}
			if counts[c] > counts[column] {
				column = c
			}
		}
	}
	return column, firstRows[column]
}

// EntryIn returns the student in one row of a sheet with these titles. Its IDs may be empty.
func EntryIn(titles, row []string) Entry { return byTitles(titles, 0).entry(mapped(row, tidy)) }

func (l layout) entry(row []string) Entry {
	e := Entry{Enrolment: l.enrolment(row)}
	if l.owner != nil {
		e.Number, e.NumberedBy = sheet.Cell(row, l.ids[0]), l.owner
	}
	for _, column := range l.ids {
		if id := sheet.Cell(row, column); id != "" && !slices.Contains(e.IDs, id) {
			e.IDs = append(e.IDs, id)
		}
	}
	if len(l.groups) > 0 {
		e.Group = sheet.Cell(row, l.groups[0])
	}
	for _, column := range l.names {
		e.Name = strings.TrimSpace(e.Name + " " + sheet.Cell(row, column))
	}
	return e
}

// totalWords begin the rows of figures that stand under a table.
const totalWords = "total totals subtotal sum count average mean summe gesamt 합계 계 소계 총계 총원 인원 평균 合計 平均 合计"

func isTotal(text string) bool {
	return slices.Contains(strings.Fields(totalWords), strings.Join(words(text), ""))
}

// isStudent tells a student from a total or a remark under the table.
func (l layout) isStudent(e Entry, row []string) bool {
	if len(e.IDs) > 0 {
		return len(words(e.IDs[0])) > 0 && !isTotal(e.IDs[0]) && (e.Name != "" || !strings.Contains(e.IDs[0], " ") || len(l.names) == 0)
	}
	for column, text := range row {
		if isTotal(text) && !slices.Contains(l.names, column) { // Sum is also a family name
			return false
		}
	}
	isCount := len(l.ids) > 0 && slices.ContainsFunc(words(e.Name), func(word string) bool { return isNumber(strings.TrimRight(word, "명名人")) })
	return e.Name != "" && !isTotal(e.Name) && !isCount && !strings.Contains(e.Name, ":")
}
