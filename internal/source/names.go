package source

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// IsCandidate reports whether a file of this name may hold a lesson's code.
// Test files and editors' backups, such as decks.go~, never do.
func IsCandidate(name string) bool {
	stem, ok := stemOf(name)
	if !ok {
		return false
	}
	stem = strings.ToLower(stem)
	if !strings.Contains(stem, "_test") {
		return true
	}
	return !strings.HasSuffix(stem, "_test") && !strings.HasSuffix(withoutCopyMarks(stem), "_test")
}

// IsLitter reports whether a system or an editor, not a person, made the file.
func IsLitter(name string) bool {
	return strings.HasPrefix(name, "._") || strings.HasPrefix(name, ".#") || strings.HasPrefix(name, "~$")
}

// Original returns the name that a candidate had before it was copied,
// uploaded again or saved as text, in lower case: "Decks (1).go.txt" gives "decks.go".
func Original(name string) string {
	stem, _ := stemOf(name)
	stem = strings.ToLower(stem)
	if strings.ContainsFunc(stem, func(r rune) bool { return r < 'a' || r > 'z' }) {
		stem = withoutPlatform(withoutCopyMarks(strings.TrimLeft(stem, "_.")))
	}
	return stem + ".go"
}

// stemOf removes .go, and whatever an editor or a browser put after it.
func stemOf(name string) (stem string, ok bool) {
	stem = strings.TrimSpace(name)
	if rest, found := cutSuffixFold(stem, ".txt"); found {
		stem = rest
		if before, after, found := strings.Cut(rest, ".go"); found && withoutCopyMarks("x"+after) == "x" {
			return before + after, true // "decks.go (1).txt"
		}
	}
	for {
		rest, found := cutSuffixFold(stem, ".go")
		if !found {
			return stem, ok
		}
		stem, ok = rest, true
	}
}

func cutSuffixFold(s, suffix string) (string, bool) {
	if n := len(s) - len(suffix); n >= 0 && strings.EqualFold(s[n:], suffix) {
		return s[:n], true
	}
	return s, false
}

var copyMarks = sync.OnceValue(func() *regexp.Regexp {
	const words = `copy|old|orig|bak|backup|kopie|copie|copia`
	const asianWords = `복사본|사본|의 사본|の?コピー|副本`
	return regexp.MustCompile(`^copy of |(?: ?\([^()]*\)|[ _.-]+(?:\d+|` + words + `)|[ _-]*(?:` + asianWords + `))+$`)
})

func withoutCopyMarks(stem string) string {
	if rest := copyMarks().ReplaceAllString(stem, ""); rest != "" {
		return rest
	}
	return stem
}

const platforms = " aix android darwin dragonfly freebsd hurd illumos ios js linux nacl netbsd openbsd plan9 solaris wasip1 windows zos" +
	" 386 amd64 amd64p32 arm armbe arm64 arm64be loong64 mips mipsle mips64 mips64le mips64p32 mips64p32le" +
	" ppc ppc64 ppc64le riscv riscv64 s390 s390x sparc sparc64 wasm "

// withoutPlatform removes the endings that make Go build a file on one system only.
func withoutPlatform(stem string) string {
	for {
		i := strings.LastIndexByte(stem, '_')
		if i < 1 || !strings.Contains(platforms, " "+stem[i+1:]+" ") {
			return stem
		}
		stem = stem[:i]
	}
}

func goIgnoresName(name string) bool {
	stem, _, _ := strings.Cut(name, ".")
	return stem == "" || stem[0] == '_' || withoutPlatform(stem) != stem
}

// portableName returns a name that Go builds and that every system can store.
func portableName(name string) string {
	stem, _ := stemOf(name)
	stem = strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
			return r
		}
		return '_'
	}, stem)
	if runes := []rune(stem); len(runes) > 60 {
		stem = string(runes[:60])
	}
	stem = withoutPlatform(strings.Trim(stem, "_-"))
	if stem == "" || IsDeviceName(stem) || strings.HasSuffix(stem, "_test") {
		stem += "file"
	}
	return stem + ".go"
}

// IsDeviceName reports whether Windows refuses a file whose name has this stem.
func IsDeviceName(stem string) bool {
	stem = strings.ToLower(stem)
	if len(stem) == 4 && '0' <= stem[3] && stem[3] <= '9' {
		return stem[:3] == "com" || stem[:3] == "lpt"
	}
	return slices.Contains([]string{"con", "prn", "aux", "nul"}, stem)
}
