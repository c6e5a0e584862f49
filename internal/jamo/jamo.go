// Package jamo reads what a Korean input method makes of letter keys.
package jamo

import "strings"

// twoSet lists each jamo with the keys that type it on the two-set (두벌식) layout.
const twoSet = "ㅂq ㅃq ㅈw ㅉw ㄷe ㄸe ㄱr ㄲr ㅅt ㅆt ㅛy ㅕu ㅑi ㅐo ㅒo ㅔp ㅖp " +
	"ㅁa ㄴs ㅇd ㄹf ㅎg ㅗh ㅓj ㅏk ㅣl ㅋz ㅌx ㅊc ㅍv ㅠb ㅜn ㅡm " +
	"ㅘhk ㅙho ㅚhl ㅝnj ㅞnp ㅟnl ㅢml ㄳrt ㄵsw ㄶsg ㄺfr ㄻfa ㄼfq ㄽft ㄾfx ㄿfv ㅀfg ㅄqt"

// conjoining holds Unicode's three runs of the jamo that join into syllables, by their first code point.
var conjoining = map[rune][]rune{
	0x1100: []rune("ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"),
	0x1161: []rune("ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"),
	0x11a8: []rune("ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"),
}

// Keys returns the keys that were pressed to give a key's name: those
// under a jamo, or else the key itself.
func Keys(name string) []string {
	runes := []rune(name)
	if len(runes) != 1 {
		return []string{name}
	}
	r := runes[0]
	for first, run := range conjoining {
		if i := int(runes[0] - first); i >= 0 && i < len(run) {
			r = run[i]
		}
	}
	for entry := range strings.FieldsSeq(twoSet) {
		if keys, ok := strings.CutPrefix(entry, string(r)); ok {
			return strings.Split(keys, "")
		}
	}
	return []string{name}
}
