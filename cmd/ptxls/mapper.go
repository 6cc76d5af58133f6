package main

import (
	"sort"

	"go.lsp.dev/protocol"

	"github.com/ptxpeg/ptxpeg/ast"
)

// mapper converts between the editor's positions and those of a syntax tree. There are three ways to name a point:
//
//	protocol.Position  a line, and a column in UTF-16 units, in the editor's text
//	saved offset       an index of a byte in the editor's text, which [ast.Source] calls Saved
//	ast.Pos            one more than an index of a byte in the parsed text, which [ast.Source] calls Text
//
// The two texts differ, because the parser drops carriage returns and a byte order mark. Each conversion therefore has
// two steps: [lines] converts between the first two kinds, and the source converts an ast.Pos to a saved offset.
type mapper struct {
	*lines // of the editor's text
	source *ast.Source
}

// pos converts a position in the editor to one in the parsed text.
func (m mapper) pos(at protocol.Position) ast.Pos {
	// The source converts only in the other direction. Its saved offsets grow with the position, so a binary search
	// finds the first byte of the parsed text that is saved at or after the wanted offset.
	wanted := m.offset(at)
	index := sort.Search(len(m.source.Text), func(i int) bool { return m.source.SavedOffset(posAt(i)) >= wanted })
	return posAt(index)
}

// posAt is the inverse of [ast.Pos.Offset].
func posAt(offset int) ast.Pos { return ast.Pos(offset + 1) }

// savedOffset converts a position in the parsed text to an offset in the editor's text. A diagnostic about a whole
// file has the position 0, which becomes the start of the text.
func (m mapper) savedOffset(pos ast.Pos) int {
	if pos == 0 {
		return 0
	}
	return min(m.source.SavedOffset(pos), len(m.text))
}

// rangeOf converts a span of the parsed text to a range in the editor. A span without an end gives an empty range.
func (m mapper) rangeOf(span ast.Span) protocol.Range {
	start := m.savedOffset(span.From)
	end := m.savedOffset(max(span.From, span.To))
	return protocol.Range{Start: m.position(start), End: m.position(end)}
}

// edit returns an edit that replaces span with text. Each "\n" in text becomes the line end that the document uses.
func (m mapper) edit(span ast.Span, text string) protocol.TextEdit {
	return protocol.TextEdit{Range: m.rangeOf(span), NewText: m.source.Encode(span.From, text)}
}

// textOf returns a span of the parsed text.
func (m mapper) textOf(span ast.Span) string {
	return m.source.Text[span.From.Offset():span.To.Offset()]
}
