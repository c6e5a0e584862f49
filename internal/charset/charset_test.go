package charset

import "testing"

func TestDecode(t *testing.T) {
	tests := []struct {
		data, want string
		encoding   Encoding
	}{
		{"서미나", "서미나", UTF8},
		{"\xef\xbb\xbfid", "id", UTF8BOM},
		{"\xff\xfei\x00d\x00", "id", UTF16LE},
		{"\xfe\xff\x00i\x00d", "id", UTF16BE},
		{"\xc7\xd0\xb9\xf8,\xc0\xcc\xb8\xa7", "학번,이름", CP949},
		{"\x8e\x81\x96\xbc,\x8e\x52\x93\x63", "氏名,山田", ShiftJIS},
		{"\xd1\xa7\xba\xc5,\xd0\xd5\xc3\xfb", "学号,姓名", GBK},
		{"\xc8\xe2\xe0\xed\xee\xe2;\xc0\xed\xed\xe0", "Иванов;Анна", Windows1251},
		{"M\xfcller;Jos\xe9;\xc5ngstr\xf6m", "Müller;José;Ångström", Windows1252},
		{"O\x92Brien", "O’Brien", Windows1252},
	}
	for _, test := range tests {
		got, encoding := Decode([]byte(test.data))
		if string(got) != test.want || encoding != test.encoding {
			t.Errorf("Decode(%q) = %q, %s; want %q, %s", test.data, got, encoding, test.want, test.encoding)
		}
		if back, err := test.encoding.Encode([]byte(test.want)); err != nil || string(back) != test.data {
			t.Errorf("Encode(%q) as %s = %q, %v", test.want, test.encoding, back, err)
		}
	}
}

func TestDecodeWithoutAClearSign(t *testing.T) {
	for data, want := range map[string]string{"i\x00d\x00": "id", "\x00i\x00d": "id", "카드 \xff": "카드 \uFFFD"} {
		if got, _ := Decode([]byte(data)); string(got) != want {
			t.Errorf("Decode(%q) = %q, want %q", data, got, want)
		}
	}
}
