package check

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// encoding checks how the file was saved. The parser reads UTF-16 and byte order marks, but ptxas reads only plain
// ASCII.
func (c *checker) encoding() {
	if c.source == nil {
		return
	}
	format, text := c.source.Format, c.source.Text
	start, end := ast.Span{From: 1, To: 1}, ast.Span{From: ast.Pos(len(text) + 1), To: ast.Pos(len(text) + 1)}
	const remedy = "save it as UTF-8 without a byte order mark"
	switch {
	case format.Encoding != ast.UTF8:
		c.errorf(code.Encoding, start, "the file is UTF-16, which ptxas cannot read").note(nil, remedy)
	case format.BOM:
		c.errorf(code.Encoding, start, "the file starts with a byte order mark, which ptxas refuses").note(nil, remedy)
	}
	if format.LineEnd == "\r" && strings.Contains(text, "//") && !strings.Contains(c.source.Saved, "\n") {
		at := ast.Pos(strings.Index(text, "//") + 1)
		c.warnf(code.Encoding, ast.Span{From: at, To: at + 2}, "the lines end in carriage returns, so for ptxas a `//` comment runs to the end of the file").
			note(nil, "save it with LF or CRLF line ends")
	}
	if format.TrailingNULs > 0 {
		c.warnf(code.Encoding, end, "the file ends in %s, which the driver takes and ptxas does not", phrase.Count(format.TrailingNULs, "NUL byte")).
			note(nil, "save the text without the terminator of its C string")
	}
}

// ascii reports whether a string is plain ASCII, and reports an error if it is not. The string may be nil.
func (c *checker) ascii(s *ast.StringLit) bool {
	if s == nil || !strings.ContainsFunc(s.Value, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return true
	}
	var escaped strings.Builder
	for _, b := range []byte(s.Value) {
		if b < utf8.RuneSelf {
			escaped.WriteByte(b)
		} else {
			fmt.Fprintf(&escaped, `\%03o`, b)
		}
	}
	c.harmlessErrors++
	c.errorf(code.Encoding, s, "ptxas takes only ASCII in a string").
		note(nil, "write other bytes in octal, as nvcc does: %s", phrase.Code(escaped.String()))
	return false
}
