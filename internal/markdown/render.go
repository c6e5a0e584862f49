package markdown

import (
	"fmt"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tableast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Render lays out Markdown for a screen of the given width. Code is never
// wrapped, so its lines may be longer.
func Render(markdown string, width int) []Line {
	d := document(markdown)
	return d.blocks(d.parse(), max(width, 10))
}

// Fence is a fenced code block.
type Fence struct {
	// Info is what follows the opening backticks, such as "go".
	Info, Code string
	// Line is where the code starts, from 1.
	Line int
}

// BrokenExample is the Info of an example that is there for its error.
const BrokenExample = "go broken"

// IsExample reports whether the block is Go that can be run.
func (f Fence) IsExample() bool { return f.Info == "go" || f.Info == BrokenExample }

// Fences returns the code blocks of a text, in order.
func Fences(markdown string) []Fence {
	d := document(markdown)
	var fences []Fence
	_ = ast.Walk(d.parse(), func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if block, ok := n.(*ast.FencedCodeBlock); ok && entering && block.Lines().Len() > 0 {
			fence := Fence{Code: string(block.Lines().Value(d)), Line: 1 + strings.Count(markdown[:block.Lines().At(0).Start], "\n")}
			if block.Info != nil {
				fence.Info = string(block.Info.Value(d))
			}
			fences = append(fences, fence)
		}
		return ast.WalkContinue, nil
	})
	return fences
}

type document []byte

func (d document) parse() ast.Node {
	return goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(d))
}

func (d document) blocks(parent ast.Node, width int) []Line {
	var lines []Line
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		if _, tight := n.PreviousSibling().(*ast.TextBlock); len(lines) > 0 && !tight {
			lines = append(lines, nil)
		}
		lines = append(lines, d.block(n, width)...)
	}
	return lines
}

func (d document) block(n ast.Node, width int) []Line {
	switch n := n.(type) {
	case *ast.Heading:
		lines := d.inline(n, Heading).Wrap(width)
		if n.Level <= 2 {
			lines = append(lines, rule([]string{"=", "-"}[n.Level-1], lines[0].Width()))
		}
		return lines
	case *ast.FencedCodeBlock:
		// A golang block is Go that hanpan does not run, as it needs a library.
		if language := string(n.Language(d)); language == "go" || language == "golang" {
			return indent(Code(string(n.Lines().Value(d))), "    ", "    ")
		}
		return d.verbatim(n)
	case *ast.CodeBlock, *ast.HTMLBlock:
		return d.verbatim(n)
	case *ast.List:
		return d.list(n, width)
	case *ast.Blockquote:
		return indent(d.blocks(n, width-2), "| ", "| ")
	case *ast.ThematicBreak:
		return []Line{rule("-", width)}
	case *tableast.Table:
		return d.table(n, width)
	default:
		return d.inline(n, Plain).Wrap(width)
	}
}

func rule(mark string, width int) Line { return Line{{strings.Repeat(mark, width), Faint}} }

func (d document) verbatim(n ast.Node) []Line {
	var lines []Line
	for line := range strings.Lines(string(n.Lines().Value(d))) {
		line = strings.TrimRight("    "+strings.ReplaceAll(line, "\t", "    "), " \r\n")
		lines = append(lines, Line{{line, Plain}})
	}
	return lines
}

func (d document) list(list *ast.List, width int) []Line {
	var lines []Line
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		mark := "- "
		if list.IsOrdered() {
			mark = fmt.Sprintf("%d. ", number)
			number++
		}
		if !list.IsTight && len(lines) > 0 {
			lines = append(lines, nil)
		}
		lines = append(lines, indent(d.blocks(item, width-len(mark)), mark, strings.Repeat(" ", len(mark)))...)
	}
	return lines
}

// inline flattens a paragraph. Code keeps its backticks off, as its colour
// and its context set it apart.
func (d document) inline(parent ast.Node, style Style) Line {
	var line Line
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		switch n := n.(type) {
		case *ast.Text:
			words := n.Value(d)
			if !n.IsRaw() {
				words = util.UnescapePunctuations(words)
			}
			line = append(line, Span{string(words), style})
			if n.SoftLineBreak() || n.HardLineBreak() {
				line = append(line, Span{" ", style})
			}
		case *ast.CodeSpan:
			code := strings.ReplaceAll(d.inline(n, Plain).String(), "\n", " ")
			line = append(line, Span{code, InlineCode})
		case *ast.Emphasis:
			line = append(line, d.inline(n, []Style{Emphasis, Strong}[n.Level-1])...)
		case *ast.AutoLink:
			line = append(line, Span{string(n.URL(d)), style})
		case *ast.RawHTML:
			line = append(line, Span{string(n.Segments.Value(d)), style})
		case *ast.Link:
			line = append(line, d.inline(n, style)...)
			if strings.Contains(string(n.Destination), "://") {
				line = append(line, Span{" (" + string(n.Destination) + ")", Faint})
			}
		default:
			line = append(line, d.inline(n, style)...)
		}
	}
	return line
}
