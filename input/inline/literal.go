package inline

import (
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
)

// mappedText is a text with a source map, which says where in the C++ source each of its bytes comes from.
type mappedText struct {
	text    []byte
	origins []ast.Span // one for each byte
}

func spanAt(from, to int) ast.Span { return ast.Span{From: ast.Pos(from + 1), To: ast.Pos(to + 1)} }

// write appends text, and maps each of its bytes to the whole of origin.
func (t *mappedText) write(text string, origin ast.Span) {
	t.text = append(t.text, text...)
	for range len(text) {
		t.origins = append(t.origins, origin)
	}
}

// origin returns the span of the source that t.text[from:to] comes from. An empty range may lie between two string
// literals. It is mapped to the end of the text before it, unless that ends in a space.
func (t *mappedText) origin(from, to int) ast.Span {
	switch {
	case from < to:
		return ast.Span{From: t.origins[from].From, To: t.origins[to-1].To}
	case from < len(t.text) && (from == 0 || t.text[from-1] <= ' '):
		return ast.Span{From: t.origins[from].From, To: t.origins[from].From}
	}
	return ast.Span{From: t.origins[from-1].To, To: t.origins[from-1].To}
}

// writeLiteral appends the value of a string literal, which is a token of source.
func (t *mappedText) writeLiteral(source string, literal token) {
	from, to := int(literal.from)+1, int(literal.to)-1
	if literal.kind == raw {
		spelling := source[literal.from:literal.to]
		quote, open := strings.IndexByte(spelling, '"'), strings.IndexByte(spelling, '(')
		from, to = from+open, to-(open-quote)
	}
	for from < to {
		value, size := source[from:from+1], 1
		if value == `\` && literal.kind != raw {
			value, size = unescape(source[from:to])
		}
		t.write(value, spanAt(from, from+size))
		from += size
	}
}

// unescape returns the value and the length of the escape that text starts with.
func unescape(text string) (value string, size int) {
	if size := continuation(text); size > 0 {
		return "", size
	}
	// C takes any number of hexadecimal digits and up to three octal ones, where Go wants exactly two and three.
	start, end, base := 1, 1+prefixLength(text[1:min(4, len(text))], "01234567"), 8
	if text[1] == 'x' {
		start, end, base = 2, 2+prefixLength(text[2:], "0123456789abcdefABCDEF"), 16
	}
	if n, err := strconv.ParseUint(text[start:end], base, 8); err == nil {
		return string([]byte{byte(n)}), end
	}
	if r, _, rest, err := strconv.UnquoteChar(text, '"'); err == nil {
		return string(r), len(text) - len(rest)
	}
	return text[1:2], 2
}

// prefixLength returns how many bytes at the start of text are in set.
func prefixLength(text, set string) int { return len(text) - len(strings.TrimLeft(text, set)) }
