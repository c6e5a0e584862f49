package snapshot

import (
	"image"
	"strings"
)

// shape returns the rectangles of a block or line character, or nil. Like a
// terminal, it draws them itself so that they meet their neighbours.
func shape(text string) []image.Rectangle {
	const midX, midY = cellW / 2, cellH / 2
	switch text {
	case "":
		return nil
	case "▀":
		return []image.Rectangle{image.Rect(0, 0, cellW, midY)}
	case "▁", "▂", "▃", "▄", "▅", "▆", "▇":
		eighths := int([]rune(text)[0]-'▁') + 1
		return []image.Rectangle{image.Rect(0, cellH-cellH*eighths/8, cellW, cellH)}
	case "▕":
		return []image.Rectangle{image.Rect(cellW-1, 0, cellW, cellH)}
	case "▘", "▝", "▖", "▗":
		quarter := strings.Index("▘▝▖▗", text) / len(text)
		return []image.Rectangle{image.Rect(0, 0, midX, midY).Add(image.Pt(quarter%2*midX, quarter/2*midY))}
	case "▌":
		return []image.Rectangle{image.Rect(0, 0, midX, cellH)}
	case "▐":
		return []image.Rectangle{image.Rect(midX, 0, cellW, cellH)}
	case "█":
		return []image.Rectangle{image.Rect(0, 0, cellW, cellH)}
	}
	var parts []image.Rectangle
	for _, arm := range []struct {
		light, heavy string
		area         image.Rectangle
	}{
		{"─┐┘┤┬┴┼╮╯", "━┓┛┫┳┻╋", image.Rect(0, midY, midX+1, midY+1)},
		{"─┌└├┬┴┼╭╰", "━┏┗┣┳┻╋", image.Rect(midX, midY, cellW, midY+1)},
		{"│└┘├┤┴┼╰╯", "┃┗┛┣┫┻╋", image.Rect(midX, 0, midX+1, midY+1)},
		{"│┌┐├┤┬┼╭╮", "┃┏┓┣┫┳╋", image.Rect(midX, midY, midX+1, cellH)},
	} {
		switch {
		case strings.Contains(arm.light, text):
			parts = append(parts, arm.area)
		case strings.Contains(arm.heavy, text):
			parts = append(parts, arm.area.Inset(-1).Intersect(image.Rect(0, 0, cellW, cellH)))
		}
	}
	return parts
}
