package charset

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"
)

func wantGuess(t *testing.T, e Encoding, text string) {
	t.Helper()
	data, err := e.Encode([]byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	if got, guessed := Decode(data); string(got) != text {
		t.Errorf("%q in %s was read as %q in %s", text, e, got, guessed)
	}
}

func TestClassListsOfEveryWindowsLocale(t *testing.T) {
	for e, lists := range map[Encoding][]string{
		Big5:       {"學號,姓名\n1,陳怡君\n2,林志豪\n3,黃淑芬"},
		Windows874: {"รหัส,ชื่อ\n1,สมชาย ใจดี\n2,สุดา รักเรียน"},
		Windows1250: {
			"Jiří Dvořák\nLucie Černá\nTomáš Růžička\nZdeněk Kříž\nKateřina Němcová",
			"Michał Wiśniewski\nMałgorzata Dąbrowska\nŁukasz Woźniak\nPaweł Zając",
			"Ivan Kovačević\nAna Babić\nĐuro Jurić\nŽeljka Marić",
		},
		Windows1251: {"ИВАНОВА АННА\nСМИРНОВ ПАВЕЛ\nКУЗНЕЦОВ ЮРИЙ", "Шевченко Олексій\nКоваль Євгенія"},
		Windows1252: {
			"Søren Møller\nHélène Lefèvre\nJosé Muñoz\nJoão Gonçalves\nJürgen Weiß\nNiccolò Cantù",
			"Guðrún Þórðardóttir\nSigurður Björnsson\nÁsgeir Ólafsson",
		},
		Windows1253: {"Παπαδόπουλος Γιώργος\nΟικονόμου Ελένη"},
		Windows1254: {"Ayşe Yılmaz\nİbrahim Doğan\nÇağla Şahin\nBarış Öztürk"},
		Windows1255: {"דוד כהן\nשרה לוי\nמשה מזרחי"},
		Windows1256: {"محمد عبد الله\nفاطمة الزهراء"},
		Windows1257: {"Jānis Bērziņš\nLīga Kalniņa\nMārtiņš Ozoliņš"},
		Windows1258: {"Nguyê\u0303n Văn Đư\u0301c\nTrâ\u0300n Thi\u0323 Hương\nPha\u0323m Quô\u0301c Ba\u0309o"},
	} {
		for _, list := range lists {
			wantGuess(t, e, list)
		}
	}
}

func TestOneHangulSyllableIsKorean(t *testing.T) {
	for lead := byte(0xB0); lead <= 0xC8; lead++ {
		for trail := byte(0xA1); trail <= 0xFE; trail++ {
			for _, before := range []string{"// ", "// card"} {
				data := append([]byte(before), lead, trail, '\n')
				// Some pairs are also UTF-8, which is never second-guessed.
				if e := Detect(data); e != CP949 && e != UTF8 {
					t.Errorf("%q was taken for %s", CP949.Decode(data), e)
				}
			}
		}
	}
}

func TestOneSignOrAccentIsWestern(t *testing.T) {
	for _, text := range []string{"// © me", "Nº;Nombre", "Mª Luisa", "// £5", "// 6 ÷ 2", "// 5 µs", "// ¿dos?", `Println(“hi”)`, "Søren", "Niccolò", "Åsa", "voilà à deux"} {
		wantGuess(t, Windows1252, text)
	}
}

func TestAGuessLooksPastALongRunOfASCII(t *testing.T) {
	wantGuess(t, CP949, strings.Repeat("x := 1\n", 10_000)+"// 카드 두 장")
}

func TestAnyBytesDecodeToUTF8(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		data := make([]byte, random.IntN(8))
		for i := range data {
			data[i] = byte(random.UintN(256))
		}
		if text, _ := Decode(data); !utf8.Valid(text) {
			t.Fatalf("%q became %q, which is not UTF-8", data, text)
		}
	}
}

func TestOneKanjiOrKanaIsJapanese(t *testing.T) {
	for _, r := range "表十能山田札花あカー。" {
		wantGuess(t, ShiftJIS, "// "+string(r)+"\n")
		wantGuess(t, ShiftJIS, strings.Repeat(string(r)+"/a.go\n", 20))
	}
}
