package main

import (
	"sort"

	"go.lsp.dev/protocol"

	"github.com/ptxpeg/ptxpeg/ast"
)

// mapper converts between the protocol's positions and those of a tree. The text that was parsed differs from the
// editor's: it has no carriage returns and no byte order mark.
type mapper struct {
	*lines
	source *ast.Source
}

// pos converts a position in the editor to one in the parsed text.
func (m mapper) pos(at protocol.Position) ast.Pos {
	offset := m.offset(at)
	return 1 + ast.Pos(sort.Search(len(m.source.Text), func(i int) bool { return m.source.SavedOffset(ast.Pos(i+1)) >= offset }))
}

// savedOffset converts a position in the parsed text to an offset in the editor's text. The zero position, which means
// that there is none, becomes offset 0.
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
