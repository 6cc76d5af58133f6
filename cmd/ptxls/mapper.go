package main

import (
	"sort"
	"strings"
	"sync"
	"unicode/utf16"

	"go.lsp.dev/protocol"

	"github.com/ptxpeg/ptxpeg/ast"
)

// lines maps between byte offsets in an editor's text and the protocol's positions, which count UTF-16 units.
type lines struct {
	text   string
	starts func() []int
}

func newLines(text string) *lines {
	return &lines{text, sync.OnceValue(func() []int { return lineStarts(text) })}
}

// lineStarts follows the protocol, in which LF, CRLF and a lone CR each end a line.
func lineStarts(text string) []int {
	starts := append(make([]int, 0, strings.Count(text, "\n")+1), 0)
	offset, hasCR := 0, strings.Contains(text, "\r")
	for line := range strings.Lines(text) {
		for i := 0; hasCR && i < len(line); i++ {
			if line[i] == '\r' && !strings.HasPrefix(line[i+1:], "\n") {
				starts = append(starts, offset+i+1)
			}
		}
		offset += len(line)
		if strings.HasSuffix(line, "\n") {
			starts = append(starts, offset)
		}
	}
	return starts
}

// offset clamps a position that is past the end of its line, or of the text.
func (l *lines) offset(at protocol.Position) int {
	starts := l.starts()
	if int(at.Line) >= len(starts) {
		return len(l.text)
	}
	start, units := starts[at.Line], 0
	for i, r := range l.text[start:] {
		if units >= int(at.Character) || r == '\n' || r == '\r' {
			return start + i
		}
		units += utf16.RuneLen(r)
	}
	return len(l.text)
}

func (l *lines) position(offset int) protocol.Position {
	starts := l.starts()
	line := sort.SearchInts(starts, offset+1) - 1
	return protocol.Position{Line: uint32(line), Character: units(l.text[starts[line]:offset])}
}

// units returns the length of text in UTF-16.
func units(text string) (n uint32) {
	for _, r := range text {
		n += uint32(utf16.RuneLen(r))
	}
	return n
}

func (l *lines) replace(at protocol.Range, text string) *lines {
	from := l.offset(at.Start)
	return newLines(l.text[:from] + text + l.text[max(from, l.offset(at.End)):])
}

// mapper converts between the protocol's positions and those of a tree. The text that was parsed differs from the
// editor's: it has no carriage returns and no byte order mark.
type mapper struct {
	*lines
	source *ast.Source
}

func (m mapper) pos(at protocol.Position) ast.Pos {
	offset := m.offset(at)
	return 1 + ast.Pos(sort.Search(len(m.source.Text), func(i int) bool { return m.source.SavedOffset(ast.Pos(i+1)) >= offset }))
}

// savedOffset returns an offset into the editor's text. A missing position maps to the start.
func (m mapper) savedOffset(pos ast.Pos) int {
	if pos == 0 {
		return 0
	}
	return min(m.source.SavedOffset(pos), len(m.text))
}

func (m mapper) rangeOf(span ast.Span) protocol.Range {
	return protocol.Range{Start: m.position(m.savedOffset(span.From)), End: m.position(m.savedOffset(max(span.From, span.To)))}
}

// edit returns an edit that replaces span with text, which gets the line ends of the document.
func (m mapper) edit(span ast.Span, text string) protocol.TextEdit {
	return protocol.TextEdit{Range: m.rangeOf(span), NewText: m.source.Encode(span.From, text)}
}

func (m mapper) textOf(span ast.Span) string {
	return m.source.Text[span.From.Offset():span.To.Offset()]
}
