package printer

import "github.com/ptxpeg/ptxpeg/ast"

// wrapping is the progress through the line breaks of one statement: see [ast.Inner].
type wrapping struct {
	breaks []int32 // those still to come
	place  int32   // the number of the next place
	deeper int     // indentation beyond the usual, within a list that has a line to itself
	padded bool    // within a list whose first element follows its bracket at the start of a line
}

// breakIsDue reports whether the author broke the line at the next place.
func (w *wrapping) breakIsDue() bool { return len(w.breaks) > 0 && w.breaks[0] <= w.place }

// mayBreak passes a place where the line may be broken.
func (p *printer) mayBreak() {
	if len(p.inside.breaks) > 0 {
		p.passPlace(p.hang())
	}
}

func (p *printer) passPlace(level int) {
	due := p.inside.breakIsDue()
	for p.inside.breakIsDue() {
		p.inside.breaks = p.inside.breaks[1:]
	}
	p.inside.place++
	if !due {
		return
	}
	p.dueComments()
	p.trimSpace()
	if string(p.buf[p.textStart:]) == "," { // a comment before the comma has broken the line already
		p.space()
		return
	}
	p.startLine(level)
	if p.inside.padded {
		p.pad()
	}
}

// items writes the operands of a directive or the variables of a declaration, with the author's line breaks.
func items[T any](p *printer, list []T, item func(T)) {
	commaList(p, list, func(it T) {
		p.mayBreak()
		item(it)
	})
}

// operandList writes a vector or a list of a call, with the author's line breaks.
func (p *printer) operandList(open string, elems []ast.Expr, close string) {
	if len(p.inside.breaks) == 0 {
		p.list(open, elems, close)
		return
	}
	deeper, padded := p.inside.deeper, p.inside.padded
	p.dueComments()
	startsLine, level := p.lineIsEmpty(), max(p.indent(), p.level)
	p.token(open)
	if p.inside.breakIsDue() {
		p.inside.deeper, p.inside.padded = level-p.level, false
	} else {
		p.inside.padded = startsLine
	}
	items(p, elems, p.expr)
	p.inside.padded = false
	p.passPlace(level)
	p.inside.deeper, p.inside.padded = deeper, padded
	p.token(close)
}
