package build

import (
	"fmt"
	"strings"

	"hanpan/checker/internal/judge"
	"hanpan/internal/calls"
	"hanpan/internal/course"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// programPackage is what a lesson's package main is called, so that it can be imported.
const programPackage = "program"

func glue(format string, args ...any) source.File {
	return source.File{Name: "glue.go", Data: fmt.Appendf(nil, format, args...)}
}

// preamble joins a student's package. Its import makes the limits hold before
// any of their code runs.
func preamble(l *course.Lesson) source.File {
	if l.Package == "main" {
		return glue("package %s\nimport _ %q\nfunc HanpanMain() { main() }\n", programPackage, servePath)
	}
	if l.IsAdded() {
		return glue("package %s\nimport _ %q\ntype %s struct{}\n", l.Package, servePath, calls.PackageType)
	}
	return glue("package %s\nimport _ %q\n", l.Package, servePath)
}

// entry joins a unit's probe, and lists its functions or starts its game.
func (u *Built) entry(packageName string) source.File {
	own := u.localPath(u.Lesson.ID)
	isProgram := u.Lesson.Package == "main"
	switch {
	case u.Game && isProgram:
		return glue("package main\nimport %q\nfunc main() { program.HanpanMain() }\n", own)
	case u.Game:
		return glue("package main\nimport hanpankit %q\nfunc main() { hanpankit.Play(Run) }\n", probekitPath)
	}
	var imports, table strings.Builder
	for _, name := range u.Probes {
		fmt.Fprintf(&table, "%q: %s,\n", name, name)
	}
	if u.playsSessions() {
		fmt.Fprintf(&imports, "import hanpanconsole %q\nimport hanpanwire %q\nimport %q\n", consolePath, wirePath, own)
		fmt.Fprintf(&table, "%q: func(s hanpanwire.Session) hanpanwire.Played { return hanpanconsole.Play(s, program.%s, program.HanpanMain) },\n", judge.SessionProbe, syntax.StartFunc)
	} else if isProgram {
		fmt.Fprintf(&imports, "import hanpankit %q\nimport %q\n", probekitPath, own)
		fmt.Fprintf(&table, "%q: func(struct{}) string { return hanpankit.Printed(program.HanpanMain) },\n", judge.ProgramProbe)
	}
	main := ""
	if packageName == "main" {
		main = fmt.Sprintf("func main() { hanpanserve.Serve(map[string]hanpanserve.Probes{%q: HanpanProbes%[1]s}) }\n", u.Name)
	}
	return glue("package %s\nimport hanpanserve %q\n%svar HanpanProbes%s = hanpanserve.Probes{\n%s}\n%s", packageName, servePath, &imports, u.Name, &table, main)
}

// sharedMain serves the probes of several units.
func sharedMain(units []*Built) source.File {
	var imports, table strings.Builder
	for _, u := range units {
		fmt.Fprintf(&imports, "import %s %q\n", u.Name, u.probePackage)
		fmt.Fprintf(&table, "%q: %[1]s.HanpanProbes%[1]s,\n", u.Name)
	}
	return glue("package main\nimport %q\n%sfunc main() { serve.Serve(map[string]serve.Probes{\n%s}) }\n", servePath, &imports, &table)
}
