// Package snapshot draws a terminal screen as a picture.
package snapshot

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A cell's size in pixels, and its text's baseline.
const cellW, cellH, baseline = 10, 20, 15

// Go Mono has no Hangul, so the first of these that exists supplies it.
var hangulFonts = []string{
	"/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
	"/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
	"/usr/share/fonts/truetype/nanum/NanumGothic.ttf",
	"/System/Library/Fonts/AppleSDGothicNeo.ttc",
	`C:\Windows\Fonts\malgun.ttf`,
}

type fonts struct{ regular, bold, wide font.Face }

func loadFonts() (f fonts, err error) {
	if f.regular, err = newFace(gomono.TTF, 16.5); err != nil {
		return f, err
	}
	if f.bold, err = newFace(gomonobold.TTF, 16.5); err != nil {
		return f, err
	}
	f.wide = f.regular
	for _, path := range hangulFonts {
		if data, err := os.ReadFile(path); err == nil {
			if f.wide, err = newFace(data, 18); err != nil {
				return f, fmt.Errorf("%s: %w", path, err)
			}
			break
		}
	}
	return f, nil
}

func newFace(data []byte, size float64) (font.Face, error) {
	collection, err := opentype.ParseCollection(data)
	if err != nil {
		return nil, err
	}
	first, err := collection.Font(0)
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(first, &opentype.FaceOptions{Size: size, DPI: 72})
}

// PNG returns a picture of the screen.
func PNG(screen tcell.Screen) ([]byte, error) {
	f, err := loadFonts()
	if err != nil {
		return nil, err
	}
	w, h := screen.Size()
	img := image.NewRGBA(image.Rect(0, 0, w*cellW, h*cellH))
	for y := range h {
		for x := 0; x < w; {
			text, style, width := screen.Get(x, y)
			width = max(width, 1)
			f.drawCell(img, image.Rect(x*cellW, y*cellH, (x+width)*cellW, (y+1)*cellH), text, style)
			x += width
		}
	}
	var out bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&out, img)
	return out.Bytes(), err
}

func (f fonts) drawCell(img *image.RGBA, box image.Rectangle, text string, style tcell.Style) {
	fg, bg, attrs := style.Decompose()
	ink, paper := uniform(fg, 0xdddddd), uniform(bg, 0x111111)
	if attrs&tcell.AttrReverse != 0 {
		ink, paper = paper, ink
	}
	draw.Draw(img, box, paper, image.Point{}, draw.Src)
	parts := shape(text)
	if parts == nil {
		face := f.regular
		if box.Dx() > cellW {
			face = f.wide
		} else if attrs&tcell.AttrBold != 0 {
			face = f.bold
		}
		d := font.Drawer{Dst: img, Src: ink, Face: face}
		d.Dot = fixed.P(box.Min.X+(box.Dx()-d.MeasureString(text).Round())/2, box.Min.Y+baseline)
		d.DrawString(text)
	}
	if attrs&tcell.AttrUnderline != 0 {
		parts = append(parts, image.Rect(0, baseline+2, box.Dx(), baseline+3))
	}
	if attrs&tcell.AttrStrikeThrough != 0 {
		parts = append(parts, image.Rect(0, cellH/2, box.Dx(), cellH/2+1))
	}
	for _, part := range parts {
		draw.Draw(img, part.Add(box.Min), ink, image.Point{}, draw.Src)
	}
}

func uniform(c tcell.Color, fallback int32) *image.Uniform {
	if !c.Valid() {
		c = tcell.NewHexColor(fallback)
	}
	r, g, b := c.RGB()
	return image.NewUniform(color.RGBA{R: uint8(r), G: uint8(g), B: uint8(b), A: 0xff})
}
