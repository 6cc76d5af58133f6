package printer

import "github.com/ptxpeg/ptxpeg/ast"

// wrapping tracks the author's line breaks in the current statement. The points at which a line may be broken are
// numbered in order, and the statement lists those that had a break: see [ast.Inner].
type wrapping struct {
	breaks []int32 // the line breaks that have not been written yet
	point  int32   // the number of the next break point
	deeper int     // extra indentation, inside a list whose brackets have their own lines
	padded bool    // continuation lines get one more space, to line up after a bracket that starts a line
}

// breakIsDue reports whether the author broke the line at the next break point.
func (w *wrapping) breakIsDue() bool { return len(w.breaks) > 0 && w.breaks[0] <= w.point }

// mayBreak is called at each break point. It starts a new line if the author did.
func (p *printer) mayBreak() {
	if len(p.inside.breaks) > 0 {
		p.passBreakPoint(p.hangingIndent())
	}
}

// passBreakPoint moves past one break point. If the author broke the line there, it starts a line at that level.
func (p *printer) passBreakPoint(level int) {
	due := p.inside.breakIsDue()
	for p.inside.breakIsDue() {
		p.inside.breaks = p.inside.breaks[1:]
	}
	p.inside.point++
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

// wrappedList writes the targets of a table or the variables of a declaration, with the author's line breaks.
func wrappedList[T any](p *printer, list []T, item func(T)) {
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
	startsLine := p.lineIsEmpty()
	level := max(p.indent(), p.level)
	p.token(open)
	if p.inside.breakIsDue() {
		p.inside.deeper = level - p.level
		p.inside.padded = false
	} else {
		p.inside.padded = startsLine
	}
	wrappedList(p, elems, p.expr)
	p.inside.padded = false
	p.passBreakPoint(level)
	p.inside.deeper, p.inside.padded = deeper, padded
	p.token(close)
}
