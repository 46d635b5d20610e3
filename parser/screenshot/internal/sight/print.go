package sight

import (
	"image"
	"slices"
)

// PrintedLines finds lines of print, dark or light, of at least so many square characters.
// It first raises each by the drop at its x, which makes a tilted picture level.
func (p *Picture) PrintedLines(characters int, drop func(x float64) float64) (lines []image.Rectangle) {
	var forest patches
	for _, blots := range [][]image.Rectangle{p.blots(&forest, 135, darkInk), p.blots(&forest, 90, lightInk)} {
		for i, b := range blots {
			blots[i] = b.Sub(image.Pt(0, int(drop(float64(b.Min.X+b.Max.X)/2))))
		}
		for ; len(blots) > 0 && !p.Stopped(); blots = blots[1:] {
			if line, inked := lineFrom(blots); line.Dx() >= characters*blots[0].Dy()*9/10 && 3*inked > 2*line.Dx() {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// lineFrom joins the first blot, which is the tallest, to those level with it.
// It gives their bounds, and the sum of their widths.
func lineFrom(blots []image.Rectangle) (line image.Rectangle, inked int) {
	first, h := blots[0], blots[0].Dy()
	var level []image.Rectangle
	for _, b := range blots {
		if b.Min.Y >= first.Min.Y-h/6 && b.Max.Y <= first.Max.Y+h/6 && 2*b.Dx() < 3*h && 2*b.Dy() > h {
			level = append(level, b)
		}
	}
	slices.SortFunc(level, func(a, b image.Rectangle) int { return a.Min.X - b.Min.X })
	for _, b := range level {
		if b.Min.X > line.Max.X+3*h/2 { // more than a comma's room
			if first.In(line) {
				break
			}
			line, inked = image.Rectangle{}, 0
		}
		line, inked = line.Union(b), inked+b.Dx()
	}
	if !first.In(line) {
		return image.Rectangle{}, 0
	}
	return line, inked
}
