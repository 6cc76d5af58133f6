package printer

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
)

// A row of an initialiser ends after this many values, or once it is this wide.
const (
	rowValues = 16
	rowWidth  = 100
)

// initList writes a short initialiser on one line. It writes a longer one in rows, with the closing brace on its own
// line.
func (p *printer) initList(list *ast.InitList) {
	if p.oneLine || p.fitsOneRow(list) {
		p.list("{", list.Elems, "}")
		return
	}
	p.punct('{')
	p.inside.lists++
	r := rows{p: p, first: true}
	for _, elem := range list.Elems {
		if run, ok := elem.(*ast.IntRun); ok && run != nil {
			r.integers(run.Values)
			continue
		}
		switch elem.(type) {
		case *ast.InitList, *ast.Field:
			r.next(rowValues)
		default:
			r.next(1)
		}
		p.expr(elem)
	}
	p.dueComments()
	p.inside.lists--
	p.startLine(p.level + p.inside.lists)
	p.punct('}')
}

// fitsOneRow reports whether a list is short and, if it is the outermost one, has no comments that break lines.
func (p *printer) fitsOneRow(list *ast.InitList) bool {
	isShort := roomAfter(list.Elems, rowValues) >= 0
	return isShort && (p.inside.lists > 0 || !p.commentsBreakLines(list))
}

// roomAfter subtracts the number of elements, at any depth, from room. It stops as soon as the result is negative.
func roomAfter(elems []ast.Expr, room int) int {
	for i := 0; i < len(elems) && room >= 0; i++ {
		room--
		if run, ok := elems[i].(*ast.IntRun); ok && run != nil {
			room -= len(run.Values) - 1
		} else if list, ok := elems[i].(*ast.InitList); ok && list != nil {
			room = roomAfter(list.Elems, room)
		}
	}
	return room
}

// commentsBreakLines reports whether list, which comes next, holds a comment that starts or ends a line.
func (p *printer) commentsBreakLines(list *ast.InitList) bool {
	if len(p.inside.comments) == 0 {
		return false
	}
	start := p.inside.tokens
	end := start + syntax.Count(String(list))
	for _, c := range p.inside.comments {
		if c.Anchor >= end {
			break
		}
		if c.Anchor > start && (c.StartsLine || endsLine(&c)) {
			return true
		}
	}
	return false
}

// rows breaks the elements of an initialiser into rows.
type rows struct {
	p     *printer
	first bool
	room  int // how many more values fit in the current row
}

// next writes the comma and any line break before an element. The element counts as the given number of values.
func (r *rows) next(values int) {
	p := r.p
	if !r.first {
		p.punct(',')
	}
	lines := p.lines
	p.dueComments()
	switch {
	case p.lines != lines:
		r.room = rowValues
	case r.room < values || p.lineWidth() >= rowWidth:
		p.startLine(p.hangingIndent())
		r.room = rowValues
	}
	p.space()
	r.first = false
	r.room -= values
}

func (r *rows) integers(values []int64) {
	p := r.p
	for len(values) > 0 {
		r.next(1)
		p.integer(values[0])
		values = values[1:]
		if len(p.inside.comments) > 0 {
			continue
		}
		// Fast path: no comments remain, so write the rest of the row in one loop.
		buf := p.buf
		limit := p.textStart + rowWidth - len(",")
		n := 0
		for ; n < min(r.room, len(values)) && len(buf) < limit; n++ {
			buf = appendInt(append(buf, ", "...), values[n])
		}
		p.buf = buf
		r.room -= n
		values = values[n:]
	}
}
