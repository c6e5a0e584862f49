package userfile

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// names holds family names, then given names.
var names = map[string][2]string{
	"CP949":        {"김 이 박 최 정 강 조 윤 장 임 한 오 서 신 권 황 안 송 류 홍 남궁", "민준 서연 도윤 지우 하준 서윤 예준 하은 시우 지민 현우 수아 건우 채원 우진 은서 승현 혜린 태영 슬기 빛나"},
	"Shift-JIS":    {"佐藤 鈴木 高橋 田中 伊藤 渡辺 山本 中村 小林 加藤 吉田 山田 佐々木 松本 井上 木村 林 清水 能登 斎藤", "翔太 陽菜 蓮 美咲 大輝 結衣 拓海 葵 健太 七海 悠斗 彩花 颯 凛 直樹 愛 亮 優奈 十和 さくら"},
	"Windows-1252": {"Smith Jones Brown Miller Wilson Taylor Martin Rossi Schmidt Jansen Müller García Lefèvre Muñoz Gonçalves Weiß Møller Björk O’Brien Pérez", "Anna John Mary Peter Laura David Emma Lucas Sofia Tom Paul Nina José Hélène Søren João Jürgen Zoë Niccolò Åsa"},
	"Big5":         {"陳 林 黃 張 李 王 吳 劉 蔡 楊", "怡君 志豪 淑芬 家豪 雅婷 俊傑 美玲 建宏 文雄 心怡"},
	"Windows-1251": {"Иванов Смирнов Кузнецов Попов Васильев Петров Соколов Михайлов Новиков", "Павел Юрий Алексей Дмитрий Сергей Андрей Максим Иван"},
}

func TestAClassOfNamesIsReadRightly(t *testing.T) {
	lines := map[string]string{
		"roster": "%d,%s %s,student%[1]d@example.edu,Introduction to Programming\r\n",
		"zip":    "%[2]s %[3]s_%[1]d_assignsubmission_file/lessons/03-pairs/pairs.go\n",
	}
	for name, parts := range names {
		e, err := ParseEncoding(name)
		if err != nil {
			t.Fatal(err)
		}
		family, given := strings.Fields(parts[0]), strings.Fields(parts[1])
		for form, line := range lines {
			r := rand.New(rand.NewPCG(1, 2))
			for range 100 {
				var text string
				for n := range 15 + r.IntN(40) {
					text += fmt.Sprintf(line, 1000+n, family[r.IntN(len(family))], given[r.IntN(len(given))])
				}
				data, err := e.NewEncoder().Bytes([]byte(text))
				if got := Detect(data, nil); err != nil || string(got.Decode(data)) != text {
					t.Errorf("a %s in %s was read as %s (%v)", form, name, got.Name, err)
				}
			}
		}
	}
}

func TestAFewWordsAreReadRightly(t *testing.T) {
	for name, texts := range map[string][]string{
		"CP949":        {"과제/sum.go", "sum - 복사본.go", "새 폴더/", "학번,이름", "서미나"},
		"Shift-JIS":    {"表/sum.go", "sum - コピー.go", "新しいフォルダー/", "氏名,山田"},
		"Windows-1252": {"Müller", "José,1", "O’Brien", "Übung/sum.go", "Björk", "García", "Muñoz", "Lefèvre", "Pérez", "Sánchez", "André", "Häkkinen", "Renée", "Françoise"},
	} {
		e, _ := ParseEncoding(name)
		for _, text := range texts {
			data, _ := e.NewEncoder().Bytes([]byte(text))
			if got := Detect(data, nil); got != e {
				t.Errorf("%s in %s was read as %s", text, name, got.Name)
			}
		}
	}
}

func TestAGivenEncodingOverrulesOnlyAGuess(t *testing.T) {
	for _, c := range []struct{ given, data, want string }{
		{"cp1250", "Dvo\xf8\xe1k", "Dvořák"},
		{"CP850", "M\x81ller", "Müller"},
		{"euc_kr", "Dvořák", "Dvořák"},
		{"shift jis", "\xff\xfei\x00d\x00", "id"},
		{"utf-16", "i\x00d\x00", "id"},
		{"utf-16", "id", "id"},
		{"utf8", "카드 \xff", "카드 \uFFFD"},
	} {
		given, err := ParseEncoding(c.given)
		if got := Detect([]byte(c.data), given).Decode([]byte(c.data)); err != nil || string(got) != c.want {
			t.Errorf("%q as %s = %q, %v; want %q", c.data, c.given, got, err, c.want)
		}
	}
	if _, err := ParseEncoding("korean"); err == nil || !strings.Contains(err.Error(), "CP949") {
		t.Errorf("an unknown name gave %v, want the known ones", err)
	}
}
