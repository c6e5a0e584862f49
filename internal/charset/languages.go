package charset

// language is what guess knows of the text that one group of users saves.
type language struct {
	encoding Encoding
	// favour is a head start, in doublings of the odds. It settles short texts.
	favour float64
	// letters are those beyond ASCII, in lower case, roughly the commonest first.
	letters string
	// latin is set if the letters stand among those of ASCII.
	latin bool
	// everyday, for an encoding of two bytes a character, takes the place of letters.
	everyday func(lead, trail byte) bool
}

// languages cover the code pages in which Windows, and so Excel, saves plain text.
var languages = []language{
	{encoding: CP949, favour: 8, everyday: func(lead, trail byte) bool {
		return trail >= 0xA1 && (0xB0 <= lead && lead <= 0xC8 || 0xA1 <= lead && lead <= 0xA6)
	}},
	{encoding: ShiftJIS, favour: 9, everyday: func(lead, _ byte) bool { return lead <= 0x98 }},
	{encoding: GBK, favour: 6, everyday: func(lead, trail byte) bool {
		return trail >= 0xA1 && (0xB0 <= lead && lead <= 0xD7 || 0xA1 <= lead && lead <= 0xA3)
	}},
	{encoding: Big5, favour: 2, everyday: func(lead, _ byte) bool { return 0xA4 <= lead && lead <= 0xC6 || lead == 0xA1 }},

	// A class in the West has names from all of these languages at once.
	{encoding: Windows1252, favour: 8, latin: true, letters: "éáíóüöäñèçøåãúëïæßêôâàõòìîùûšžœýðþÿ"},
	{encoding: Windows1252, favour: 6, latin: true, letters: "éèçëêïôîâàûùüœ"},                       // French
	{encoding: Windows1252, favour: 6, latin: true, letters: "àèòùéì"},                               // Italian
	{encoding: Windows1252, favour: 6, latin: true, letters: "øæåéöä"},                               // Danish, Norwegian
	{encoding: Windows1252, favour: 6, latin: true, letters: "áíéóãçúêâôõà"},                         // Portuguese
	{encoding: Windows1252, favour: 6, latin: true, letters: "áíéóñúü"},                              // Spanish
	{encoding: Windows1252, favour: 2, latin: true, letters: "óðáíúöþéæý"},                           // Icelandic
	{encoding: Windows1250, latin: true, letters: "áíčšřýěéžůňúťďó"},                                 // Czech
	{encoding: Windows1250, latin: true, letters: "áíčšýžéúľťňóďôäĺŕ"},                               // Slovak
	{encoding: Windows1250, latin: true, letters: "łńóśąężćź"},                                       // Polish
	{encoding: Windows1250, latin: true, letters: "áéóöíőüúű"},                                       // Hungarian
	{encoding: Windows1250, latin: true, letters: "ćčšžđ"},                                           // Croatian, Slovene
	{encoding: Windows1250, latin: true, letters: "ăşţâî"},                                           // Romanian
	{encoding: Windows1254, latin: true, letters: "ıüşçğöİâîû"},                                      // Turkish
	{encoding: Windows1257, latin: true, letters: "āņšīēļūčžķģ"},                                     // Latvian
	{encoding: Windows1257, latin: true, letters: "ėšūčžįąųę"},                                       // Lithuanian
	{encoding: Windows1258, latin: true, letters: "\u0300\u0323\u0301\u0303\u0309êôưâơđàăáúíùóìòéè"}, // Vietnamese

	{encoding: Windows1251, favour: 4, letters: "аоеинврлсткмдпуяіыьгбзчйхжшюцщэфёъїєјљњћџѓќђўґ"},
	{encoding: Windows1253, letters: "αοιετνςρσκλμπυηάίόέδγήωύχθώφβξζψϊϋΐ"},
	{encoding: Windows1255, letters: "יוהלארמנבתשדןעםקחכסגפזטצךףץ"},
	{encoding: Windows1256, letters: "اليمرنوبدهسعةتحکكفزقشأجصخطىپگضإغآثذچئءظژؤ"},
	{encoding: Windows874, letters: "านร\u0e31ก\u0e34มงเอวสย\u0e4cล\u0e35ทดพ\u0e38ต\u0e48\u0e49ชบปะคจหแธศ\u0e39ณโขภไ\u0e47\u0e37ำญษถใฐ\u0e36ผซฉฟฤฒฎฏฑฝฬฮฆ"},
}
