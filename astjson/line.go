package astjson

import (
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
)

// line caches the source line of the last position that was written. Most positions are on that line or on the next,
// so they need no search.
type line struct {
	ast.Span // includes the line end
	number   int
	spelt    []byte // the line's number and a comma, ready to be written
}

// moveTo makes l the line of pos, and reports whether there is one.
func (l *line) moveTo(source *ast.Source, pos ast.Pos) bool {
	if l.From <= pos && pos < l.To {
		return true
	}
	if source == nil || pos == 0 || pos.Offset() > len(source.Text) {
		return false
	}
	const near = 256 // bounds the search, since a changed tree may jump back and forth between long lines
	if l.number > 0 && pos >= l.To {
		ahead := source.Text[l.To.Offset():]
		if length := strings.IndexByte(ahead[:min(len(ahead), near)], '\n'); length >= int(pos-l.To) {
			l.set(l.number+1, l.To, length)
			return true
		}
	}
	at := source.Position(pos)
	l.set(at.Line, pos-ast.Pos(at.Column-1), len(source.Line(at.Line)))
	return true
}

func (l *line) set(number int, start ast.Pos, length int) {
	l.number = number
	l.Span = ast.Span{From: start, To: start + ast.Pos(length) + 1}
	l.spelt = append(strconv.AppendInt(l.spelt[:0], int64(number), 10), ',')
}
